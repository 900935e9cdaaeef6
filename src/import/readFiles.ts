import { attemptAsync, difference, uniqBy } from 'es-toolkit';
import { fillNeutral } from '../atlas/edits/cells';
import { isOlderHermesSize } from '../atlas/grid';
import { present } from '../helpers/lists';
import { msg, Problem, shortList } from '../messages';
import type { Arrival, LooseArt, Read } from './arrival';
import { NO_CARGO } from './cargo';
import type { ReadTools } from './context';
import type { InputFile } from './file';
import { findPets, isSheetSized, type FoundPet } from './findPets';
import { surveyEach, type Entry } from './inputFile';
import { inputNameOf } from './inputName';
import { leftOutNotes } from './leftOut';
import { declaredSheetPath } from './manifest/readFields';
import { readManifest } from './manifest/readManifest';
import type { Note } from './note';
import { nothingUsable } from './nothingUsable';
import { baseName, folderOf, isInside } from '../helpers/paths';
import { isProjectEntry, readProjectFile } from './projectFile';
import { gatherShimeji, isShimejiList, shimejiFolders } from './readers/shimeji';
import { readPackage } from './readPackage';
import { readTakes } from './readTakes';
import { notesOnEncoding } from './text';
import { findAtlases, furtherSheetsOf, needsBrowser, type Atlas } from './unpack';
import { noteOnUnreadable, type Unreadable } from './unreadable';
import { findRun, isKitRecord, readKit, readWorkFolder } from './workFolders';

export interface ReadOptions extends ReadTools {
  /** Asked when there are several pets. Answers with a position in `labels`. */
  readonly choosePet: (labels: readonly string[]) => Promise<number>;
  /** The same, for the characters of one pack. With nobody to ask, the first is taken. */
  readonly chooseCharacter?: ReadOptions['choosePet'];
  /** Which of the files to read, archives' contents included, if not all. */
  readonly select?: (paths: readonly string[]) => readonly string[];
}

/** Reads whatever was dropped, and changes nothing. It throws a Problem that names the file at fault. */
export async function readFiles(files: readonly InputFile[], options: ReadOptions): Promise<Read> {
  const surveyed = await surveyEach(files);
  const wanted = options.select?.([...surveyed.entries, ...surveyed.unreadable].map(({ path }) => path));
  const isWanted = ({ path }: { path: string }): boolean => wanted?.includes(path) ?? true;
  const [entries, unreadable] = [surveyed.entries.filter(isWanted), surveyed.unreadable.filter(isWanted)];
  try {
    const { arrival, cargo } = await readEntries(entries, options);
    return { arrival: withNotes(withUnreadable(arrival, unreadable), notesOnNames(entries)), cargo };
  } catch (error) {
    // With nothing else to go on, the file that could not be opened is the cause.
    const hasNoPictures = !entries.some(({ kind }) => kind === 'picture');
    throw hasNoPictures && unreadable.length > 0 ? new Problem(unreadable[0].cause) : error;
  }
}

function withUnreadable(arrival: Arrival, unreadable: readonly Unreadable[]): Arrival {
  return arrival.kind === 'art'
    ? { ...arrival, unreadable: [...unreadable, ...arrival.unreadable] }
    : withNotes(arrival, unreadable.map(noteOnUnreadable));
}

const withNotes = (arrival: Arrival, notes: readonly Note[]): Arrival => ({
  ...arrival,
  notes: [...notes, ...arrival.notes],
});

const notesOnNames = (entries: readonly Entry[]): Note[] =>
  uniqBy(entries, ({ zip }) => zip).flatMap(({ zip, nameEncoding }) =>
    notesOnEncoding(zip ?? '', nameEncoding),
  );

async function readEntries(entries: readonly Entry[], options: ReadOptions): Promise<Read> {
  // A kit's folder may well hold what was built from it.
  const kits = entries.filter(isKitRecord);
  if (kits.length > 0) {
    const folders = kits.map(({ path }) => folderOf(path));
    const chosen = kits.length > 1 ? await options.choosePet(folders) : 0;
    const own = entries.filter(
      ({ path }) => isInside(folders[chosen], path) || !folders.some((folder) => isInside(folder, path)),
    );
    return readWorkFolder(await readKit(kits[chosen], own), own, options);
  }
  const projects = entries.filter(isProjectEntry);
  if (projects.length > 0) return readProject(projects, entries, options);
  const atlases = await findAtlases(entries);
  const pets = await findPets(
    entries.filter(
      (entry) => !atlases.some(({ json, pictures }) => entry === json || pictures.includes(entry)),
    ),
  );
  const run = pets.some(({ sheet }) => sheet && isSheetSized(sheet)) ? undefined : await findRun(entries);
  if (run) return readWorkFolder(run, entries, options);
  const pet = pets.length > 1 ? pets[await options.choosePet(pets.map(({ label }) => label))] : pets.at(0);
  const ofOtherPets = (entry: Entry): boolean =>
    pets.some(
      (other) =>
        other !== pet &&
        entry !== pet?.manifest &&
        entry !== pet?.sheet &&
        ([other.manifest, other.sheet].includes(entry) ||
          (!isInside(other.folder, `${pet?.folder ?? ''}/`) && isInside(other.folder, entry.path))),
    );
  const own = entries.filter((entry) => !ofOtherPets(entry));
  if (pet?.sheet) return readFinishedPet(pet, pet.sheet, own, options);
  const isArt = (entry: Entry): boolean => entry.kind === 'picture' && !pet?.attached?.includes(entry);
  const { pictures, note } = await oneCharacterOf(own.filter(isArt), options);
  const unused = own.filter(
    (entry) => !isArt(entry) && entry !== pet?.manifest && !atlases.some(({ json }) => json === entry),
  );
  const { arrival, cargo } = await readLoose(pet?.manifest ?? null, pictures, unused, options, atlases);
  return {
    arrival: withNotes(arrival, present([note, pet?.manifest && noteOnMissingSheet(pet.manifest, arrival)])),
    cargo,
  };
}

function noteOnMissingSheet({ path: file }: Entry, arrival: Arrival): Note | undefined {
  const declared = arrival.kind === 'art' && arrival.manifest && declaredSheetPath(arrival.manifest.fields);
  return declared ? msg('note.sheetMissing', { file, declared }) : undefined;
}

async function oneCharacterOf(
  pictures: readonly Entry[],
  { chooseCharacter }: ReadOptions,
): Promise<{ pictures: readonly Entry[]; note?: Note }> {
  const folders = shimejiFolders(pictures.map(({ path }) => path));
  if (folders.length < 2) return { pictures };
  const names = folders.map(baseName);
  const chosen = (await chooseCharacter?.(names)) ?? 0;
  return {
    pictures: pictures.filter(({ path }) =>
      folders.every((folder, at) => at === chosen || !isInside(folder, path)),
    ),
    note: msg('note.oneCharacter', { count: names.length, names: shortList(names, 8), name: names[chosen] }),
  };
}

async function readProject(
  projects: readonly Entry[],
  entries: readonly Entry[],
  options: ReadOptions,
): Promise<Read> {
  const entry =
    projects[projects.length > 1 ? await options.choosePet(projects.map(({ path }) => folderOf(path))) : 0];
  const { project, cargo } = await readProjectFile(entry, entries, options);
  const unused = entries.filter(({ path }) => !projects.some((each) => isInside(folderOf(each.path), path)));
  return { arrival: { kind: 'pet', project, notes: leftOutNotes(unused) }, cargo };
}

async function readFinishedPet(
  pet: FoundPet,
  sheet: Entry,
  entries: readonly Entry[],
  tools: ReadTools,
): Promise<Read> {
  const read = await readPackage(pet, entries, tools);
  const unused = entries.filter((entry) => entry !== pet.manifest && entry !== sheet);
  const lacksRows = !!read.facts.sheet && isOlderHermesSize(read.facts.sheet);
  // A sheet that is off the grid, or still has its background, is raw art.
  if (!(read.hasCells || lacksRows) || !read.facts.sheet?.hasAlpha)
    return readLoose(pet.manifest, [sheet], unused, tools);
  const [project, leftOver] = [fillNeutral(read.project), difference(unused, pet.attached ?? [])];
  const notes = present([
    ...read.notes,
    project !== read.project && msg('note.neutralFilled'),
    ...leftOver.filter(isSheetSized).map(({ path }) => msg('note.extraSheet', { file: path })),
    ...leftOutNotes(leftOver.filter((entry) => !isSheetSized(entry))),
  ]);
  return { arrival: { kind: 'pet', project, notes, lacksRows }, cargo: read.cargo };
}

async function readLoose(
  manifestEntry: Entry | null,
  pictures: readonly Entry[],
  unused: readonly Entry[],
  tools: ReadTools,
  atlases: readonly Atlas[] = [],
): Promise<Read> {
  const [problem, manifest] = await attemptAsync(async () => manifestEntry && readManifest(manifestEntry));
  // Loose art is worth having without its details.
  if (problem && !(problem instanceof Problem && pictures.length > 0)) throw problem as Error;
  if (pictures.length === 0) {
    if (!manifest || !manifestEntry) throw nothingUsable(unused);
    // In a zip or a folder, or with other files, it is a pet that has lost its sheet, and no edit to the open one.
    if (folderOf(manifestEntry.path) !== '' || unused.length > 0)
      throw new Problem(msg('import.noSheet', { file: manifestEntry.path }));
    return {
      arrival: { kind: 'manifest', file: manifestEntry.path, manifest, notes: [] },
      cargo: NO_CARGO,
    };
  }
  // One video among other art need not stop the command line.
  const skipped = tools.browser || pictures.every(needsBrowser) ? [] : pictures.filter(needsBrowser);
  const { cargo, ...read } = await readTakes(
    difference(pictures, [...skipped, ...furtherSheetsOf(atlases)]),
    atlases,
    tools,
  );
  const lists = unused.filter(isShimejiList);
  // A character's own list wins over the pack's.
  const [character] = shimejiFolders(pictures.map(({ path }) => path)) as (string | undefined)[];
  const list = lists.find(({ path }) => isInside(character ?? '', path)) ?? lists.at(0);
  const arrival: LooseArt = {
    ...read,
    kind: 'art',
    takes: await gatherShimeji(read.takes, list),
    manifest,
    notes:
      problem instanceof Problem ? [noteOnUnreadable({ cause: problem.detail }), ...read.notes] : read.notes,
    inputName: inputNameOf(manifestEntry?.path ?? character ?? sharedPath(pictures)),
    leftOut: [
      ...leftOutNotes(unused.filter((entry) => entry !== list)),
      ...skipped.map(({ path, format }) =>
        msg('import.browserOnly', { file: path, format: format?.name ?? '' }),
      ),
    ],
  };
  return { arrival, cargo };
}

/** The one picture's path, or the deepest folder that holds them all. */
function sharedPath(pictures: readonly Entry[]): string {
  if (pictures.length === 1) return pictures[0].path;
  let folder = folderOf(pictures[0].path);
  while (!pictures.every(({ path }) => isInside(folder, path))) folder = folderOf(folder);
  return folder;
}
