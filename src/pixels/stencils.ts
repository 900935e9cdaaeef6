import { bottomOf, rightOf } from './geometry';
import type { Rect, Size } from './pixels';
import {
  connectedRegions,
  createStencil,
  distancesTo,
  forEachPixel,
  inverted,
  runsOf,
  type Region,
  type Run,
  type Stencil,
} from './regions';

/** A part of a stencil, or of any other picture with one byte a pixel. Beyond its edges is zero. */
export function cropBytes({ data, width, height }: Stencil, area: Rect): Stencil {
  const part = createStencil(area);
  const [from, to] = [Math.max(0, area.x), Math.min(width, rightOf(area))];
  for (let y = Math.max(0, area.y); y < Math.min(height, bottomOf(area)) && from < to; y++)
    part.data.set(data.subarray(y * width + from, y * width + to), (y - area.y) * area.width + from - area.x);
  return part;
}

export const shiftedRuns = (runs: readonly Run[], dx: number, dy: number): Run[] =>
  runs.map(([y, from, to]) => [y + dy, from + dx, to + dx]);

export function stencilWhere({ width, height }: Size, isInside: (pixel: number) => boolean): Stencil {
  const stencil = createStencil({ width, height });
  for (let pixel = 0; pixel < stencil.data.length; pixel++) if (isInside(pixel)) stencil.data[pixel] = 1;
  return stencil;
}

/** Larger by `by` pixels on every side, or smaller if that is negative. */
export function grown(stencil: Stencil, by: number): Stencil {
  const steps = distancesTo(by >= 0 ? stencil : inverted(stencil));
  return stencilWhere(stencil, (pixel) => (by >= 0 ? steps[pixel] <= by : steps[pixel] > -by));
}

/** Without the parts that are no more than twice `radius` thick. */
export const opened = (stencil: Stencil, radius: number): Stencil => grown(grown(stencil, -radius), radius);

export const regionsIn = (stencil: Stencil, joinAt?: 'corners' | 'sides'): Region[] =>
  connectedRegions(runsOf(stencil), joinAt);

/** The total of a plane's values under these runs. For a stencil, how many of them it covers. */
export function countIn(
  runs: readonly Run[],
  { data, width }: Size & { readonly data: ArrayLike<number> },
): number {
  let total = 0;
  forEachPixel(runs, width, (pixel) => (total += data[pixel]));
  return total;
}
