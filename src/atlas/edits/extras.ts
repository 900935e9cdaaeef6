// Edits that add, name and remove extra actions. Each keeps its row for life, so no other is renumbered.
import { difference, omit, range } from 'es-toolkit';
import { present, unlike } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { msg, Problem } from '../../messages';
import { cellCount, cellsInRow, EXTRA_ROWS, firstCellOf, rowOf } from '../grid';
import { inOrder, type Edit, type Extra, type KeptTake, type Project } from '../project';
import { extraAt, extraRowsOf } from '../rows';
import { clearRow, shelve } from './shelf';

/** The rows that are free, in order. */
export const freeExtraRows = (pet: Pick<Project, 'extras'> | null): number[] =>
  difference(EXTRA_ROWS, pet ? extraRowsOf(pet) : []);

export function nextExtraRow(pet: Pick<Project, 'extras'>, name: string): number {
  const row = freeExtraRows(pet).at(0);
  if (row === undefined) throw new Problem(msg('extra.tooMany', { name, most: EXTRA_ROWS.length }));
  return row;
}

/** Long enough to hold every extra action of the pet. */
export const withRoomForExtras = (project: Project): Project => {
  const length = Math.max(project.cells.length, firstCellOf(greatest([0, ...extraRowsOf(project)]) + 1));
  return length > project.cells.length
    ? { ...project, cells: range(length).map((cell) => project.cells[cell] ?? null) }
    : project;
};

/** Nothing changes if the row is in use. */
export function addExtra(extra: Extra): Edit {
  return (project) => {
    const { extras = [] } = project;
    if (extraAt(project, extra.row)) return project;
    // One that has an id is told from the others by that.
    const name = extra.id
      ? extra.name
      : unlike(
          extra.name,
          extras.map((each) => each.name),
          (number) => `${extra.name} ${number}`,
        );
    return withRoomForExtras({ ...project, extras: [...extras, { ...extra, name }] });
  };
}

export const changeExtra =
  (row: number, change: (extra: Extra) => Extra): Edit =>
  (project) =>
    withField(
      project,
      'extras',
      project.extras?.map((extra) => (extra.row === row ? change(extra) : extra)),
    );

/** Takes the rows out of the pet, in every outfit, and keeps nothing of them. */
export function dropExtras(rows: readonly number[]): Edit {
  const [keys, isGone] = [rows.map(String), (cell: number): boolean => rows.includes(rowOf(cell))];
  const inArt = <Art extends Pick<Project, 'cells' | 'extraTracks'>>(art: Art): Art =>
    withField(
      { ...art, cells: art.cells.map((frame, cell) => (isGone(cell) ? null : frame)) },
      'extraTracks',
      omit(art.extraTracks ?? {}, keys),
    );
  const inLook = <Look extends Pick<Project, 'rowStyles'>>(look: Look): Look =>
    withField(look, 'rowStyles', omit(look.rowStyles ?? {}, keys));
  return (before) => {
    const outfits = before.outfits?.map((outfit) => ({
      ...outfit,
      look: inLook(outfit.look),
      ...(outfit.art && { art: inArt(outfit.art) }),
    }));
    const extras = before.extras?.filter(({ row }) => !rows.includes(row));
    const project = withField(withField(inLook(inArt(before)), 'outfits', outfits), 'extras', extras);
    return {
      ...withField(
        project,
        'reviewNotes',
        project.reviewNotes?.filter(({ cell }) => !isGone(cell)),
      ),
      cells: extras?.length ? project.cells : project.cells.slice(0, cellCount(2)),
    };
  };
}

/** Its takes wait in the tray, those of drawn outfits too. */
export function removeExtra(row: number): Edit {
  const unplaced = (kept: KeptTake): KeptTake =>
    kept.row === row ? { frames: present(kept.frames), isFitted: true } : kept;
  const shelveOthers: Edit = (project) =>
    shelve(
      (project.outfits ?? [])
        .map(({ art }) => ({
          frames: present(cellsInRow(row).map((cell) => art?.cells[cell])),
          isFitted: true,
        }))
        .filter(({ frames }) => frames.length > 0),
    )(project);
  return inOrder(
    clearRow(row),
    shelveOthers,
    (project) => ({ ...project, shelf: project.shelf.map(unplaced) }),
    dropExtras([row]),
  );
}
