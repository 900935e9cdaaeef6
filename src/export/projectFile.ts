import type { Project } from '../atlas/project';
import type { SourceStore } from '../atlas/sourceStore';
import { blobsOf, dropUnusedTakes } from '../atlas/takes';
import type { Bytes } from '../helpers/bytes';
import { PROJECT_ENTRY, sourceEntry } from '../import/projectFile';
import { zipFiles } from './zip';

/** Everything needed to carry on elsewhere: the project, and each source as it was imported. */
export async function projectFile(project: Project, store: SourceStore): Promise<Bytes> {
  const sources = await Promise.all(
    [...blobsOf(project)].map(async (id) => [sourceEntry(id), await store.bytes(id)] as const),
  );
  return zipFiles({
    [PROJECT_ENTRY]: new TextEncoder().encode(JSON.stringify(dropUnusedTakes(project))),
    ...Object.fromEntries(sources),
  });
}
