// Edits of whole rows. A row that goes to an action with another count is refitted, so that no cell is left empty.
import { present } from '../../helpers/lists';
import { standardCells } from '../actions';
import { LOOK_CELLS, rowOf } from '../grid';
import { inOrder, type Edit, type Frame, type Project } from '../project';
import { cellsOfRow, type PetRows } from '../rows';
import { fillRow, keepInTray, moveToTray, setCells } from './cells';
import { flipped } from './placement';
import { posesOfTake, replaceRow, shownTake } from './shelf';

/** A row's poses in order, each hold counted once. With `to`, as they are if they fit that row. */
export function posesOfRow(project: Project, row: number, to?: number): Frame[] {
  const shown = shownTake(project, row);
  return shown ? posesOfTake(shown, to) : [];
}

function putRow(row: number, frames: readonly Frame[]): Edit {
  return frames.length > 0 ? fillRow(row, frames) : moveToTray(standardCells(row));
}

export function copyRow(from: number, to: number): Edit {
  return (project) => replaceRow(to, putRow(to, posesOfRow(project, from, to)))(project);
}

export function swapRows(a: number, b: number): Edit {
  return (project) => {
    const swapped = inOrder(
      putRow(b, posesOfRow(project, a, b)),
      putRow(a, posesOfRow(project, b, a)),
    )(project);
    // The first half of the swap sends frames to the tray that the second half takes up again.
    return keepInTray([...posesOfRow(project, a), ...posesOfRow(project, b)])({
      ...swapped,
      tray: project.tray,
    });
  };
}

/** The row, if `cells` are exactly those that it plays. */
export function wholeRowOf(pet: PetRows, cells: readonly number[]): number | undefined {
  const played = cells.length > 0 ? cellsOfRow(pet, rowOf(cells[0])) : [];
  const isWhole = played.length === cells.length && played.every((cell) => cells.includes(cell));
  // One frame is a frame, even if its extra action has no other.
  return isWhole && (cells.length > 1 || (cells.length === 1 && !pet.cells[cells[0]]))
    ? rowOf(cells[0])
    : undefined;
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
