import { changeFrames } from '../../atlas/edits/placement';
import { CELL } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import { bestBackground } from '../../cutout/choose';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { crop } from '../../pixels/pixels';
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
    const keys = new Map(cells.map((cell) => [cell, keyBehind(subject.cells[cell] as RenderedCell)]));
    const keyable = cells.filter((cell) => keys.get(cell)?.key);
    const edit = changeFrames(keyable, ({ art: { matte, ...art }, ...frame }, cell) => ({
      ...frame,
      art: { ...art, background: keys.get(cell) ?? undefined },
    }));
    return [
      {
        severity: 'error',
        message: msg('lint.opaque', { count: cells.length }),
        cells,
        fixes: present([
          keyable.length > 0 ? { label: msg('fix.removeBackground'), safe: false, edit } : undefined,
        ]),
      },
    ];
  },
});
