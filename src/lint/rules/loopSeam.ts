import { range } from 'es-toolkit';
import { sheetRowName } from '../../atlas/actions';
import { copyCells } from '../../atlas/edits/cells';
import { greatest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { bodyMarks, rowsToSteady, type DrawnRow } from '../rows';
import { defineRule, type Report } from '../rule';
import { playsInOrder } from '../subject';
import { differencesIn } from '../thumbnail';

/** Times the row's largest other step. */
const LEAST_SEAM = 1.9;
const LEAST_DIFFERENCE = 2;

function hasSeam({ action, cells }: DrawnRow): boolean {
  if (!action || action === 'jumping' || action === 'failed' || cells.length < 4) return false;
  const differences = differencesIn(cells);
  const steps = range(cells.length - 1).map((at) => differences[at][at + 1]);
  return differences[0][cells.length - 1] >= Math.max(LEAST_DIFFERENCE, LEAST_SEAM * greatest(steps));
}

export const loopSeam = defineRule({
  id: 'loop-seam',
  byHand: msg('byHand.order'),
  check: (subject) =>
    rowsToSteady(subject)
      .filter((row) => row.action && playsInOrder(subject.project, row.action) && hasSeam(row))
      .map(({ row, indices }): Report => {
        const thereAndBack = indices.map(
          (_, at) => indices[Math.min(indices.length - 1, 2 * at, 2 * (indices.length - at) - 1)],
        );
        const cells = [indices[0], indices[indices.length - 1]];
        const fix = { label: msg('fix.thereAndBack'), safe: false, edit: copyCells(thereAndBack, indices) };
        return {
          severity: 'warning',
          message: msg('lint.loopSeam', { row: sheetRowName(row) }),
          cells: indices,
          marks: bodyMarks(subject, cells),
          fixes: [fix],
        };
      }),
});
