import type { Stroke } from '../atlas/project';
import { strokeRuns } from '../atlas/touches';
import { inset, intersection, rectAround } from '../pixels/geometry';
import { crop, wholeOf, type Pixels } from '../pixels/pixels';
import { createStencil, runsOf, stamp, type Run } from '../pixels/regions';
import { stencilWhere } from '../pixels/stencils';
import { contest, OPEN } from './contest';

/** A stroke is sure within the first share of its radius, and looks for an edge as far as the second. */
const SNAP = { core: 0.35, reach: 2 };

const [STROKE, REST] = [1, 2];

/** The pixels that a stroke means: it stops at an edge that it has strayed over, and runs on to one that it fell short of. */
export function snappedStroke(picture: Pixels, { path, radius }: Stroke): Run[] {
  const area =
    path.length > 0 &&
    intersection(inset(rectAround(path), -Math.ceil(SNAP.reach * radius) - 2), wholeOf(picture));
  if (!area) return [];
  const labels = createStencil(area);
  labels.data.fill(REST);
  stamp(labels, strokeRuns(path, SNAP.reach * radius), OPEN, area);
  stamp(labels, strokeRuns(path, SNAP.core * radius), STROKE, area);
  contest(crop(picture, area), labels.data);
  return runsOf(
    stencilWhere(area, (pixel) => labels.data[pixel] === STROKE),
    area,
  );
}
