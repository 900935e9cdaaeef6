import { difference } from 'es-toolkit';
import { fillNeutral } from '../atlas/edits/cells';
import { isOlderHermesSize } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { present } from '../helpers/lists';
import { msg } from '../messages';
import { NO_CARGO, type Cargo } from './cargo';
import type { ReadTools } from './context';
import type { InputFile } from './file';
import { findPets, isSheetSized, type FoundPet } from './findPets';
import { surveyFiles, type Entry } from './inputFile';
import { inputNameOf } from './inputName';
import { leftOutNotes } from './leftOut';
import { parseManifest, type ParsedManifest } from './manifest/parseManifest';
import type { Note } from './note';
import { nothingUsable } from './nothingUsable';
import { folderOf, isInside } from './paths';
import { isProjectEntry, readProjectFile } from './projectFile';
import { gatherShimeji, isShimejiList } from './readers/shimeji';
import { readPackage } from './readPackage';
import { readTakes, type ReadTakes } from './readTakes';
import { findAtlases, needsBrowser, type Atlas } from './unpack';

/** A project file, or a finished pet. */
interface WholePet {
  readonly kind: 'pet';
  /** Its format has no place for some actions, so they are to be made up as for loose art. */
  readonly lacksRows?: boolean;
  readonly project: Project;
  readonly notes: readonly Note[];
}

export interface LooseArt extends Omit<ReadTakes, 'cargo'> {
  readonly kind: 'art';
  readonly manifest: ParsedManifest | null;
  /** What the artist calls it, if the files say. */
  readonly inputName: string;
  readonly leftOut: readonly Note[];
}

/** A manifest that came without any picture. */
export interface LoneManifest {
  readonly kind: 'manifest';
  readonly file: string;
  readonly manifest: ParsedManifest;
  readonly leftOut: readonly Note[];
}

/** What was dropped. */
export type Arrival = WholePet | LooseArt | LoneManifest;

export interface ReadOptions extends ReadTools {
  /** Asked when there are several pets. Answers with a position in `labels`. */
  readonly choosePet: (labels: readonly string[]) => Promise<number>;
}

interface Read {
  readonly arrival: Arrival;
  readonly cargo: Cargo;
}

/** Reads whatever was dropped, and changes nothing. It throws a Problem that names the file at fault. */
export async function readFiles(files: readonly InputFile[], options: ReadOptions): Promise<Read> {
  const entries = await surveyFiles(files);
  const projects = entries.filter(isProjectEntry);
  if (projects.length > 0) return readProject(projects, entries, options);
  const atlases = await findAtlases(entries);
  const pets = await findPets(
    entries.filter((entry) => !atlases.some(({ json, picture }) => entry === json || entry === picture)),
  );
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
  const pictures = own.filter((entry) => entry.kind === 'picture');
  const unused = own.filter(
    (entry) =>
      entry.kind !== 'picture' && entry !== pet?.manifest && !atlases.some(({ json }) => json === entry),
  );
  return readLoose(pet?.manifest ?? null, pictures, unused, options, atlases);
}

async function readProject(
  projects: readonly Entry[],
  entries: readonly Entry[],
  { choosePet }: ReadOptions,
): Promise<Read> {
  const entry =
    projects[projects.length > 1 ? await choosePet(projects.map(({ path }) => folderOf(path))) : 0];
  const { project, cargo } = await readProjectFile(entry, entries);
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
  const project = fillNeutral(read.project);
  const notes = present([
    ...read.notes,
    project !== read.project && msg('note.neutralFilled'),
    ...unused.filter(isSheetSized).map(({ path }) => msg('note.extraSheet', { file: path })),
    ...leftOutNotes(unused.filter((entry) => !isSheetSized(entry))),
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
  const manifest = manifestEntry && (await parseManifest(manifestEntry));
  if (pictures.length === 0) {
    if (!manifest) throw nothingUsable(unused);
    return {
      arrival: { kind: 'manifest', file: manifestEntry.path, manifest, leftOut: leftOutNotes(unused) },
      cargo: NO_CARGO,
    };
  }
  // One video among other art need not stop the command line.
  const skipped = tools.browser || pictures.every(needsBrowser) ? [] : pictures.filter(needsBrowser);
  const { cargo, ...read } = await readTakes(difference(pictures, skipped), atlases, tools);
  const list = unused.find(isShimejiList);
  const arrival: LooseArt = {
    ...read,
    kind: 'art',
    takes: await gatherShimeji(read.takes, list),
    manifest,
    inputName: inputNameOf(manifestEntry?.path ?? sharedPath(pictures)),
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
