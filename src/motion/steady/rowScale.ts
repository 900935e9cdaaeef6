// Strips are drawn at different sizes. The square root of area tells size far better than height does.
import { clamp, median } from 'es-toolkit';
import { sizeOf } from '../../cutout/shape';
import { leastBy } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { matchShapes, mostTypical } from '../compareShapes';
import { playedShapes, type PoseRow } from './poses';

/** Outlines that overlap this much are the same stance, and at the second figure nearly the same drawing. */
const LIKENESS = { stance: 0.8, drawing: 0.9 };
/** How far one pose may overrule the row's median area: a little, or a lot if it is plainly idle's twin. */
const MOST_OVERRULE = { stance: 1.07, drawing: 1.3 };

/** A clip's pose that differs from idle's by more than this factor was drawn at another size. */
const LEAST_CLIP_RESCALE = 1.18;

/** Idle pixels per pixel of the row. With `isOneScale`, as for pixel art, the rows are taken to be drawn alike. */
export function scaleToIdle(row: PoseRow, idle: PoseRow, isOneScale = false): number {
  if (row === idle || (isOneScale && !row.isRegistered)) return 1;
  const [shapes, models] = [playedShapes(row), playedShapes(idle)];
  const model = mostTypical(models);
  const byMedian = Math.sqrt(median(models.map(({ area }) => area)) / median(shapes.map(({ area }) => area)));
  const matches = shapes.map((shape) => ({ shape, likeness: matchShapes(shape, model).likeness }));
  const best = leastBy(matches, ({ likeness }) => -likeness);
  const byLikest = sizeOf(model) / sizeOf(best.shape);

  const maySlump = row.action === 'failed' || row.isExtra;
  let scale = byMedian;
  if (maySlump) {
    // A slumped pose covers less, so the fullest one is the nearest to the truth.
    scale = best.likeness >= LIKENESS.stance ? byLikest : sizeOf(model) / greatest(shapes.map(sizeOf));
  } else if (best.likeness >= LIKENESS.stance) {
    const most = MOST_OVERRULE[best.likeness >= LIKENESS.drawing ? 'drawing' : 'stance'];
    scale = clamp(byLikest, byMedian / most, byMedian * most);
  }
  const isSameDrawing = row.drawnWith !== undefined && row.drawnWith === idle.drawnWith;
  // Clips on one canvas are one drawing, however their poses differ, unless one stance plainly shows at two sizes.
  if ((isSameDrawing || isOneScale) && row.isRegistered)
    return best.likeness >= LIKENESS.stance && Math.abs(Math.log(byLikest)) > Math.log(LEAST_CLIP_RESCALE)
      ? byLikest
      : 1;
  const slack = maySlump ? 1.25 : MOST_OVERRULE.stance;
  const isNearOne = (value: number): boolean => value < slack && value > 1 / slack;
  return isSameDrawing && isNearOne(maySlump ? scale : byMedian) ? 1 : scale;
}
