import { Compositor } from '../atlas/compositor';
import type { Project } from '../atlas/project';
import { bytesOf, type Bytes } from '../helpers/bytes';
import { PROJECT_ENTRY, sourceEntry } from '../import/projectFile';
import { zipFiles } from './zip';

/** Everything needed to carry on elsewhere: the project, and each source as it was imported. */
export async function projectFile(project: Project, compositor: Compositor): Promise<Bytes> {
  const sources = await Promise.all(
    Object.keys(project.sources).map(
      async (id) => [sourceEntry(id), await bytesOf(compositor.source(id))] as const,
    ),
  );
  return zipFiles({
    [PROJECT_ENTRY]: new TextEncoder().encode(JSON.stringify(project)),
    ...Object.fromEntries(sources),
  });
}
