import { changeFrames } from '../../atlas/edits/placement';
import { CELL } from '../../atlas/grid';
import { estimateBackground } from '../../cutout/background/estimateBackground';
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

export const opaqueBackground = defineRule({
  id: 'opaque-background',
  check: (subject) => {
    const cells = subject.cells.flatMap((cell, index) => (cell && hasBackground(cell) ? [index] : []));
    if (cells.length === 0) return [];
    const edit = changeFrames(cells, (frame, cell) => {
      const rendered = subject.cells[cell];
      const background = rendered?.box && estimateBackground(crop(rendered.pixels, rendered.box));
      return background?.key ? { ...frame, art: { ...frame.art, background } } : frame;
    });
    return [
      {
        severity: 'error',
        message: msg('lint.opaque', { count: cells.length }),
        cells,
        fix: { label: msg('fix.removeBackground'), safe: false, edit },
      },
    ];
  },
});
