import { isSubset } from 'es-toolkit';
import { msg } from '../../messages';
import { gapBetween } from '../../pixels/geometry';
import type { Region } from '../../pixels/regions';
import { erasing, piecesByRow, whereIn } from '../artFixes';
import { defineRule, type Report } from '../rule';
import { edgeSliversOf, sliversIn } from '../slivers';
const isAlike = (a: Region, b: Region): boolean =>
  gapBetween(a.box, b.box) < 8 && Math.abs(Math.log(a.area / b.area)) < 0.2;

export const sliver = defineRule({
  id: 'sliver',
  byHand: msg('byHand.erase'),
  check: (subject) =>
    piecesByRow(subject, (art, { cells, indices }) => {
      // A made-up frame was never beside another.
      if (subject.project.cells[indices[cells.indexOf(art)]]?.madeUp) return [];
      const slivers = sliversIn(cells);
      // A staff or an exclamation mark is there in most of the row's frames.
      const isProp = (piece: Region): boolean =>
        slivers.filter((others) => others.some((other) => isAlike(other, piece))).length >
        Math.max(2, cells.length / 2);
      return slivers[cells.indexOf(art)].filter(
        (piece) => edgeSliversOf(art).includes(piece) || !isProp(piece),
      );
    }).map((found): Report => {
      const erased = erasing(
        found,
        found.every(({ art, pieces }) => isSubset(edgeSliversOf(art), pieces)),
      );
      return { severity: 'warning', message: msg('lint.sliver', whereIn(subject, erased.cells)), ...erased };
    }),
});
