// What placement needs to know of a pose: how big its body is, where it stands, and its outline.
import { median, range, sum } from 'es-toolkit';
import { fittedRect, type Fit } from '../atlas/fit';
import { piecesOf } from '../atlas/pieces';
import { bareOf, type RenderedCell } from '../atlas/renderedCell';
import { groupBy } from '../helpers/lists';
import { greatest, smallest } from '../helpers/numbers';
import { bottomOf, unionOf } from '../pixels/geometry';
import { totalAlpha, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { connectedRegions, regionOf, runsOf, visibleStencil } from '../pixels/regions';

export const SHAPE_BANDS = 48;

export interface Shape {
  /** Around all that is visible. */
  readonly box: Rect;
  /** Pixels' worth of opacity, detached props included. */
  readonly area: number;
  /** The largest piece, with any others of nearly its size. */
  readonly body: Rect;
  readonly bodyArea: number;
  /** Of the body's mass. */
  readonly centreX: number;
  /** The body's left and right edges, at even steps from its feet up. */
  readonly bands: readonly (readonly [left: number, right: number])[];
}

/** Null when nothing is visible. `origin` is where the top left corner of `pixels` lies. */
export function shapeOf(
  pixels: Pixels,
  origin: Point,
  pieces = connectedRegions(runsOf(visibleStencil(pixels), origin)),
): Shape | null {
  if (pieces.length === 0) return null;
  const largest = greatest(pieces.map(({ area }) => area));
  const body = regionOf(pieces.filter(({ area }) => area >= 0.5 * largest).flatMap((piece) => piece.runs));
  const whole = { box: unionOf(pieces.map(({ box }) => box)), area: sum(pieces.map(({ area }) => area)) };

  const byRow = groupBy(body.runs, ([y]) => y);
  const centreX = sum(body.runs.map(([, from, to]) => ((to - from) * (from + to)) / 2)) / body.area;
  const bands = range(SHAPE_BANDS).map((band) => {
    const row = byRow.get(Math.floor(bottomOf(body.box) - ((band + 0.5) * body.box.height) / SHAPE_BANDS));
    return row
      ? ([smallest(row.map((run) => run[1])), greatest(row.map((run) => run[2]))] as const)
      : ([centreX, centreX] as const);
  });
  const area = totalAlpha(pixels) / 255;
  return {
    box: whole.box,
    area,
    body: body.box,
    bodyArea: (area * body.area) / whole.area,

    centreX,
    bands,
  };
}

const shapes = new WeakMap<RenderedCell, Shape | null>();

/** In cell pixels, including art beyond the cell's edges. An outline or a hat is no part of it. */
export function shapeOfCell(styled: RenderedCell | null | undefined): Shape | null {
  const cell = styled && bareOf(styled);
  if (cell && !shapes.has(cell)) shapes.set(cell, shapeOf(cell.sprite, cell.spriteAt, piecesOf(cell)));
  return (cell && shapes.get(cell)) ?? null;
}

export const sizeOf = (shape: Shape): number => Math.sqrt(shape.bodyArea);

/** The middle of the lowest part of the outline. */
export const footingOf = ({ bands }: Shape): number =>
  median(bands.slice(1, 6).map(([left, right]) => (left + right) / 2));

/** Soles whose widths differ by less than this share of the body's size are the same soles. */
const SAME_SOLES = 0.05;

/** How far to the right what touches the ground has moved. Undefined if it is not the same, as when a foot is lifted. */
export function stepOfSoles(from: Shape, to: Shape): number | undefined {
  const steps = range(1, 5)
    .map((band) => [0, 1].map((end) => to.bands[band][end] - from.bands[band][end]))
    .filter(([left, right]) => Math.abs(right - left) <= SAME_SOLES * sizeOf(from));
  return steps.length >= 2 ? median(steps.flat()) : undefined;
}

/** The shape as it is once scaled and moved. */
export function fittedShape(shape: Shape, fit: Fit): Shape {
  const { scale, x } = fit;
  return {
    box: fittedRect(fit, shape.box),
    body: fittedRect(fit, shape.body),
    area: shape.area * scale ** 2,
    bodyArea: shape.bodyArea * scale ** 2,

    centreX: shape.centreX * scale + x,
    bands: shape.bands.map(([left, right]) => [left * scale + x, right * scale + x]),
  };
}
