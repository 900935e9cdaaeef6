import { fillNeutral } from '../atlas/edits/cells';
import type { Layout } from '../atlas/grid';
import { BLANK_PROJECT, type Project } from '../atlas/project';
import { standingRow } from '../cutout/steady/makeSteady';
import { msg, Problem, shortList, type Message } from '../messages';
import { present } from '../pixels/lists';
import { arrangeArt } from './arrange/arrangeArt';
import { isWholePet } from './arrange/groups';
import type { ImportContext, Imported } from './context';
import { findPets, isSheetSized, type FoundPet } from './findPets';
import { surveyFiles, type Entry, type InputFile } from './inputFile';
import { inputNameOf } from './inputName';
import { parseManifest } from './manifest/parseManifest';
import { readFields } from './manifest/readFields';
import { nothingUsable } from './nothingUsable';
import { openPet } from './openPet';
import { folderOf, isInside } from './paths';
import { isProjectEntry, openProjectFile } from './projectFile';
import { readTakes } from './readTakes';

export interface ImportResult extends Imported {
  /** True when the project is a pet of its own, rather than the open one with something added. */
  readonly isNewPet: boolean;
}

/** The last, quick step of an import. It takes the pet that is open by then, so no edit made meanwhile is lost. */
export type ImportPlan = (openProject: Project | null) => ImportResult;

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
  const pets = await findPets(entries);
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
  const unused = own.filter((entry) => entry.kind !== 'picture' && entry !== pet?.manifest);
  return importLoose(pet?.manifest ?? null, pictures, unused, options);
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

async function importLoose(
  manifest: Entry | null,
  pictures: readonly Entry[],
  unused: readonly Entry[],
  options: ImportOptions,
): Promise<ImportPlan> {
  const parsed = manifest && (await parseManifest(manifest));

  if (pictures.length === 0) {
    if (!manifest) throw nothingUsable(unused);
    if (!options.openProject) throw new Problem(msg('import.noSheet', { file: manifest.path }));
  }

  const art = pictures.length > 0 ? await readTakes(pictures, options) : null;
  const standing = options.openProject
    ? standingRow(await options.compositor.renderSheet(options.openProject))
    : undefined;
  const inputName = inputNameOf(manifest?.path ?? sharedPath(pictures));
  const fieldsFor = (layout: Layout) => readFields(parsed?.fields ?? {}, layout, inputName);
  const fields = { 1: await fieldsFor(1), 2: await fieldsFor(2) };

  return (open) => {
    // Art that brings its own manifest, or most of the rows, is another pet.
    const isNewPet = !open || (!!art && (!!manifest || isWholePet(art.takes, open)));
    const base = isNewPet ? BLANK_PROJECT : open;
    const arranged = art
      ? arrangeArt(base, art, isNewPet ? undefined : standing)
      : { project: base, notes: [] };
    const notes = [...arranged.notes, ...leftOutNotes(unused)];
    if (!isNewPet && !parsed) return { project: arranged.project, notes, isNewPet };

    const { notes: fieldNotes, ...contents } = fields[arranged.project.layout];
    return {
      project: { ...arranged.project, ...contents },
      notes: present([
        !isNewPet && !!manifest && msg('note.manifestApplied', { file: manifest.path }),
        ...notes,
        ...(parsed
          ? [...parsed.notes, ...fieldNotes]
          : [msg('note.named', { name: contents.details.displayName, id: contents.details.id })]),
      ]),
      isNewPet,
    };
  };
}

/** The one picture's path, or the deepest folder that holds them all. */
function sharedPath(pictures: readonly Entry[]): string {
  if (pictures.length === 1) return pictures[0].path;
  let folder = folderOf(pictures[0].path);
  while (!pictures.every(({ path }) => isInside(folder, path))) folder = folderOf(folder);
  return folder;
}

function leftOutNotes(unused: readonly Entry[]): Message[] {
  const files = unused.filter((entry) => entry.kind !== 'clutter').map(({ path }) => path);
  return present([
    files.length > 0 && msg('note.leftOut', { files: shortList(files), count: files.length }),
    files.length < unused.length && msg('note.clutter', { count: unused.length - files.length }),
  ]);
}
