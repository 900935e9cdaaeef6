// Sets of pixels, as horizontal runs. Most work on them is then far cheaper than pixel by pixel.
// The loops here index runs rather than destructure them, which takes an engine several times as long to optimise.
import { clamp, range } from 'es-toolkit';
import { groupBy } from '../helpers/lists';
import { colourOf, type Colour } from './colour';
import { bottomOf, encloses, inset, intersection, rightOf } from './geometry';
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

export function visibleStencil(pixels: Pixels, floor = VISIBLE_ALPHA): Stencil {
  const stencil = createStencil(pixels);
  const [from, to] = [pixels.data, stencil.data];
  for (let at = 0; at < to.length; at++) if (from[at * 4 + 3] > floor) to[at] = 1;
  return stencil;
}

export function inverted(stencil: Stencil): Stencil {
  const inverse = createStencil(stencil);
  inverse.data.fill(1);
  stamp(inverse, runsOf(stencil), 0);
  return inverse;
}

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

export function runsOf({ data, width, height }: Stencil, origin: Point = { x: 0, y: 0 }): Run[] {
  const runs: Run[] = [];
  const { x, y } = origin;
  for (let row = 0; row < height; row++)
    addRuns(runs, data.subarray(row * width, (row + 1) * width), y + row, x);
  return runs;
}

function addRuns(runs: Run[], row: Uint8Array, y: number, left: number): void {
  for (let from = row.indexOf(1); from >= 0;) {
    const end = row.indexOf(0, from);
    runs.push([y, from + left, (end < 0 ? row.length : end) + left]);
    from = end < 0 ? -1 : row.indexOf(1, end);
  }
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

/** `runs` must not be empty. */
export const areaOfRuns = (runs: readonly Run[]): number =>
  runs.reduce((area, [, from, to]) => area + to - from, 0);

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
  const parents = Int32Array.from(runs, (_, at) => at);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  let above = 0;
  runs.forEach(({ 0: y, 1: from, 2: to }, at) => {
    while (runs[above][0] < y - 1 || (runs[above][0] === y - 1 && runs[above][2] + slack <= from)) above++;
    for (let other = above; runs[other][0] === y - 1 && runs[other][1] < to + slack; other++) {
      parents[rootOf(at)] = rootOf(other);
    }
  });
  return [...groupBy(runs.keys(), rootOf).values()].map((members) => regionOf(members.map((at) => runs[at])));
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

const FAR = 255;

/** For each pixel, the steps (diagonals too) to the nearest one inside the stencil, up to 255. */
export function distancesTo({ data, width, height }: Stencil): Uint8Array {
  const steps = new Uint8Array(data.length).fill(FAR);
  stamp({ width, height, data: steps }, runsOf({ width, height, data }), 0);
  for (let y = 0; y < height; y++) sweepRow(steps, y * width, width, 1, y > 0 ? -width : 0);
  for (let y = height - 1; y >= 0; y--)
    sweepRow(steps, (y + 1) * width - 1, width, -1, y < height - 1 ? width : 0);
  return steps;
}

/** Carries distances along a row, from the pixel before and the three in the row before, which lies `back` away. */
function sweepRow(steps: Uint8Array, start: number, width: number, way: number, back: number): void {
  let last = FAR;
  let behind = FAR;
  let level = steps[start + back];
  for (let left = width, at = start; left > 0; left--, at += way) {
    const ahead = left > 1 ? steps[at + way + back] : FAR;
    const own = steps[at];
    last = own <= 1 ? own : Math.min(own, Math.min(last, behind, level, ahead) + 1);
    steps[at] = last;
    behind = level;
    level = ahead;
  }
}

/** `runs`, fatter by `by` pixels on every side. The result may overlap itself. */
export function grownRuns(runs: readonly Run[], by: number): Run[] {
  return runs.flatMap(([y, from, to]) =>
    range(y - by, y + by + 1).map((row): Run => [row, from - by, to + by]),
  );
}

export function coloursUnder({ runs }: Region, pixels: Pixels): Colour[] {
  const colours: Colour[] = [];
  forEachPixel(runs, pixels.width, (pixel) => colours.push(colourOf(pixels, pixel)));
  return colours;
}

export function areTouching(a: Region, b: Region): boolean {
  const shared = intersection(inset(a.box, -1), inset(b.box, -1));
  if (!shared) return false;
  const { data } = stencilOf(grownRuns(clipRuns(a.runs, shared), 1), shared);
  return stencilOf(clipRuns(b.runs, shared), shared).data.some((isInside, pixel) => isInside && data[pixel]);
}
