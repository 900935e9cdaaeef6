import { CELL } from '../../atlas/grid';
import { piecesOf } from '../../atlas/pieces';
import { msg } from '../../messages';
import { bottomOf, gapBetween, rightOf } from '../../pixels/geometry';
import type { Region, Run } from '../../pixels/regions';
import { erasing, piecesByRow, whereIn } from '../artFixes';
import { perCell } from '../remember';
import { defineRule, type Report } from '../rule';

const MOST_THICKNESS_PX = 20;
const LEAST_LENGTH_PX = 9;
/** hatch-pet leaves this margin, so a piece that was cut at its slot's edge ends up this close to the cell's. */
const EDGE_PX = 6;

const isAtSide = ({ box }: Region): boolean => box.x <= EDGE_PX || rightOf(box) >= CELL.width - EDGE_PX;

/** A knife leaves a straight side. */
function hasCutSide({ runs, box }: Region): boolean {
  const along = (isOnSide: (run: Run) => boolean): number => runs.filter(isOnSide).length / box.height;
  return (
    Math.max(
      along(([, from]) => from <= box.x),
      along(([, , to]) => to >= rightOf(box)),
    ) >= 0.7
  );
}

export const sliversOf = perCell((cell): Region[] => {
  const [body, ...others] = piecesOf(cell);
  return others.filter((piece) => {
    const { box, area } = piece;
    if (area > body.area / 8) return false;
    const isUpright =
      box.width <= MOST_THICKNESS_PX && box.height >= Math.max(LEAST_LENGTH_PX, 1.5 * box.width);
    const isLevel =
      box.height <= 6 &&
      box.width >= 3 * box.height + LEAST_LENGTH_PX &&
      (box.y <= 1 || bottomOf(box) >= CELL.height - 1);
    return isLevel || (isUpright && (hasCutSide(piece) || box.x <= 0 || rightOf(box) >= CELL.width));
  });
});

export const sliver = defineRule({
  id: 'sliver',
  check: (subject) =>
    piecesByRow(subject, (art, { cells }) => {
      // A staff or an exclamation mark is there in most of the row's frames.
      const isProp = ({ box }: Region): boolean =>
        cells.filter((other) => sliversOf(other).some((piece) => gapBetween(piece.box, box) < 8)).length >
        Math.max(2, cells.length / 2);
      return sliversOf(art).filter((piece) => isAtSide(piece) || !isProp(piece));
    }).map((found): Report => {
      const erased = erasing(
        found,
        found.every(({ pieces }) => pieces.every(isAtSide)),
      );
      return { severity: 'warning', message: msg('lint.sliver', whereIn(erased.cells)), ...erased };
    }),
});
