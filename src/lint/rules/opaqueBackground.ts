import type { RenderedCell } from '../../atlas/renderedCell';
import { bestBackground } from '../../cutout/choose';
import { msg } from '../../messages';
import { crop } from '../../pixels/pixels';
import { keying } from '../artFixes';
import { hasBackground } from '../hasBackground';
import { perCell } from '../remember';
import { defineRule } from '../rule';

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
