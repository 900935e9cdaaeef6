import { CELL } from '../../atlas/grid';
import { msg } from '../../messages';
import type { RenderedCell } from '../../atlas/compositor';
import type { Rule } from '../rule';

/** hatch-pet's validator draws the line here. */
const MOST_COVERAGE = 0.95;
/** Even a square pet has rounded corners; a scaled-down picture fills its box to the last pixel. */
const SOLID_BOX = 0.995;
/** Below this share of the cell, a solid rectangle is more likely the art than its backdrop. */
const LEAST_BACKDROP = 0.4;

function hasBackground({ filledPx, box, pixels }: RenderedCell): boolean {
  const cellPx = CELL.width * CELL.height;
  if (filledPx > MOST_COVERAGE * cellPx) return true;
  const boxPx = box ? box.width * box.height : 0;
  if (boxPx < LEAST_BACKDROP * cellPx || boxPx > cellPx) return false;
  let visiblePx = 0;
  for (let alpha = 3; alpha < pixels.data.length; alpha += 4) if (pixels.data[alpha] > 16) visiblePx++;
  return visiblePx >= SOLID_BOX * boxPx;
}

export const opaqueBackground: Rule = {
  id: 'opaque-background',
  check: (subject) => {
    const cells = subject.cells.flatMap((cell, index) => (cell && hasBackground(cell) ? [index] : []));
    return cells.length > 0
      ? [{ severity: 'error', message: msg('lint.opaque', { count: cells.length }), cells }]
      : [];
  },
};
