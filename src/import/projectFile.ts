// A `.petsmith` file is a zip of the project and its sources. See docs/formats.md.
import type { Project, SourceId } from '../atlas/project';
import { blobsOf } from '../atlas/takes';
import { hashOf } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import type { Cargo } from './cargo';
import { readBytes } from './file';
import type { Entry } from './inputFile';
import { baseName, folderOf, relativeTo } from './paths';

export const PROJECT_ENTRY = 'petsmith-project.json';
export const sourceEntry = (id: SourceId): string => `sources/${id}`;

export const isProjectEntry = ({ path }: Entry): boolean => baseName(path) === PROJECT_ENTRY;

export async function readProjectFile(
  entry: Entry,
  entries: readonly Entry[],
): Promise<{ project: Project; cargo: Cargo }> {
  const file = entry.zip ?? entry.path;
  const { parseProject } = await import('../atlas/storedProject');
  let project: Project;
  try {
    project = parseProject(JSON.parse(new TextDecoder().decode(await readBytes(entry))));
  } catch (error) {
    throw new Problem(
      msg('project.inFile', {
        file,
        cause: error instanceof Problem ? error.detail : msg('project.damaged', { field: PROJECT_ENTRY }),
      }),
    );
  }
  const blobs = new Map<SourceId, Blob>();
  for (const id of blobsOf(project)) {
    const source = entries.find(({ path }) => relativeTo(folderOf(entry.path), path) === sourceEntry(id));
    const bytes = source && (await readBytes(source));
    if (!bytes || (await hashOf(bytes)) !== id) {
      const picture = project.takes.flatMap(({ pictures }) => pictures).find((each) => each.source === id);
      throw new Problem(msg('project.lacksSource', { file, source: picture?.name ?? id }));
    }
    blobs.set(id, new Blob([bytes]));
  }
  return { project, cargo: { blobs, decoded: [] } };
}
