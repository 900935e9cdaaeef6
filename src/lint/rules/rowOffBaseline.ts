import { median } from 'es-toolkit';
import { isLookRow } from '../../atlas/actions';
import { moveFrames } from '../../atlas/edits/placement';
import { leastBy } from '../../helpers/lists';
import { greatest, smallest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { placing } from '../artFixes';
import { bodyMarks, feetOf, isGrounded, rowNamed, rowsToSteady } from '../rows';
import { defineRule, type Report } from '../rule';
import { oddShapeOf } from './rowShape';
import { oddSizeOf } from './rowSize';

const MOST_PX = 8;

export const rowOffBaseline = defineRule({
  id: 'row-off-baseline',
  byHand: msg('byHand.move'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    if (!idle) return [];
    const groundY = median(idle.shapes.map(feetOf));
    return rowsToSteady(subject).flatMap((row): Report[] => {
      const feet = row.shapes.map(feetOf);
      // A run or a jump is off the ground by right, but must come down to it, and never go through it.
      const stands = isGrounded(row) || isLookRow(row.row);
      const candidates = stands ? [median(feet)] : [greatest(feet), median(feet), smallest(feet)];
      const dy = Math.round(leastBy(candidates, (y) => Math.abs(y - groundY)) - groundY);
      if (
        Math.abs(dy) <= (stands ? MOST_PX : 1.5 * MOST_PX) ||
        oddSizeOf(row, idle) ||
        oddShapeOf(subject, row, idle)
      )
        return [];
      const message = msg(dy < 0 ? 'lint.rowAbove' : 'lint.rowBelow', {
        row: row.name,
        pixels: Math.abs(dy),
      });
      const fix = placing(msg('fix.matchIdle'), moveFrames(row.indices, 0, -dy));
      return [
        {
          severity: 'warning',
          message,
          cells: row.indices,
          marks: bodyMarks(subject, row.indices),
          fixes: [fix],
        },
      ];
    });
  },
});
