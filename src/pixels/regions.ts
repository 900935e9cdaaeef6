// Sets of pixels, as horizontal runs. Most work on them is then far cheaper than pixel by pixel.
// The loops here index runs rather than destructure them, which takes an engine several times as long to optimise.
import { clamp, range } from 'es-toolkit';
import { colourOf, type Colour } from './colour';
import { areaOf, bottomOf, encloses, inset, intersection, rightOf } from './geometry';
import { withKernels, type Workbench } from './kernels';
import { VISIBLE_ALPHA, wholeOf, type Pixels, type Point, type Rect, type Size } from './pixels';

/** One byte a pixel, row by row. One is inside and zero outside. */
export interface Stencil extends Size {
  readonly data: Uint8Array;
}

/** The pixels of row `y` from `from` up to, but not including, `to`. */
export type Run = readonly [y: number, from: number, to: number];

export interface Region {
  readonly runs: readonly Run[];
  readonly area: number;
  readonly box: Rect;
}

export function createStencil({ width, height }: Size): Stencil {
  return { width, height, data: new Uint8Array(width * height) };
}

/** The stencil at an address. */
export const takeStencil = (bench: Workbench, at: number, size: Size): Stencil => ({
  width: size.width,
  height: size.height,
  data: bench.take(at, new Uint8Array(areaOf(size))),
});

export const visibleStencil = (pixels: Pixels, floor = VISIBLE_ALPHA): Stencil =>
  withKernels(({ markVisible }, bench) => {
    const at = bench.put(pixels.data);
    markVisible(at, areaOf(pixels), floor, at);
    return takeStencil(bench, at, pixels);
  });

/** The pixels whose bytes are from `least` to `most`. */
export const stencilWithin = (bytes: Stencil, least: number, most: number): Stencil =>
  withKernels(({ markWithin }, bench) => {
    const at = bench.put(bytes.data);
    markWithin(at, areaOf(bytes), least, most, at);
    return takeStencil(bench, at, bytes);
  });

export const inverted = (stencil: Stencil): Stencil => stencilWithin(stencil, 0, 0);

/** `origin` is where the stencil's top left corner lies among the runs. What falls outside it is skipped. */
export function stamp(
  { data, width, height }: Stencil,
  runs: readonly Run[],
  value = 1,
  origin: Point = { x: 0, y: 0 },
): void {
  const { x: left, y: top } = origin;
  for (let at = 0; at < runs.length; at++) {
    const run = runs[at];
    const row = run[0] - top;
    if (row >= 0 && row < height)
      data.fill(
        value,
        row * width + clamp(run[1] - left, 0, width),
        row * width + clamp(run[2] - left, 0, width),
      );
  }
}

/** The part of `runs` that lies in `area`, as a stencil of that area. */
export function stencilOf(runs: readonly Run[], area: Rect): Stencil {
  const stencil = createStencil(area);
  stamp(stencil, runs, 1, area);
  return stencil;
}

export function runsOf({ data, width, height }: Stencil, { x, y }: Point = { x: 0, y: 0 }): Run[] {
  const found = withKernels(({ findRuns }, bench) => {
    const [stencil, out] = [bench.put(data), bench.room(6 * (width + 1) * height)];
    return bench.take(out, new Int32Array(findRuns(stencil, width, height, out)));
  });
  const runs: Run[] = [];
  for (let at = 0; at < found.length; at += 3)
    runs.push([found[at] + y, found[at + 1] + x, found[at + 2] + x]);
  return runs;
}

export function runsOfRect({ x, y, width, height }: Rect): Run[] {
  return range(y, y + height).map((row) => [row, x, x + width]);
}

export function clipRuns(runs: readonly Run[], area: Rect): Run[] {
  const [left, top, right, bottom] = [area.x, area.y, rightOf(area), bottomOf(area)];
  return runs
    .filter((run) => run[0] >= top && run[0] < bottom && run[2] > left && run[1] < right)
    .map((run) => [run[0], Math.max(run[1], left), Math.min(run[2], right)]);
}

export const areaOfRuns = (runs: readonly Run[]): number =>
  runs.reduce((area, [, from, to]) => area + to - from, 0);

/** `runs` must not be empty. */
export function regionOf(runs: readonly Run[]): Region {
  let top = runs[0][0];
  let left = runs[0][1];
  let right = left;
  let bottom = top;
  let area = 0;
  for (let at = 0; at < runs.length; at++) {
    const run = runs[at];
    left = Math.min(left, run[1]);
    right = Math.max(right, run[2]);
    top = Math.min(top, run[0]);
    bottom = Math.max(bottom, run[0] + 1);
    area += run[2] - run[1];
  }
  return { runs, area, box: { x: left, y: top, width: right - left, height: bottom - top } };
}

/** The connected parts of `runs`, which must be in reading order. With `corners`, diagonal neighbours connect. */
export function connectedRegions(runs: readonly Run[], joinAt: 'corners' | 'sides' = 'corners'): Region[] {
  const slack = joinAt === 'corners' ? 1 : 0;
  const parents = new Int32Array(runs.length);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  let above = 0;
  for (let at = 0; at < runs.length; at++) {
    const run = runs[at];
    const before = run[0] - 1;
    parents[at] = at;
    while (runs[above][0] < before || (runs[above][0] === before && runs[above][2] + slack <= run[1]))
      above++;
    for (let other = above; runs[other][0] === before && runs[other][1] < run[2] + slack; other++)
      parents[rootOf(at)] = rootOf(other);
  }
  // By the root of each, its place among the parts, counted from 1.
  const [places, parts] = [new Int32Array(runs.length), [] as Run[][]];
  for (let at = 0; at < runs.length; at++) parts[(places[rootOf(at)] ||= parts.push([])) - 1].push(runs[at]);
  return parts.map(regionOf);
}

export function forEachPixel(runs: readonly Run[], width: number, visit: (pixel: number) => void): void {
  runs.forEach((run) => {
    for (let at = run[0] * width + run[1]; at < run[0] * width + run[2]; at++) visit(at);
  });
}

export function pixelsIn(runs: readonly Run[], width: number): number[] {
  const all: number[] = [];
  forEachPixel(runs, width, (pixel) => all.push(pixel));
  return all;
}

export function touchesEdge({ box }: Region, size: Size): boolean {
  return !encloses(inset(wholeOf(size), 1), box);
}

/** Leaves at the address that it returns, for each pixel, the steps to the nearest one inside the stencil, or outside it. */
export function measureSteps(
  { data, width, height }: Stencil,
  to: 'inside' | 'outside',
  bench: Workbench,
): number {
  const steps = bench.put(data);
  bench.run(({ distances }) =>
    distances(steps, width, height, to === 'outside', bench.room((width + 32) * (height + 2))),
  );
  return steps;
}

/** For each pixel, the steps (diagonals too) to the nearest one inside the stencil, up to 255. */
export const distancesTo = (stencil: Stencil): Uint8Array =>
  withKernels((_, bench) => takeStencil(bench, measureSteps(stencil, 'inside', bench), stencil).data);

/** `runs`, fatter by `by` pixels on every side. The result may overlap itself. */
export function grownRuns(runs: readonly Run[], by: number): Run[] {
  return runs.flatMap(([y, from, to]) =>
    range(y - by, y + by + 1).map((row): Run => [row, from - by, to + by]),
  );
}

/** Of more than `most` pixels, an even choice. */
export function coloursUnder({ runs, area }: Region, pixels: Pixels, most = area): Colour[] {
  const [colours, step] = [[] as Colour[], Math.max(1, Math.ceil(area / most))];
  let seen = 0;
  forEachPixel(runs, pixels.width, (pixel) => seen++ % step === 0 && colours.push(colourOf(pixels, pixel)));
  return colours;
}

export function areTouching(a: Region, b: Region): boolean {
  const shared = intersection(inset(a.box, -1), inset(b.box, -1));
  if (!shared) return false;
  const { data } = stencilOf(grownRuns(clipRuns(a.runs, shared), 1), shared);
  return stencilOf(clipRuns(b.runs, shared), shared).data.some((isInside, pixel) => isInside && data[pixel]);
}
