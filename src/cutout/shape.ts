// What placement needs to know of a pose: how big its body is, where it stands, and its outline.
import type { RenderedCell } from '../atlas/compositor';
import { spreadEvenly } from '../atlas/edits/cells';
import { CELL } from '../atlas/grid';
import { piecesOf } from '../atlas/pieces';
import { bottomOf, unionOf } from '../pixels/geometry';
import { groupBy, leastBy } from '../pixels/lists';
import { greatest, median, range, smallest, sum } from '../pixels/numbers';
import type { Pixels, Point, Rect } from '../pixels/pixels';
import { connectedRegions, regionOf, runsOf, visibleStencil } from '../pixels/regions';

const BANDS = 48;

export interface Shape {
  /** Around all that is visible. */
  readonly box: Rect;
  /** Pixels' worth of opacity, detached props included. */
  readonly area: number;
  /** The largest piece, with any others of nearly its size. */
  readonly body: Rect;
  readonly bodyArea: number;
  /** Area per unit of contrast. It grows with the scale of a drawing, whatever the pose. */
  readonly grain: number;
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
  const { opacity, contrast } = totalsOf(pixels);

  const byRow = groupBy(body.runs, ([y]) => y);
  const centreX = sum(body.runs.map(([, from, to]) => ((to - from) * (from + to)) / 2)) / body.area;
  const bands = range(BANDS).map((band) => {
    const row = byRow.get(Math.floor(bottomOf(body.box) - ((band + 0.5) * body.box.height) / BANDS));
    return row
      ? ([smallest(row.map((run) => run[1])), greatest(row.map((run) => run[2]))] as const)
      : ([centreX, centreX] as const);
  });
  const area = opacity / 255;
  return {
    box: whole.box,
    area,
    body: body.box,
    bodyArea: (area * body.area) / whole.area,
    grain: opacity / (contrast || 1),
    centreX,
    bands,
  };
}

function totalsOf({ data, width, height }: Pixels): { opacity: number; contrast: number } {
  const above = new Float32Array(width);
  let [opacity, contrast] = [0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    let before = 0;
    for (let x = 0; x < width; x++, at += 4) {
      // Lifted, so that black art stands out from nothing.
      const light = (data[at] + data[at + 1] + data[at + 2] + 200) * data[at + 3];
      if (light !== before || light !== above[x])
        contrast += Math.sqrt((light - before) ** 2 + (light - above[x]) ** 2);
      opacity += data[at + 3];
      before = above[x] = light;
    }
  }
  return { opacity, contrast };
}

const shapes = new WeakMap<RenderedCell, Shape | null>();

/** In cell pixels, including art beyond the cell's edges. */
export function shapeOfCell(cell: RenderedCell | null | undefined): Shape | null {
  if (cell && !shapes.has(cell)) shapes.set(cell, shapeOf(cell.sprite, cell.spriteAt, piecesOf(cell)));
  return (cell && shapes.get(cell)) ?? null;
}

export const sizeOf = (shape: Shape): number => Math.sqrt(shape.bodyArea);

export interface Match {
  /** The point of the shape that lies under the model's `centreX`. */
  readonly x: number;
  /** The overlap of their outlines, from 0 to 1. */
  readonly likeness: number;
}

/**
 * Slides `shape` along the ground to where it best covers `model`. `scale` is model pixels per shape pixel.
 * An arm that only one of them raises covers nothing wherever it is, so it has no say.
 */
export function matchShapes(shape: Shape, model: Shape, scale = sizeOf(model) / sizeOf(shape)): Match {
  const height = Math.max(model.body.height, shape.body.height * scale);
  const edgesAt = ({ bands, body, centreX }: Shape, factor: number): number[][] =>
    range(BANDS).map(
      (band) =>
        bands[Math.floor(((band + 0.5) * height) / (body.height * factor))]?.map(
          (x) => (x - centreX) * factor,
        ) ?? [0, 0],
    );
  const [moving, fixed] = [edgesAt(shape, scale), edgesAt(model, 1)];
  const total = sum([...moving, ...fixed].map(([left, right]) => right - left));
  const overlapAt = (shift: number): number => {
    let overlap = 0;
    for (let band = 0; band < BANDS; band++)
      overlap += Math.max(
        0,
        Math.min(moving[band][1] + shift, fixed[band][1]) - Math.max(moving[band][0] + shift, fixed[band][0]),
      );
    return overlap;
  };
  const shifts = range(161, -80).map((step) => (step * sizeOf(model)) / 320);
  // Among shifts that cover as well, the centres of mass decide.
  const shift = leastBy(shifts, (each) => 0.06 * BANDS * Math.abs(each) - overlapAt(each));
  return { x: shape.centreX - shift / scale, likeness: overlapAt(shift) / (total - overlapAt(shift) || 1) };
}

/** The shape that is most like the others. */
export function mostTypical(all: readonly Shape[]): Shape {
  const some = spreadEvenly(all.length, Math.min(all.length, 8)).map((at) => all[at]);
  const [height, width, size] = [
    median(some.map(({ body }) => body.height)),
    median(some.map(({ body }) => body.width)),
    median(some.map(sizeOf)),
  ];
  return leastBy(
    some,
    (shape) =>
      Math.abs(shape.body.height - height) +
      Math.abs(shape.body.width - width) +
      2 * Math.abs(sizeOf(shape) - size),
  );
}

/** The shape as it is once scaled and moved. */
export function fittedShape(shape: Shape, { scale, x, y }: Point & { scale: number }): Shape {
  const rect = (from: Rect): Rect => ({
    x: from.x * scale + x,
    y: from.y * scale + y,
    width: from.width * scale,
    height: from.height * scale,
  });
  return {
    box: rect(shape.box),
    body: rect(shape.body),
    area: shape.area * scale ** 2,
    bodyArea: shape.bodyArea * scale ** 2,
    grain: shape.grain * scale,
    centreX: shape.centreX * scale + x,
    bands: shape.bands.map(([left, right]) => [left * scale + x, right * scale + x]),
  };
}

/**
 * How much larger than its row a pose is drawn. A new pose changes its area too, so that alone is not
 * believed: height and width must agree, or else the coarseness of its detail.
 */
export function swellOf(shape: Shape, row: readonly Shape[]): number {
  const excess = (measure: (each: Shape) => number): number => measure(shape) / median(row.map(measure)) - 1;
  const size = excess(sizeOf);
  const [height, width, grain] = [
    excess(({ body }) => body.height),
    excess(({ body }) => body.width),
    excess((each) => each.grain),
  ].map((each) => each / size);
  const isUniform = Math.min(height, width) > 0.5 && Math.max(height, width) < 1.6;
  // Poses that were each fitted to their cell share its height or width, whatever their scale.
  const isFitted = row.some(({ box }) => box.width >= 0.93 * CELL.width || box.height >= 0.93 * CELL.height);
  const isCoarser =
    grain > 0.55 &&
    Math.min(height, width) > (isFitted ? -0.3 : 0.2) &&
    matchShapes(shape, mostTypical(row)).likeness >= 0.74;
  return isUniform || isCoarser ? 1 + size : 1;
}
