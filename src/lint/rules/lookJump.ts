import { uniq } from 'es-toolkit';
import { neighboursOf } from '../../atlas/actions';
import { LOOK_CELLS, lookDegrees } from '../../atlas/grid';
import { shapeOfCell, type Shape } from '../../cutout/shape';
import { msg, shortList, type Message } from '../../messages';
import { evenOutLooks, isLookJump, jumpBetween } from '../../motion/lookJump';
import { bodyMarks } from '../rows';
import { defineRule } from '../rule';

export const lookPair = ([from, to]: readonly number[]): Message =>
  msg('lint.lookPair', { from: lookDegrees(from), to: lookDegrees(to) });

export const lookJump = defineRule({
  id: 'look-jump',
  check: (subject) => {
    const shapeAt = (cell: number): Shape | null =>
      subject.project.cells[cell]?.madeUp ? null : shapeOfCell(subject.cells[cell]);
    const pairs = LOOK_CELLS.map((cell) => [neighboursOf(cell)[0], cell]).filter((pair) => {
      const [from, to] = pair.map(shapeAt);
      return from && to && isLookJump(jumpBetween(from, to));
    });
    if (pairs.length === 0) return [];
    const fix = { label: msg('command.steady'), safe: false, edit: evenOutLooks(subject.cells) };
    const message = msg('lint.lookJump', { pairs: shortList(pairs.map(lookPair)) });
    return [
      {
        severity: 'warning',
        message,
        cells: LOOK_CELLS,
        marks: bodyMarks(subject, uniq(pairs.flat())),
        fix,
      },
    ];
  },
});
