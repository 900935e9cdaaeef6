import { CELL } from '../atlas/grid';
import { perCell } from './remember';

/** hatch-pet's validator draws the line here. */
const MOST_COVERAGE = 0.95;
/** Even a square pet has rounded corners; a scaled-down picture fills its box to the last pixel. */
const SOLID_BOX = 0.995;
/** Below this share of the cell, a solid rectangle is more likely the art than its backdrop. */
const LEAST_BACKDROP = 0.4;

export const hasBackground = perCell(({ filledPx, box, pixels }): boolean => {
  const cellPx = CELL.width * CELL.height;
  if (filledPx > MOST_COVERAGE * cellPx) return true;
  const boxPx = box ? box.width * box.height : 0;
  if (filledPx < SOLID_BOX * boxPx || boxPx < LEAST_BACKDROP * cellPx || boxPx > cellPx) return false;
  let visiblePx = 0;
  for (let alpha = 3; alpha < pixels.data.length; alpha += 4) if (pixels.data[alpha] > 16) visiblePx++;
  return visiblePx >= SOLID_BOX * boxPx;
});
