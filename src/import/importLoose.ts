import type { Layout } from '../atlas/grid';
import { BLANK_PROJECT, type Project } from '../atlas/project';
import { standingRow } from '../motion/steady/makeSteady';
import { msg, Problem } from '../messages';
import { present } from '../helpers/lists';
import { arrangeArt } from '../arrange/arrangeArt';
import { isWholePet, proposedRows } from '../arrange/groups';
import type { ImportOptions, ImportPlan } from './importFiles';
import type { Entry } from './inputFile';
import { inputNameOf } from './inputName';
import { leftOutNotes } from './leftOut';
import { parseManifest } from './manifest/parseManifest';
import { readFields } from './manifest/readFields';
import { nothingUsable } from './nothingUsable';
import { folderOf, isInside } from './paths';
import { gatherShimeji, isShimejiList } from './readers/shimeji';
import { readTakes, type Take } from './readTakes';
import { needsBrowser, type Atlas } from './unpack';

export async function importLoose(
  manifest: Entry | null,
  pictures: readonly Entry[],
  unused: readonly Entry[],
  options: ImportOptions,
  atlases: readonly Atlas[] = [],
): Promise<ImportPlan> {
  const parsed = manifest && (await parseManifest(manifest));

  if (pictures.length === 0) {
    if (!manifest) throw nothingUsable(unused);
    if (!options.openProject) throw new Problem(msg('import.noSheet', { file: manifest.path }));
  }

  // One video among other art need not stop the command line.
  const skipped = options.browser || pictures.every(needsBrowser) ? [] : pictures.filter(needsBrowser);
  const read =
    pictures.length > 0
      ? await readTakes(
          pictures.filter((picture) => !skipped.includes(picture)),
          atlases,
          options,
        )
      : null;
  const list = unused.find(isShimejiList);
  const art = read && { ...read, takes: await gatherShimeji(read.takes, list) };
  const isOwnPet = (open: Project | null): boolean =>
    !open || (!!art && (!!manifest || isWholePet(art.takes, open)));
  const takes = art
    ? proposedRows(art.takes, isOwnPet(options.openProject) || !options.openProject?.cells.some(Boolean))
    : [];
  const standing = options.openProject
    ? standingRow(await options.compositor.renderSheet(options.openProject))
    : undefined;
  const inputName = inputNameOf(manifest?.path ?? sharedPath(pictures));
  const fieldsFor = (layout: Layout) => readFields(parsed?.fields ?? {}, layout, inputName);
  const fields = { 1: await fieldsFor(1), 2: await fieldsFor(2) };

  const plan: ImportPlan = (open, mapping) => {
    // Art that brings its own manifest, or most of the rows, is another pet.
    const isNewPet = isOwnPet(open);
    const base = open && !isNewPet ? open : BLANK_PROJECT;
    const chosen = (take: Take): Take => {
      const to = mapping?.[takes.findIndex((each) => each.take === take)];
      return to === undefined ? take : { ...take, choices: take.lines.map(() => to) };
    };
    const arranged = art
      ? arrangeArt(base, { ...art, takes: art.takes.map(chosen) }, isNewPet ? undefined : standing)
      : { project: base, notes: [] };
    const notes = [
      ...arranged.notes,
      ...leftOutNotes(unused.filter((entry) => entry !== list)),
      ...skipped.map(({ path, format }) =>
        msg('import.browserOnly', { file: path, format: format?.name ?? '' }),
      ),
    ];
    if (!isNewPet && !parsed) return { project: arranged.project, notes, isNewPet, isLoose: true };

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
      isLoose: true,
    };
  };
  return Object.assign(plan, { takes });
}

/** The one picture's path, or the deepest folder that holds them all. */
function sharedPath(pictures: readonly Entry[]): string {
  if (pictures.length === 1) return pictures[0].path;
  let folder = folderOf(pictures[0].path);
  while (!pictures.every(({ path }) => isInside(folder, path))) folder = folderOf(folder);
  return folder;
}
