// A row shows one take, and the shelf keeps its others. Only `discardTake` lets go of one.
import { difference, sortBy, uniq, uniqBy } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { actionOfRow, isNeutralCell, isSpareCell, standardCells } from '../actions';
import { cellsInRow, columnOf, rowOf } from '../grid';
import {
  frameKey,
  framesOf,
  frameIdentity,
  inOrder,
  isWorthKeeping,
  type Edit,
  type Frame,
  type KeptTake,
  type Project,
  type TakeId,
  type Track,
} from '../project';
import { fillRow, isPlayedByTrack, keepInTray, setCells } from './cells';
import { removeTrack } from './tracks';

/** The cells that a take fills. The neutral pose lies in idle's row, but is no part of its take. */
export const cellsOfTake = ({ layout }: Project, row: number): number[] =>
  cellsInRow(row).filter((cell) => !isNeutralCell(layout, cell));

/** What a row shows now, in the form that the shelf keeps. Undefined for an empty row. */
export function shownTake(project: Project, row: number): KeptTake | undefined {
  const own = cellsOfTake(project, row);
  const frames = cellsInRow(row).map((cell) => (own.includes(cell) ? project.cells[cell] : null));
  const track = project.tracks[actionOfRow(row) ?? ''] as Track | undefined;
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
    const isMirror = !!project.mirroredRun && project.mirroredRun === actionOfRow(row);
    return shown && !isMirror && present(shown.frames).some(isWorthKeeping)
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
    // The next take keeps the row's timing, unless that plays cells which it will not fill.
    const playsSpare = own.some(
      (cell) => isSpareCell(project.layout, cell) && project.cells[cell] && isPlayedByTrack(project, cell),
    );
    return action && playsSpare ? removeTrack(action)(cleared) : cleared;
  };
}

/** Clears a row for `fill` to put another take in it. A neutral pose that was idle's first frame follows. */
export function replaceRow(row: number, fill: Edit): Edit {
  return (project) => {
    const filled = inOrder(clearRow(row), fill)(project);
    const [shown, [before], [after]] = [shownTake(filled, row), project.cells, filled.cells];
    const followed = (neutral: Frame | null): Frame | null =>
      neutral && before && after && frameIdentity(neutral) === frameIdentity(before) ? after : neutral;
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
  const action = actionOfRow(row);
  const timing: Edit = (project) =>
    action && take.track
      ? { ...project, tracks: { ...project.tracks, [action]: take.track } }
      : removeTrack(action ?? '')(project);
  const restore: Edit = (project) => {
    const own = cellsOfTake(project, row);
    return keepInTray(take.frames)(
      setCells(own.map((cell) => [cell, take.frames[columnOf(cell)] ?? null]))(project),
    );
  };
  return replaceRow(row, inOrder(unshelve(take), restore, timing));
}

/** A take's frames as they are if they fit `row`, and else without their holds, to be spread again. */
export function posesOfTake({ row: from, frames, isFitted }: KeptTake, row?: number): Frame[] {
  const played = present(
    isFitted && from !== undefined ? frames.slice(0, standardCells(from).length) : frames,
  );
  if (row !== undefined && played.length === standardCells(row).length) return played;
  return played.filter((frame, at) => at === 0 || frameKey(frame) !== frameKey(played[at - 1]));
}

/** Puts one frame of another take in a cell. The take that the row showed stays whole, on the shelf. */
export function takeFrame(frame: Frame, cell: number): Edit {
  return (project) => {
    const old = project.cells[cell];
    if (old && frameIdentity(old) === frameIdentity(frame)) return project;
    const isShelved = project.shelf.some(({ frames }) =>
      present(frames).some((kept) => old && frameIdentity(kept) === frameIdentity(old)),
    );
    return inOrder(
      isShelved || !old ? inOrder() : shelveShown(rowOf(cell)),
      setCells([[cell, frame]]),
    )(project);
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
