// Which of a pet's poses is the one to make the rest from: upright, facing us, with no prop, and like its other poses.
import { sizeOf } from '../cutout/shape';
import { quantile } from '../helpers/numbers';
import { matchShapes, mostTypical } from './compareShapes';
import { facingOf } from './facing';
import type { Appearance } from './resemblance';

const WEIGHTS = { upright: 3, propless: 4, frontal: 0.2, usual: 1 };

/** For each pose. The higher, the plainer. */
export function plainnessOf(poses: readonly Appearance[]): number[] {
  const statures = poses.map(({ shape }) => shape.body.height / sizeOf(shape));
  const model = mostTypical(poses.map(({ shape }) => shape));
  // A pose that hangs or stretches is taller than one that stands.
  const standing = quantile(statures, 0.75);
  return poses.map(
    ({ shape, pixels }, at) =>
      WEIGHTS.upright * Math.min(1, statures[at] / standing) +
      (WEIGHTS.propless * shape.bodyArea) / shape.area -
      WEIGHTS.frontal * Math.abs(facingOf([pixels])) +
      WEIGHTS.usual * matchShapes(shape, model).likeness,
  );
}
