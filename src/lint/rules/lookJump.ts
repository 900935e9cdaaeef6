import { uniq } from 'es-toolkit';
import { LOOK_CELLS, lookDegrees } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import { neighboursIn } from '../../atlas/rows';
import { msg, shortList, type Message } from '../../messages';
import { evenOutLooks, isLookJump, jumpBetween } from '../../motion/lookJump';
import { placing } from '../artFixes';
import { bodyMarks } from '../rows';
import { defineRule } from '../rule';

export const lookPair = ([from, to]: readonly number[]): Message =>
  msg('lint.lookPair', { from: lookDegrees(from), to: lookDegrees(to) });

export const lookJump = defineRule({
  id: 'look-jump',
  byHand: msg('byHand.move'),
  check: (subject) => {
    const drawnAt = (cell: number): RenderedCell | null =>
      subject.project.cells[cell]?.madeUp ? null : (subject.cells[cell] ?? null);
    const pairs = LOOK_CELLS.map((cell) => [neighboursIn(LOOK_CELLS, cell)[0], cell]).filter(([from, to]) => {
      const jump = jumpBetween(drawnAt(from), drawnAt(to));
      return jump && isLookJump(jump);
    });
    if (pairs.length === 0) return [];
    const fix = placing(msg('fix.evenOutLooks'), evenOutLooks(subject.cells), 'scales');
    const message = msg('lint.lookJump', { pairs: shortList(pairs.map(lookPair)) });
    return [
      {
        severity: 'warning',
        message,
        cells: LOOK_CELLS,
        marks: bodyMarks(subject, uniq(pairs.flat())),
        fixes: [fix],
      },
    ];
  },
});
