import { chunk, range } from 'es-toolkit';
import { colourDistance, colourOf } from './colour';
import { areaOf, bottomOf, contains, cornersOf, rectAround, rightOf } from './geometry';
import { withKernels } from './kernels';
import { VISIBLE_ALPHA, wholeOf, type Pixels, type Point, type Rect, type Size } from './pixels';
import {
  connectedRegions,
  createStencil,
  inverted,
  measureSteps,
  regionOf,
  runsOf,
  stamp,
  stencilOf,
  takeStencil,
  touchesEdge,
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
  return withKernels(({ markWithin }, bench) => {
    const steps = measureSteps(stencil, by >= 0 ? 'inside' : 'outside', bench);
    const reach = Math.min(255, Math.floor(Math.abs(by)));
    markWithin(steps, areaOf(stencil), 0, reach, steps);
    if (by < 0) markWithin(steps, areaOf(stencil), 0, 0, steps);
    return takeStencil(bench, steps, stencil);
  });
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
  for (let at = 0; at < runs.length; at++)
    for (
      let pixel = runs[at][0] * width + runs[at][1], end = pixel + runs[at][2] - runs[at][1];
      pixel < end;
      pixel++
    )
      total += data[pixel];
  return total;
}

/** The pixels that `runs` cover once `forth` has moved them. `back` is its opposite. */
export function mappedRuns(
  runs: readonly Run[],
  forth: (point: Point) => Point,
  back: (point: Point) => Point,
): Run[] {
  if (runs.length === 0) return [];
  const { box } = regionOf(runs);
  const from = stencilOf(runs, box);
  // The mapping may bend, so the corners of the box would not bound it.
  const area = rectAround(
    runs.flatMap(([y, left, right]) => cornersOf({ x: left, y, width: right - left, height: 1 })).map(forth),
  );
  const isCovered = (pixel: number): boolean => {
    const point = back({
      x: area.x + (pixel % area.width) + 0.5,
      y: area.y + Math.floor(pixel / area.width) + 0.5,
    });
    return (
      contains(box, point) &&
      from.data[Math.floor(point.y - box.y) * box.width + Math.floor(point.x - box.x)] === 1
    );
  };
  return runsOf(stencilWhere(area, isCovered), area);
}

/** The pixels whose centres lie inside a closed path. */
export function runsInside(path: readonly Point[]): Run[] {
  const area = rectAround(path);
  return range(area.y, bottomOf(area)).flatMap((y) => {
    const crossings = path.flatMap((to, at) => {
      const from = path.at(at - 1) ?? to;
      const share = (y + 0.5 - from.y) / (to.y - from.y);
      return from.y <= y + 0.5 === to.y <= y + 0.5 ? [] : [Math.round(from.x + share * (to.x - from.x))];
    });
    return chunk(
      crossings.sort((a, b) => a - b),
      2,
    ).flatMap(([from, to]): Run[] => (from < to ? [[y, from, to]] : []));
  });
}

/** The area round `seed` whose pixels are within `tolerance` of its own, in RGB. Clear pixels are alike, and unlike any others. */
export function runsLike(pixels: Pixels, seed: Point, tolerance: number): Run[] {
  if (!contains(wholeOf(pixels), seed)) return [];
  const start = Math.floor(seed.y) * pixels.width + Math.floor(seed.x);
  const isClear = (pixel: number): boolean => pixels.data[4 * pixel + 3] <= VISIBLE_ALPHA;
  const colour = colourOf(pixels, start);
  const alike = stencilWhere(pixels, (pixel) =>
    isClear(start) || isClear(pixel)
      ? isClear(start) === isClear(pixel)
      : colourDistance(colourOf(pixels, pixel), colour) <= tolerance,
  );
  return [...(regionAt(regionsIn(alike, 'sides'), seed)?.runs ?? [])];
}

export const regionAt = (regions: readonly Region[], { x, y }: Point): Region | undefined =>
  regions.find(({ runs }) => runs.some(([row, from, to]) => row === Math.floor(y) && from <= x && x < to));

export function withoutHoles(stencil: Stencil): Stencil {
  const whole = { ...stencil, data: stencil.data.slice() };
  for (const hole of regionsIn(inverted(stencil), 'sides'))
    if (!touchesEdge(hole, stencil)) stamp(whole, hole.runs);
  return whole;
}
