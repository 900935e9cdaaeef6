// A strip that was cut into equal slots leaves parts of each pose in its neighbours' frames.
import { maxBy, minBy, range, uniq } from 'es-toolkit';
import { CELL } from '../atlas/grid';
import { piecesOf } from '../atlas/pieces';
import type { RenderedCell } from '../atlas/renderedCell';
import { present, shareOf } from '../helpers/lists';
import { bottomOf, rightOf } from '../pixels/geometry';
import type { Rect } from '../pixels/pixels';
import { clipRuns, connectedRegions, type Region } from '../pixels/regions';
import { perCell, perRow } from './remember';

const SLIVER = {
  /** hatch-pet leaves this margin, so a piece that was cut at its slot's edge ends up this close to the cell's. */
  edgePx: 6,
  mostThicknessPx: 20,
  leastLengthPx: 9,
  /** Of a piece's rows, the share that must end on a line for that side to be straight. */
  straight: 0.7,
  /** Of the body's area. */
  mostShare: 1 / 8,
  /** A piece that touches the body is told from a limb by a neck of at most this share of its cut side. */
  mostNeck: 0.5,
};

type Side = -1 | 1;
const SIDES: readonly Side[] = [-1, 1];

const endOf = (box: Rect, side: Side): number => (side < 0 ? box.x : rightOf(box) - 1);
const columnAt = (x: number): Rect => ({ x, y: -CELL.height, width: 1, height: 3 * CELL.height });
const rowsAt = ({ runs }: Region, x: number): number[] =>
  runs.filter((run) => run[1] <= x && x < run[2]).map((run) => run[0]);
const straightness = (piece: Region, side: Side): number =>
  rowsAt(piece, endOf(piece.box, side)).length / piece.box.height;

function loosePieces(cell: RenderedCell): Region[] {
  const [body, ...others] = piecesOf(cell);
  return others.filter(({ area }) => area <= SLIVER.mostShare * body.area);
}

/** At the cell's edge, anything thin and straight. */
export const edgeSliversOf = perCell((cell): Region[] =>
  loosePieces(cell).filter((piece) => {
    const { box } = piece;
    const isLevel = box.height <= 6 && box.width >= 3 * box.height + SLIVER.leastLengthPx;
    if (isLevel) return box.y <= 1 || bottomOf(box) >= CELL.height - 1;
    const isUpright =
      box.width <= SLIVER.mostThicknessPx && box.height >= Math.max(SLIVER.leastLengthPx, 1.5 * box.width);
    const marginPx = Math.min(box.x, CELL.width - rightOf(box));
    // Straight on both sides, it is a drawn stroke, unless it lies right at the edge.
    const straightSides = SIDES.filter((side) => straightness(piece, side) >= SLIVER.straight).length;
    return isUpright && marginPx <= [0, SLIVER.edgePx, SLIVER.edgePx / 2][straightSides];
  }),
);

/** Straight on the outside only, as a knife leaves it. A drawn stroke is straight on both sides. */
function isCutOff(piece: Region, side: Side): boolean {
  const outer = straightness(piece, side);
  const isLong = piece.box.height >= SLIVER.leastLengthPx;
  return (
    piece.box.height >= 5 &&
    outer >= (isLong ? SLIVER.straight : 1) &&
    straightness(piece, -side as Side) <= outer - 0.3
  );
}

/** The part of the body that is cut off at `lineX`, if it hangs on by no more than a neck. */
function lobeOf(body: Region, lineX: number, side: Side): Region | undefined {
  const bandOf = (width: number): Rect => ({ ...columnAt(side < 0 ? lineX : lineX - width + 1), width });
  const near = clipRuns(body.runs, bandOf(SLIVER.mostThicknessPx));
  const lobes = range(3, SLIVER.mostThicknessPx).flatMap((width) => {
    const lobe = maxBy(connectedRegions(clipRuns(near, bandOf(width))), (each) => rowsAt(each, lineX).length);
    return lobe?.box.width === width ? [{ lobe, neck: straightness(lobe, -side as Side) }] : [];
  });
  const { lobe, neck = 1 } =
    minBy(
      lobes.filter((each) => isCutOff(each.lobe, side)),
      (each) => each.neck,
    ) ?? {};
  return lobe && lobe.box.height >= SLIVER.leastLengthPx && neck <= SLIVER.mostNeck ? lobe : undefined;
}

/** What lies on the line where the frame was cut from `neighbour`, whose own body must show the cut too. */
function piecesFrom(neighbour: RenderedCell | undefined, cell: RenderedCell, side: Side): Region[] {
  if (!cell.box || !neighbour?.box) return [];
  const lineX = endOf(cell.box, side);
  const [[body], [otherBody]] = [piecesOf(cell), piecesOf(neighbour)];
  const wound = rowsAt(otherBody, endOf(neighbour.box, -side as Side));
  const onLine = loosePieces(cell).filter(({ box }) => Math.abs(endOf(box, side) - lineX) <= 1);
  const isFacingWound = (lobe: Region): boolean =>
    shareOf(rowsAt(lobe, lineX), (y) => wound.includes(y)) >= 0.5;
  const canBeLobe =
    wound.length >= SLIVER.leastLengthPx && rowsAt(body, lineX).length >= SLIVER.leastLengthPx;
  const lobes = present([canBeLobe && lobeOf(body, lineX, side)]).filter(isFacingWound);
  const isKnifed = onLine.some(
    (piece) =>
      edgeSliversOf(cell).includes(piece) ||
      (isCutOff(piece, side) &&
        wound.length >= 0.5 * piece.box.height &&
        (piece.box.height >= SLIVER.leastLengthPx || isFacingWound(piece))),
  );
  return isKnifed || lobes.length > 0 ? [...onLine, ...lobes] : [];
}

/** For each frame of a row, the pieces that are a neighbour's. */
export const sliversIn = perRow((cells): Region[][] =>
  cells.map((cell, at) =>
    uniq([...edgeSliversOf(cell), ...SIDES.flatMap((side) => piecesFrom(cells[at + side], cell, side))]),
  ),
);
