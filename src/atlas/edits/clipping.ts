import { present } from '../../helpers/lists';
import { smallest } from '../../helpers/numbers';
import { standardCells } from '../actions';
import { boardOf, offsetCells } from '../board';
import { columnOf, isExtraCell, rowOf } from '../grid';
import type { Edit, Project } from '../project';
import { borrow, lend, type Loan } from '../takes';
import { fillRow, keepInTray, setCells } from './cells';
import { wholeRowOf } from './rows';
import { replaceRow } from './shelf';

/** Copied frames, and the cells that they were in. */
export interface Clipping extends Loan {
  readonly cells: readonly number[];
  readonly isWholeRow: boolean;
}

export function clip(project: Project, selected: readonly number[]): Clipping {
  const cells = selected.filter((cell) => project.cells[cell]).sort((a, b) => a - b);
  const frames = present(cells.map((cell) => project.cells[cell]));
  return { cells, isWholeRow: wholeRowOf(project, cells) !== undefined, ...lend(project, frames) };
}

/** One frame fills every selected cell, and a whole row is refitted. Others keep their pattern from the first selected cell. */
export function pasteClipping({ cells, isWholeRow, ...loan }: Clipping, selected: readonly number[]): Edit {
  const first = smallest(selected);
  return borrow(loan, (frames) => (project) => {
    if (frames.length === 1) return setCells(selected.map((cell) => [cell, frames[0]]))(project);
    if (isWholeRow && columnOf(first) === 0)
      return replaceRow(rowOf(first), fillRow(rowOf(first), frames))(project);
    const targets = cells.map((cell, at) =>
      isExtraCell(first) || isExtraCell(cell)
        ? standardCells(rowOf(first)).at(columnOf(first) + at)
        : offsetCells(boardOf(project), [cell], cells[0], first)?.[0],
    );
    const landed = targets.flatMap((cell, at) => (cell === undefined ? [] : [[cell, frames[at]] as const]));
    return keepInTray(frames)(setCells(landed)(project));
  });
}
