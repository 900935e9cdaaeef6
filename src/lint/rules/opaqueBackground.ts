import { CELL } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import { bestBackground } from '../../cutout/choose';
import { msg } from '../../messages';
import { crop } from '../../pixels/pixels';
import { keying } from '../artFixes';
import { perCell } from '../remember';
import { defineRule } from '../rule';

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

const keyBehind = perCell(
  ({ pixels, box }) => box && bestBackground(crop(pixels, box), { isOneFigure: true }),
);

export const opaqueBackground = defineRule({
  id: 'opaque-background',
  byHand: msg('byHand.background'),
  check: (subject) => {
    const cells = subject.cells.flatMap((cell, index) => (cell && hasBackground(cell) ? [index] : []));
    if (cells.length === 0) return [];
    const backgrounds = cells.flatMap((cell) => {
      const background = keyBehind(subject.cells[cell] as RenderedCell);
      return background?.key ? [[cell, background] as const] : [];
    });
    const message = msg('lint.opaque', { count: cells.length });
    return [{ severity: 'error', message, cells, fixes: keying(new Map(backgrounds)) }];
  },
});
