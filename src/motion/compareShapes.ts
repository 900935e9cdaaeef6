import { median, range, sum } from 'es-toolkit';
import { spreadEvenly } from '../atlas/edits/cells';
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
