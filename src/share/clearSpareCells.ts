import { range } from 'es-toolkit';
import { isSpareCell } from '../atlas/actions';
import { CELL, cellCount, cellRect, type Layout } from '../atlas/grid';
import { inset } from '../pixels/geometry';
import { boundsOf, createPixels, paste, type Pixels } from '../pixels/pixels';

/** Scaling down to an eighth and up again spreads an edge this far. */
const BLEED_PX = 32;

/** Clears the spare cells that hold only what scaling has spread in from their neighbours. */
export function clearSpareCells(sheet: Pixels, layout: Layout): void {
  for (const cell of range(cellCount(layout))) {
    const rect = cellRect(cell);
    if (isSpareCell(layout, cell) && !boundsOf(sheet, 0, inset(rect, BLEED_PX))) {
      paste(sheet, createPixels(CELL.width, CELL.height), rect.x, rect.y);
    }
  }
}
