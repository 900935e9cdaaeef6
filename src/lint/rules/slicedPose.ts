// A strip that was cut or mirrored in equal slots has poses that end in a straight line, and their tips lie loose.
import { OPPOSITE_RUN, SIDE_RUNS } from '../../atlas/actions';
import { mirrorRun } from '../../atlas/edits/mirror';
import { CELL } from '../../atlas/grid';
import { piecesOf } from '../../atlas/pieces';
import type { RenderedCell } from '../../atlas/renderedCell';
import { greatest, quantile } from '../../helpers/numbers';
import { msg } from '../../messages';
import { rightOf } from '../../pixels/geometry';
import { clipRuns, type Region, type Run } from '../../pixels/regions';
import { whereIn } from '../artFixes';
import { perCell } from '../remember';
import { rowNamed } from '../rows';
import { defineRule, type Report } from '../rule';

const FLAT = {
  leastPx: 7,
  /** A shorter flat side may be a step of pixel art. */
  leastCutPx: CELL.height / 9,
  /** This far in, a rounded side is at least this many times as long as at its end. */
  depthPx: 3,
  leastGrowth: 1.7,
  /** A tip is at least this long, and under this share of the body. */
  leastTipPx: 4,
  mostTipShare: 1 / 12,
};

const lengthAt = ({ runs }: Region, x: number): number =>
  runs.filter((run) => run[1] <= x && x < run[2]).length;

/** The runs along each side of the piece that is cut off flat. Resampling blurs the last column, so the one before counts too. */
function flatSidesOf(piece: Region, leastPx: number): Run[][] {
  const { box } = piece;
  return [
    [box.x, 1],
    [rightOf(box) - 1, -1],
  ].flatMap(([end, inward]) => {
    const length = Math.max(lengthAt(piece, end), 0.8 * lengthAt(piece, end + inward));
    const isFlat =
      length >= leastPx &&
      lengthAt(piece, end + inward * FLAT.depthPx) < FLAT.leastGrowth * length &&
      lengthAt(piece, end) > 0.6 * length;
    return isFlat ? [clipRuns(piece.runs, { ...box, x: Math.min(end, end + inward), width: 2 })] : [];
  });
}

const cutsOf = perCell((cell) => flatSidesOf(piecesOf(cell)[0], FLAT.leastPx));

const hasTip = perCell((cell): boolean => {
  const [body, ...loose] = piecesOf(cell);
  return loose.some(
    (piece) =>
      piece.area < FLAT.mostTipShare * body.area &&
      flatSidesOf(piece, Math.max(FLAT.leastTipPx, 0.7 * piece.box.height)).length > 0,
  );
});

/** A run is judged beside the other: a pet that is boxy is so in both. */
export const slicedPose = defineRule({
  id: 'sliced-pose',
  byHand: msg('byHand.redraw'),
  check: (subject) =>
    SIDE_RUNS.flatMap((run): Report[] => {
      const [row, other] = [rowNamed(subject, run), rowNamed(subject, OPPOSITE_RUN[run])];
      if (!row?.cells.some(hasTip) || !other || subject.project.mirroredRun) return [];
      const lengthOf = (cell: RenderedCell): number =>
        greatest([0, ...cutsOf(cell).map(({ length }) => length)]);
      const leastCut = Math.max(FLAT.leastCutPx, 1.5 * quantile(other.cells.map(lengthOf), 0.75));
      const marks = row.cells.flatMap((art, at) =>
        lengthOf(art) > leastCut ? [{ cell: row.indices[at], runs: cutsOf(art).flat() }] : [],
      );
      const cells = marks.map(({ cell }) => cell);
      if (cells.length === 0) return [];
      const fix = {
        label: msg('fix.mirrorRow', { row: other.name }),
        safe: false,
        edit: mirrorRun(OPPOSITE_RUN[run]),
      };
      return [
        {
          severity: 'warning',
          message: msg('lint.sliced', whereIn(subject, cells)),
          cells,
          marks,
          fixes: [fix],
        },
      ];
    }),
});
