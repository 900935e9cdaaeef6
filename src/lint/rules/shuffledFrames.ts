import { partition, range, sum } from 'es-toolkit';
import { sheetRowName } from '../../atlas/actions';
import { copyCells } from '../../atlas/edits/cells';
import { leastBy } from '../../helpers/lists';
import { greatest, smallest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { perRow } from '../remember';
import { rowsToSteady } from '../rows';
import { defineRule, type Report } from '../rule';
import { frameNumbers, playsInOrder } from '../subject';
import { differencesIn } from '../thumbnail';

/** Of the change that the frames go through in their present order. */
const MOST_SHARE = 0.62;

/** The smoothest way through the frames, if it is far smoother than theirs. */
const betterOrder = perRow((cells): number[] | null => {
  const differences = differencesIn(cells);
  const steps = (order: readonly number[]): number[] =>
    order.slice(1).map((to, at) => differences[order[at]][to]);
  const nearestFirst = (order: number[]): number[] => {
    const left = range(cells.length).filter((frame) => !order.includes(frame));
    return left.length > 0
      ? nearestFirst([...order, leastBy(left, (frame) => differences[order[order.length - 1]][frame])])
      : order;
  };
  const best = leastBy(
    range(cells.length).map((first) => nearestFirst([first])),
    (order) => sum(steps(order)),
  );
  // Poses that come round again, as in a blink or a double stride, are closest when sorted, but not meant so.
  const repeatsPoses = smallest(steps(best)) < 0.45 * greatest(steps(best));
  // So are those of a motion that goes there and back.
  const places = range(cells.length).map((frame) => best.indexOf(frame));
  const turns = places.filter(
    (place, at) =>
      (place - places[(at + 1) % places.length]) *
        (place - places[(at + places.length - 1) % places.length]) >
      0,
  ).length;
  return !repeatsPoses && turns > 2 && sum(steps(best)) < MOST_SHARE * sum(steps(range(cells.length)))
    ? best[0] > best[best.length - 1]
      ? best.reverse()
      : best
    : null;
});

export const shuffledFrames = defineRule({
  id: 'shuffled-frames',
  byHand: msg('byHand.order'),
  check: (subject) =>
    rowsToSteady(subject).flatMap(({ row, action, indices, cells }): Report[] => {
      const order =
        action &&
        playsInOrder(subject.project, action) &&
        cells.length >= 5 &&
        betterOrder(cells)?.map((at) => indices[at]);
      if (!order) return [];
      // A motion that never comes back would jump where it loops.
      const [out, back] = partition(order, (cell) => order.indexOf(cell) % 2 === 0);
      const message = msg('lint.shuffled', { row: sheetRowName(row), order: frameNumbers(order).join(' ') });
      return [
        {
          severity: 'warning',
          message,
          cells: indices,
          fixes: [
            { label: msg('fix.reorder'), safe: false, edit: copyCells(order, indices) },
            {
              label: msg('fix.reorderAsLoop'),
              safe: false,
              edit: copyCells([...out, ...back.reverse()], indices),
            },
          ],
        },
      ];
    }),
});
