// A kit's folder, or a hatch-pet run, keeps its raw art in one place, among guides, references and by-products.
import { omitBy, partition } from 'es-toolkit';
import type { Idea } from '../atlas/project';
import { hashOf } from '../helpers/bytes';
import { textIn, type JsonObject } from '../helpers/json';
import { msg, Problem } from '../messages';
import type { Read } from './arrival';
import { joinCargo, NO_CARGO } from './cargo';
import type { ReadTools } from './context';
import { readBytes } from './file';
import { detailsFromIdea, nameFromIdea } from './ideaDetails';
import type { Entry } from './inputFile';
import { inputNameOf } from './inputName';
import { leftOutNotes } from './leftOut';
import { parseManifest } from './manifest/parseManifest';
import type { Note } from './note';
import { baseName, folderOf, isInside, relativeTo } from '../helpers/paths';
import { readTakes } from './readTakes';

export const KIT_FILE = 'petsmith-kit.json';
export const KIT_VERSION = 1;
export const KIT_RESULTS = 'art';
export const REFERENCE_FILE = 'reference.png';

const RUN_RESULTS = 'decoded';
const RUN_REQUEST = 'pet_request.json';
const RUN_MARKS = ['references', 'frames', 'qa', 'final', RUN_REQUEST, 'imagegen-jobs.json'];

interface WorkFolder {
  readonly art: readonly Entry[];
  readonly path: string;
  /** The manifest's fields, as far as the folder tells them. */
  readonly fields: JsonObject;
  readonly idea?: Idea;
  readonly reference?: Entry;
  readonly note: Note;
}

const within = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);
const picturesIn = (folder: string, entries: readonly Entry[]): Entry[] =>
  entries.filter(({ kind, path }) => kind === 'picture' && folderOf(path) === folder);

export const isKitRecord = ({ path }: Entry): boolean => baseName(path) === KIT_FILE;

export async function readKit(record: Entry, entries: readonly Entry[]): Promise<WorkFolder> {
  const [{ fields }, { ideaSchema }] = await Promise.all([
    parseManifest(record),
    import('../atlas/projectSchema'),
  ]);
  if (Number(fields.version) > KIT_VERSION) throw new Problem(msg('kit.newer', { file: record.path }));
  const idea = ideaSchema.safeParse(fields.idea).data;
  if (!idea) throw new Problem(msg('kit.damaged', { file: record.path }));
  const path = folderOf(record.path);
  const results = within(path, KIT_RESULTS);
  const art = entries.filter((entry) => entry.kind === 'picture' && isInside(results, entry.path));
  if (art.length === 0) throw new Problem(msg('kit.noResults', { folder: results }));
  return {
    art,
    path,
    idea,
    reference: entries.find((entry) => entry.path === within(path, REFERENCE_FILE) && entry.header),
    fields: detailsFromIdea(idea, textIn(fields.name) ?? nameFromIdea(idea.description)),
    note: msg('note.kitFolder', { folder: results }),
  };
}

export async function findRun(entries: readonly Entry[]): Promise<WorkFolder | undefined> {
  const results = entries
    .map(({ path }) => folderOf(path))
    .find((folder) => baseName(folder) === RUN_RESULTS);
  if (results === undefined) return undefined;
  const [path, art] = [folderOf(results), picturesIn(results, entries)];
  const isMark = (entry: Entry): boolean => RUN_MARKS.includes(relativeTo(path, entry.path).split('/')[0]);
  const isGivenAlone = entries.every((entry) => isInside(results, entry.path));
  if (art.length === 0 || !(isGivenAlone || entries.some(isMark))) return undefined;
  const request = entries.find((entry) => entry.path === within(path, RUN_REQUEST));
  const asked = (request && (await parseManifest(request).catch(() => undefined))?.fields) ?? {};
  const fields = { id: asked.pet_id, displayName: asked.display_name, description: asked.description };
  return {
    art,
    path,
    fields: omitBy(fields, (value) => typeof value !== 'string'),
    note: msg('note.runFolder', { folder: results }),
  };
}

/** Its results, with any pictures that were given beside the folder. */
export async function readWorkFolder(
  { art, path, fields, idea, reference, note }: WorkFolder,
  entries: readonly Entry[],
  tools: ReadTools,
): Promise<Read> {
  const [pictures, others] = partition(
    entries.filter((entry) => !isInside(path, entry.path)),
    ({ kind }) => kind === 'picture',
  );
  const { cargo, notes, ...read } = await readTakes([...art, ...pictures], [], tools);
  const id = reference && (await hashOf(await readBytes(reference)));
  const isNamed = Object.keys(fields).length > 0;
  return {
    arrival: {
      ...read,
      kind: 'art',
      notes: [note, ...notes],
      manifest: null,
      ...(isNamed && { fields }),
      kit: idea && { ...idea, ...(id && { reference: id }) },
      inputName: isNamed ? '' : inputNameOf(path),
      leftOut: leftOutNotes(others),
    },
    cargo: joinCargo([
      cargo,
      reference && id
        ? { blobs: new Map([[id, new Blob([await readBytes(reference)])]]), decoded: [] }
        : NO_CARGO,
    ]),
  };
}
