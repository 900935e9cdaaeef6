import { fileNameOfRow } from '../atlas/actions';
import type { RenderedCells } from '../atlas/compositor';
import { CELL, rowOf } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { createPixels, paste, type Pixels } from '../pixels/pixels';
import { fileStem } from './petPackage';

/** Cells side by side, under a name that sends them back to the same place when they are dropped in. */
export function cellPicture(
  project: Project,
  rendered: RenderedCells,
  cells: readonly number[],
): { name: string; pixels: Pixels } {
  const pixels = createPixels(cells.length * CELL.width, CELL.height);
  cells.forEach((cell, at) => rendered[cell] && paste(pixels, rendered[cell].pixels, at * CELL.width, 0));
  const row = fileNameOfRow(rowOf(cells[0]));
  return { name: `${fileStem(project)}-${row}${cells.length === 1 ? `-cell-${cells[0]}` : ''}.png`, pixels };
}
