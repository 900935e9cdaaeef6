import { isLookRow } from '../../atlas/actions';
import { msg } from '../../messages';
import { perRow } from '../remember';
import { drawnRowsOf } from '../rows';
import { defineRule } from '../rule';
import { looksTheSame } from '../thumbnail';

const isStill = perRow((cells) => cells.every((cell) => looksTheSame(cell, cells[0])));

export const stillRow = defineRule({
  id: 'still-row',
  byHand: msg('byHand.redraw'),
  check: (subject) => {
    // A jump that only stands is the flat jump's to report.
    const still = drawnRowsOf(subject).filter(
      ({ row, action, cells }) =>
        !isLookRow(row) && action !== 'jumping' && cells.length > 1 && isStill(cells),
    );
    const message = msg('lint.stillRow', { rows: still.map(({ name }) => name), count: still.length });
    return still.length > 0
      ? [{ severity: 'warning', message, cells: still.flatMap(({ indices }) => indices) }]
      : [];
  },
});
