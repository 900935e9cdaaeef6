import { median, range, sum } from 'es-toolkit';
import { spreadEvenly } from '../atlas/edits/cells';
import { CELL } from '../atlas/grid';
import { SHAPE_BANDS, sizeOf, type Shape } from '../cutout/shape';
import { leastBy } from '../helpers/lists';

interface Match {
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
    range(SHAPE_BANDS).map(
      (band) =>
        bands[Math.floor(((band + 0.5) * height) / (body.height * factor))]?.map(
          (x) => (x - centreX) * factor,
        ) ?? [0, 0],
    );
  const [moving, fixed] = [edgesAt(shape, scale), edgesAt(model, 1)];
  const total = sum([...moving, ...fixed].map(([left, right]) => right - left));
  const overlapAt = (shift: number): number => {
    let overlap = 0;
    for (let band = 0; band < SHAPE_BANDS; band++)
      overlap += Math.max(
        0,
        Math.min(moving[band][1] + shift, fixed[band][1]) - Math.max(moving[band][0] + shift, fixed[band][0]),
      );
    return overlap;
  };
  const shifts = range(-80, 81).map((step) => (step * sizeOf(model)) / 320);
  // Among shifts that cover as well, the centres of mass decide.
  const shift = leastBy(shifts, (each) => 0.06 * SHAPE_BANDS * Math.abs(each) - overlapAt(each));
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
    excess((each) => each.grain ?? 1),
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
