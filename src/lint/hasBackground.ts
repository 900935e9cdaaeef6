import { CELL } from '../atlas/grid';
import { areaOfRuns, runsOf, visibleStencil } from '../pixels/regions';
import { perCell } from './remember';

/** hatch-pet's validator draws the line here. */
const MOST_COVERAGE = 0.95;
/** Even a square pet has rounded corners; a scaled-down picture fills its box to the last pixel. */
const SOLID_BOX = 0.995;
/** Below this share of the cell, a solid rectangle is more likely the art than its backdrop. */
const LEAST_BACKDROP = 0.4;

export const hasBackground = perCell((cell): boolean => {
  const { filledPx, box } = cell;
  const cellPx = CELL.width * CELL.height;
  if (filledPx > MOST_COVERAGE * cellPx) return true;
  const boxPx = box ? box.width * box.height : 0;
  if (filledPx < SOLID_BOX * boxPx || boxPx < LEAST_BACKDROP * cellPx || boxPx > cellPx) return false;
  return areaOfRuns(runsOf(visibleStencil(cell.pixels))) >= SOLID_BOX * boxPx;
});
