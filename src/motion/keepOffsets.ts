// Places frames that the artist has already lined up on their canvases, without undoing that work.
import { median } from 'es-toolkit';
import { CELL } from '../atlas/grid';
import type { Recipe } from '../atlas/project';
import { cropOnCanvas, type Figure } from '../cutout/figure';
import { groupBy } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import { bottomOf, centreXOf, shifted, unionOf } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import { scaleToFit, scalingWithin, type Scaling } from './fitScale';

export interface FigureRow {
  readonly figures: readonly Figure[];
  /** Its frames leave the ground on purpose. */
  readonly airborne: boolean;
}

/** Canvases of different sizes are taken to meet at the middle of their bottom edges. */
const onCanvas = ({ canvas }: Figure, rect: Rect): Rect => shifted(rect, -canvas.width / 2, -canvas.height);
const extentOf = (figures: readonly Figure[]): Rect =>
  unionOf(figures.map((figure) => onCanvas(figure, figure.shape.box)));

export const fillsCellExactly = ({ canvas }: Figure): boolean =>
  canvas.width === CELL.width && canvas.height === CELL.height;

/**
 * Cell-sized frames go in untouched. All others get one scale, no larger than `mostScale`, and each row
 * stands on the baseline.
 */
export function placeKeepingOffsets(
  rows: readonly FigureRow[],
  baselineY: number,
  mostScale = Infinity,
): Recipe[][] {
  const toFit = rows.map((row) => ({
    ...row,
    figures: row.figures.filter((figure) => !fillsCellExactly(figure)),
  }));
  const fitted = fitRows(
    toFit.filter((row) => row.figures.length > 0),
    baselineY,
    mostScale,
  );
  return rows.map((row) => row.figures.map((figure) => fitted.get(figure) ?? untouched(figure)));
}

export function untouched(figure: Figure): Recipe {
  const [{ name, art, block }, { x, y }] = [figure, cropOnCanvas(figure)];
  return {
    name,
    art,
    placement: { x, y, scale: 1, flipped: false, crisp: block !== null },
  };
}

function fitRows(rows: readonly FigureRow[], baselineY: number, mostScale: number): Map<Figure, Recipe> {
  const anchored = [...groupBy(rows, canvasKey).values()].flatMap(anchorRows);
  const fits = anchored.map(({ extent, anchor }) => {
    const width = 2 * Math.max(anchor.x - extent.x, extent.x + extent.width - anchor.x);
    return scaleToFit({ width, height: Math.max(extent.height, anchor.y - extent.y) }, baselineY);
  });
  const scaling = scalingWithin(
    Math.min(mostScale, ...fits),
    rows.flatMap((row) => row.figures),
  );

  return new Map(
    anchored.flatMap(({ figures, extent, anchor }) => {
      // A frame that dips far below the rest lifts its row, rather than run off the cell.
      const overhang = baselineY + (bottomOf(extent) - anchor.y) * scaling.scale - (CELL.height - 2);
      const footY =
        baselineY - Math.max(0, Math.ceil(Math.min(overhang, (bottomOf(extent) - anchor.y) * scaling.scale)));
      return figures.map((figure) => [figure, frameOf(figure, anchor, footY, scaling)] as const);
    }),
  );
}

/** Rows drawn on one size of canvas share their coordinates. */
function canvasKey(row: FigureRow): unknown {
  const sizes = new Set(row.figures.map(({ canvas }) => `${canvas.width}×${canvas.height}`));
  return sizes.size === 1 ? [...sizes][0] : row;
}

interface AnchoredRow extends FigureRow {
  readonly extent: Rect;
  /** The point of the canvas that goes where the guides cross. */
  readonly anchor: Point;
}

function anchorRows(rows: readonly FigureRow[]): AnchoredRow[] {
  const usualFeet = ({ figures }: FigureRow): number =>
    median(figures.map((figure) => bottomOf(extentOf([figure]))));
  const standing = rows.find((row) => !row.airborne);
  const x = centreXOf(extentOf(rows.flatMap((row) => row.figures)));
  return rows.map((row) => {
    const extent = extentOf(row.figures);
    // A row that never lands keeps its height above the ground of the others.
    const y = row.airborne
      ? Math.max(bottomOf(extent), standing ? usualFeet(standing) : -Infinity)
      : usualFeet(row);
    return { ...row, extent, anchor: { x, y } };
  });
}

function frameOf(figure: Figure, anchor: Point, footY: number, { scale, crisp }: Scaling): Recipe {
  const corner = onCanvas(figure, cropOnCanvas(figure));
  const settle = (value: number): number => (crisp ? Math.round(roundTo(value, 4)) : roundTo(value, 4));
  const x = settle(CELL.width / 2 + (corner.x - anchor.x) * scale);
  const y = settle(footY + (corner.y - anchor.y) * scale);
  return { name: figure.name, art: figure.art, placement: { x, y, scale, flipped: false, crisp } };
}
