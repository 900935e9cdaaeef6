// A `.petsmith` file is a zip of the project, its figures and its sources. See docs/formats.md.
import { framesOf, type Project, type SourceId } from '../atlas/project';
import { storedAs, type Blobs, type ProjectWithBlobs } from '../atlas/sourceStore';
import { blobsOf, pictureOf } from '../atlas/takes';
import { hashOf, type Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import { ORIGIN } from '../pixels/similarity';
import type { Cargo } from './cargo';
import type { ReadTools } from './context';
import { readBytes } from './file';
import type { Entry } from './inputFile';
import { baseName, folderOf, relativeTo } from '../helpers/paths';

export const PROJECT_ENTRY = 'petsmith-project.json';
export const sourceEntry = (id: SourceId): string => `sources/${id}`;
export const figureEntry = (id: SourceId): string => `figures/${id}`;

export const isProjectEntry = ({ path }: Entry): boolean => baseName(path) === PROJECT_ENTRY;

type Tools = Pick<ReadTools, 'jobs' | 'migrate' | 'onProgress'>;

export async function readProjectFile(
  entry: Entry,
  entries: readonly Entry[],
  tools: Tools,
): Promise<{ project: Project; cargo: Cargo }> {
  const file = entry.zip ?? entry.path;
  const { project, blobs } = await opened(entry, await blobsBeside(entry, entries, tools), tools).catch(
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
    const frame = framesOf(project).find(({ art }) => [art.source, art.stored?.hash].includes(id));
    throw new Problem(
      msg('project.lacksSource', { file, source: (frame && pictureOf(project, frame)?.name) ?? id }),
    );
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

/** One that has been altered counts as missing. */
async function blobsBeside(project: Entry, entries: readonly Entry[], { jobs }: Tools): Promise<Blobs> {
  const hashOfFigure = async (bytes: Bytes): Promise<string> =>
    (await storedAs(await jobs.decodeImage(bytes, ''), ORIGIN)).hash;
  const sound = entries.map(async (entry) => {
    const [id, path] = [baseName(entry.path), relativeTo(folderOf(project.path), entry.path)];
    if (path !== sourceEntry(id) && path !== figureEntry(id)) return null;
    const bytes = await readBytes(entry);
    const hash =
      path === figureEntry(id) ? await hashOfFigure(bytes).catch(unlessDamaged) : await hashOf(bytes);
    return hash === id ? ([id, new Blob([bytes])] as const) : null;
  });
  return new Map(present(await Promise.all(sound)));
}

function unlessDamaged(error: unknown): null {
  if (error instanceof Problem) return null;
  throw error;
}
