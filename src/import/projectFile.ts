// A `.petsmith` file is a zip of the project, its figures and its sources. See docs/formats.md.
import type { Project, SourceId } from '../atlas/project';
import type { Blobs, ProjectWithBlobs } from '../atlas/sourceStore';
import { blobsOf } from '../atlas/takes';
import { hashOf } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import type { Cargo } from './cargo';
import type { ReadTools } from './context';
import { readBytes } from './file';
import type { Entry } from './inputFile';
import { baseName, folderOf, relativeTo } from './paths';

export const PROJECT_ENTRY = 'petsmith-project.json';
export const sourceEntry = (id: SourceId): string => `sources/${id}`;
export const figureEntry = (id: SourceId): string => `figures/${id}`;

export const isProjectEntry = ({ path }: Entry): boolean => baseName(path) === PROJECT_ENTRY;

type Tools = Pick<ReadTools, 'migrate' | 'onProgress'>;

export async function readProjectFile(
  entry: Entry,
  entries: readonly Entry[],
  tools: Tools,
): Promise<{ project: Project; cargo: Cargo }> {
  const file = entry.zip ?? entry.path;
  const { project, blobs } = await opened(entry, await blobsBeside(entry, entries), tools).catch(
    (error: unknown) => {
      if (error instanceof SyntaxError)
        throw new Problem(
          msg('project.inFile', { file, cause: msg('project.damaged', { field: PROJECT_ENTRY }) }),
        );
      throw error instanceof Problem
        ? new Problem(msg('project.inFile', { file, cause: error.detail }))
        : error;
    },
  );
  const needed = [...blobsOf(project)].map((id) => {
    const blob = blobs.get(id);
    if (blob) return [id, blob] as const;
    const picture = project.takes.flatMap(({ pictures }) => pictures).find((each) => each.source === id);
    throw new Problem(msg('project.lacksSource', { file, source: picture?.name ?? id }));
  });
  return { project, cargo: { blobs: new Map(needed), decoded: [] } };
}

async function opened(entry: Entry, blobs: Blobs, { migrate, onProgress }: Tools): Promise<ProjectWithBlobs> {
  const { needsMigrating, parseProject } = await import('../atlas/storedProject');
  const stored: unknown = JSON.parse(new TextDecoder().decode(await readBytes(entry)));
  return needsMigrating(stored)
    ? migrate(stored, blobs, onProgress)
    : { project: parseProject(stored), blobs };
}

/** A source that has been altered counts as missing. A figure is named by its pixels, so its bytes cannot be checked. */
async function blobsBeside(project: Entry, entries: readonly Entry[]): Promise<Blobs> {
  const blobs = new Map<SourceId, Blob>();
  for (const entry of entries) {
    const [id, path] = [baseName(entry.path), relativeTo(folderOf(project.path), entry.path)];
    if (path !== sourceEntry(id) && path !== figureEntry(id)) continue;
    const bytes = await readBytes(entry);
    if (path === figureEntry(id) || (await hashOf(bytes)) === id) blobs.set(id, new Blob([bytes]));
  }
  return blobs;
}
