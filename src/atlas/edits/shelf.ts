// A row shows one take, and the shelf keeps its others. Only `discardTake` lets go of one.
import { difference, sortBy, uniq, uniqBy } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { actionOfRow, isNeutralCell, isSpareCell, rowOfAction, standardCells } from '../actions';
import { cellsInRow, columnOf, rowOf } from '../grid';
import {
  frameIdentity,
  frameKey,
  framesOf,
  inOrder,
  isWorthKeeping,
  type Edit,
  type Frame,
  type KeptTake,
  type Project,
  type TakeId,
} from '../project';
import { trackOf } from '../rows';
import { fillRow, keepInTray, setCells, slotsFor } from './cells';
import { setSteps, setTrack } from './tracks';

/** The cells that a take fills. The neutral pose is no part of one, and nor is a spare cell that another track plays. */
function cellsOfTake({ layout, tracks }: Project, row: number): number[] {
  const lent = Object.entries(tracks).flatMap(([name, { frames }]) =>
    name === actionOfRow(row) ? [] : frames,
  );
  return cellsInRow(row).filter(
    (cell) => !isNeutralCell(layout, cell) && !(isSpareCell(layout, cell) && lent.includes(cell)),
  );
}

export const isMirrorRow = ({ mirroredRun }: Project, row: number | undefined): boolean =>
  !!mirroredRun && rowOfAction(mirroredRun) === row;

/** Whether any of the cells has art that could not be made again. */
export const hasDrawnArt = ({ cells }: Project, among: readonly number[]): boolean =>
  present(among.map((cell) => cells[cell])).some(isWorthKeeping);

/** What a row shows now, in the form that the shelf keeps. Undefined for an empty row. */
export function shownTake(project: Project, row: number): KeptTake | undefined {
  const own = cellsOfTake(project, row);
  const frames = cellsInRow(row).map((cell) => (own.includes(cell) ? project.cells[cell] : null));
  const track = trackOf(project, row);
  return frames.some(Boolean) ? { row, frames, isFitted: true, ...(track && { track }) } : undefined;
}

/** The last take that it has frames of. Ids rise with each import, so this gives the order of arrival. */
const arrivalOf = ({ frames }: KeptTake): TakeId => greatest(present(frames).map(({ take }) => take));

export const keyOfTake = ({ row, frames }: KeptTake): string =>
  [row, ...frames.map((frame) => frame && frameIdentity(frame))].join();

export interface RowTake {
  readonly take: KeptTake;
  readonly isShown: boolean;
}

/** A row's takes, in an order that picking one does not change. */
export function takesOfRow(project: Project, row: number): RowTake[] {
  const takes = [
    ...project.shelf.filter((kept) => kept.row === row).map((take) => ({ take, isShown: false })),
    ...present([shownTake(project, row)]).map((take) => ({ take, isShown: true })),
  ];
  const sourceCount = ({ frames }: KeptTake): number => uniq(present(frames).map(({ take }) => take)).length;
  return sortBy(takes, [
    ({ take }) => arrivalOf(take),
    ({ take }) => sourceCount(take),
    ({ take }) => keyOfTake(take),
  ]);
}

export const unplacedTakes = ({ shelf }: Project): KeptTake[] => shelf.filter(({ row }) => row === undefined);

export function shelve(takes: readonly KeptTake[]): Edit {
  return (project) => ({ ...project, shelf: uniqBy([...project.shelf, ...takes], keyOfTake) });
}

/** Takes it off the shelf, for a caller that puts its frames somewhere else. */
export function unshelve(take: KeptTake): Edit {
  return (project) => ({
    ...project,
    shelf: project.shelf.filter((kept) => keyOfTake(kept) !== keyOfTake(take)),
  });
}

/** A mirror image and untouched made-up frames can be made again, so they are not kept. */
function shelveShown(row: number): Edit {
  return (project) => {
    const shown = shownTake(project, row);

    return shown && !isMirrorRow(project, row) && present(shown.frames).some(isWorthKeeping)
      ? shelve([shown])(project)
      : project;
  };
}

/** Empties a row, and keeps what it showed as one of its takes. */
export function clearRow(row: number): Edit {
  return (project) => {
    const [own, action] = [cellsOfTake(project, row), actionOfRow(row)];
    const { mirroredRun, ...shelved } = shelveShown(row)(project);
    const cleared = {
      ...shelved,
      ...(mirroredRun && mirroredRun !== action && { mirroredRun }),
      cells: project.cells.map((frame, cell) => (own.includes(cell) ? null : frame)),
    };
    // The next take keeps the row's speed. An order of frames was chosen for these ones.
    return trackOf(project, row) ? setSteps(row, standardCells(row))(cleared) : cleared;
  };
}

/** Clears a row for `fill` to put another take in it. A neutral pose that was idle's first frame follows. */
export function replaceRow(row: number, fill: Edit): Edit {
  return (project) => {
    const filled = inOrder(clearRow(row), fill)(project);
    const [shown, [after]] = [shownTake(filled, row), filled.cells];
    // A row that was cleared first has its old take on the shelf.
    const firsts = present(
      project.cells[0] ? [project.cells[0]] : takesOfRow(project, 0).map(({ take }) => take.frames[0]),
    );
    const followed = (neutral: Frame | null): Frame | null =>
      neutral && after && firsts.some((first) => frameIdentity(first) === frameIdentity(neutral))
        ? after
        : neutral;
    return {
      ...(shown ? unshelve(shown)(filled) : filled),
      cells: filled.cells.map((frame, cell) =>
        isNeutralCell(project.layout, cell) ? followed(frame) : frame,
      ),
      parkedNeutral: followed(filled.parkedNeutral),
    };
  };
}

/** Shows a fitted take in `row`. In its own row it comes back as it stood, timing included. */
export function showTake(take: KeptTake, row: number): Edit {
  if (take.row !== row) return replaceRow(row, fillRow(row, posesOfTake(take, row)));
  const restore: Edit = (project) => {
    const own = cellsOfTake(project, row);
    return keepInTray(take.frames)(
      setCells(own.map((cell) => [cell, take.frames[columnOf(cell)] ?? null]))(project),
    );
  };
  return replaceRow(row, inOrder(unshelve(take), restore, setTrack(row, take.track)));
}

/** A take's frames as they are if they fit `row`, and else without their holds, to be spread again. */
export function posesOfTake({ row: from, frames, isFitted }: KeptTake, row?: number): Frame[] {
  const played = present(
    isFitted && from !== undefined ? frames.slice(0, standardCells(from).length) : frames,
  );
  if (row !== undefined && played.length === slotsFor(row, played.length)) return played;
  return played.filter((frame, at) => at === 0 || frameKey(frame) !== frameKey(played[at - 1]));
}

/** Puts one frame of another take in a cell. The take that the row showed stays whole, on the shelf. */
export function takeFrame(frame: Frame, cell: number): Edit {
  return (project) => {
    const old = project.cells[cell];
    if (old && frameIdentity(old) === frameIdentity(frame)) return project;
    const shown = present(shownTake(project, rowOf(cell))?.frames ?? []);
    const kept = present(project.shelf.flatMap(({ frames }) => frames)).map(frameIdentity);
    // A mix of kept takes can be mixed again, so each step of it need not be kept.
    const isMix =
      uniq(shown.map(({ take }) => take)).length > 1 &&
      shown.every((each) => kept.includes(frameIdentity(each)));
    return inOrder(isMix ? inOrder() : shelveShown(rowOf(cell)), setCells([[cell, frame]]))(project);
  };
}

/** Deletes a kept take, and with it those of its frames that were sampled out into the tray. */
export function discardTake(take: KeptTake): Edit {
  return (project) => {
    const rest = unshelve(take)(project);
    const idsIn = (frames: readonly (Frame | null)[]): TakeId[] => present(frames).map((frame) => frame.take);
    const gone = difference(idsIn(take.frames), idsIn(framesOf({ ...rest, tray: [] })));
    const isSampledOut = (frame: Frame): boolean =>
      take.isFitted && gone.includes(frame.take) && !frame.art.touches;
    return { ...rest, tray: rest.tray.filter((frame) => !isSampledOut(frame)) };
  };
}

/** Breaks a kept take up into single frames in the tray. */
export const splitTake = (take: KeptTake): Edit => inOrder(unshelve(take), keepInTray(take.frames));
