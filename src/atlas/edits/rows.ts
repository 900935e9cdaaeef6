// Edits of whole rows. A row that goes to an action with another count is refitted, so that no cell is left empty.
import { present } from '../../helpers/lists';
import { roundTo } from '../../helpers/numbers';
import { isSpareCell, rowOfAction, standardCells, type Action } from '../actions';
import { cellsInRow, LOOK_CELLS, rowOf } from '../grid';
import { frameKey, inOrder, type Edit, type Frame, type Project } from '../project';
import { cycleMs, DEFAULT_FPS, defaultTrack, MOST_FPS, stepsOf } from '../timing';
import { fillRow, keepInTray, moveToTray, setCells } from './cells';
import { flipped } from './placement';
import { removeTrack, setFps, setSteps } from './tracks';

/** A row's poses in order, each hold counted once. */
export function posesOfRow({ cells }: Project, row: number): Frame[] {
  const frames = present(standardCells(row).map((cell) => cells[cell]));
  return frames.filter((frame, at) => at === 0 || frameKey(frame) !== frameKey(frames[at - 1]));
}

/** As they are if they fit, and else without their holds, to be spread again. */
function refittedFor(project: Project, from: number, to: number): Frame[] {
  const frames = present(standardCells(from).map((cell) => project.cells[cell]));
  return frames.length === standardCells(to).length ? frames : posesOfRow(project, from);
}

function putRow(row: number, frames: readonly Frame[]): Edit {
  return frames.length > 0 ? fillRow(row, frames) : moveToTray(standardCells(row));
}

export function copyRow(from: number, to: number): Edit {
  return (project) => putRow(to, refittedFor(project, from, to))(project);
}

export function swapRows(a: number, b: number): Edit {
  return (project) => {
    const swapped = inOrder(
      putRow(b, refittedFor(project, a, b)),
      putRow(a, refittedFor(project, b, a)),
    )(project);
    // The first half of the swap sends frames to the tray that the second half takes up again.
    return keepInTray([...posesOfRow(project, a), ...posesOfRow(project, b)])({
      ...swapped,
      tray: project.tray,
    });
  };
}

/** The row, if `cells` are exactly its standard ones. */
export function wholeRowOf(cells: readonly number[]): number | undefined {
  const standard = cells.length > 0 ? standardCells(rowOf(cells[0])) : [];
  return cells.length > 0 &&
    standard.length === cells.length &&
    standard.every((cell) => cells.includes(cell))
    ? rowOf(cells[0])
    : undefined;
}

/** Turns an edited frame order into the row's own cells, for the hosts that ignore `animations`. */
export function bakeTrack(action: Action): Edit {
  return (project) => {
    const track = project.tracks[action];
    const frames = present(track?.frames.map((cell) => project.cells[cell]) ?? []);
    if (frames.length === 0) return project;
    const row = rowOfAction(action);
    const cells = standardCells(row);
    const spare = cellsInRow(row).filter(
      (cell) => isSpareCell(project.layout, cell) && track.frames.includes(cell),
    );
    const fps = Math.min(MOST_FPS, roundTo((1000 * cells.length) / cycleMs(stepsOf(action, track)), 2));
    const keepsSpeed = (track.fps ?? DEFAULT_FPS) !== defaultTrack(action).fps;
    return inOrder(
      fillRow(row, frames),
      moveToTray(spare),
      keepsSpeed ? inOrder(setSteps(action, cells), setFps(action, fps)) : removeTrack(action),
    )(project);
  };
}

export const mirroredLook = (cell: number): number =>
  LOOK_CELLS[(LOOK_CELLS.length - LOOK_CELLS.indexOf(cell)) % LOOK_CELLS.length];

/** Fills one side of the dial with the mirror image of the other. Up and down stay as they are. */
export function mirrorLooks(from: 'right' | 'left'): Edit {
  const side = from === 'right' ? LOOK_CELLS.slice(1, 8) : LOOK_CELLS.slice(9);
  return (project) =>
    setCells(
      side.flatMap((cell) =>
        present([project.cells[cell]]).map((frame) => [mirroredLook(cell), flipped(frame)] as const),
      ),
    )(project);
}
