import { fillNeutral } from '../atlas/edits/cells';
import type { Project, RowChoice } from '../atlas/project';
import { msg } from '../messages';
import { present } from '../helpers/lists';
import type { ImportContext, Imported } from './context';
import { findPets, isSheetSized, type FoundPet } from './findPets';
import { importLoose } from './importLoose';
import { surveyFiles, type Entry, type InputFile } from './inputFile';
import { leftOutNotes } from './leftOut';
import { openPet } from './openPet';
import { folderOf, isInside } from './paths';
import { isProjectEntry, openProjectFile } from './projectFile';
import type { Take } from './readTakes';
import { findAtlases } from './unpack';

export interface ImportResult extends Imported {
  /** True when the project is a pet of its own, rather than the open one with something added. */
  readonly isNewPet: boolean;
  /** It was put together from loose art, so any missing rows may be made up. */
  readonly isLoose?: boolean;
}

/** The last, quick step of an import. It takes the pet that is open by then, so no edit made meanwhile is lost. */
export interface ImportPlan {
  /** `mapping` overrules where each of `takes` goes. */
  (openProject: Project | null, mapping?: readonly RowChoice[]): ImportResult;
  /** The strips and clips, with the row proposed for each. */
  readonly takes?: readonly { readonly take: Take; readonly to: RowChoice }[];
}

export interface ImportOptions extends ImportContext {
  /** The pet for loose art, or a manifest on its own, to be added to. */
  readonly openProject: Project | null;
  /** Asked when there are several pets. Answers with a position in `labels`. */
  readonly choosePet: (labels: readonly string[]) => Promise<number>;
}

/** Reads whatever was dropped, or throws a Problem that names the file at fault. */
export async function importFiles(files: readonly InputFile[], options: ImportOptions): Promise<ImportPlan> {
  const entries = await surveyFiles(files);
  const projects = entries.filter(isProjectEntry);
  if (projects.length > 0) return importProject(projects, entries, options);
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
  if (pet?.sheet) return importFinishedPet(pet, pet.sheet, own, options);
  const pictures = own.filter((entry) => entry.kind === 'picture');
  const unused = own.filter(
    (entry) =>
      entry.kind !== 'picture' && entry !== pet?.manifest && !atlases.some(({ json }) => json === entry),
  );
  return importLoose(pet?.manifest ?? null, pictures, unused, options, atlases);
}

async function importProject(
  projects: readonly Entry[],
  entries: readonly Entry[],
  options: ImportOptions,
): Promise<ImportPlan> {
  const entry =
    projects[projects.length > 1 ? await options.choosePet(projects.map(({ path }) => folderOf(path))) : 0];
  const project = await openProjectFile(entry, entries, options.compositor);
  const unused = entries.filter(({ path }) => !projects.some((each) => isInside(folderOf(each.path), path)));
  return () => ({ project, notes: leftOutNotes(unused), isNewPet: true });
}

async function importFinishedPet(
  pet: FoundPet,
  sheet: Entry,
  entries: readonly Entry[],
  context: ImportOptions,
): Promise<ImportPlan> {
  const opened = await openPet(pet, entries, context);
  const unused = entries.filter((entry) => entry !== pet.manifest && entry !== sheet);
  // A sheet that is off the grid, or still has its background, is raw art.
  if (!opened.hasCells || !opened.facts.sheet?.hasAlpha)
    return importLoose(pet.manifest, [sheet], unused, context);
  const project = fillNeutral(opened.project);
  const notes = present([
    ...opened.notes,
    project !== opened.project && msg('note.neutralFilled'),
    ...unused.filter(isSheetSized).map(({ path }) => msg('note.extraSheet', { file: path })),
    ...leftOutNotes(unused.filter((entry) => !isSheetSized(entry))),
  ]);
  return () => ({ project, notes, isNewPet: true });
}
