// Finds part of one drawing in another, by its edges and colours. What a point can cost is capped, so the largest part
// that has kept its shape decides: a raised arm matches nowhere, and so has no say.
import type { Sprite } from '../atlas/drawing';
import { fittedRect } from '../atlas/fit';
import { areaOf, cornersOf, inset, rectAround, shifted } from '../pixels/geometry';
import { withKernels } from '../pixels/kernels';
import { crop, takePixels, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { ORIGIN, type Similarity } from '../pixels/similarity';
import { times } from '../pixels/vectors';

/** A small copy with premultiplied alpha and a clear border. Each pixel stands for `step` of the cell's each way. */
export interface Level extends Pixels {
  readonly step: number;
  /** Where its corner lies in the cell. */
  readonly corner: Point;
}

export interface Levels {
  readonly fine: Level;
  readonly coarse: Level;
}

/** Where the middle of some points is put, and how they are sized and turned about it. */
export interface Guess extends Similarity {
  /** The height's scale is `scale` times this. */
  readonly stretch?: number;
}

/** Six numbers for each: its place from their middle, and its colour. */
export type Points = Float32Array;

/** From 0 to 1. It may give up with 0 as soon as it is plain that it will be under `least`. */
export type WorthOf = (guess: Guess, least: number) => number;

const COARSE_STEP = 4;

function halved({ data, width, height, step, corner }: Level): Level {
  const half = { width: width >> 1, height: height >> 1 };
  const small = withKernels(({ halve }, bench) => {
    const out = bench.room(4 * areaOf(half));
    halve(bench.put(data), width, height, step > 1, out);
    return takePixels(bench, out, half);
  });
  return { ...small, step: 2 * step, corner };
}

/** Of a sprite that lies at `offset`, round the `box` that it shows in. */
export function levelsOf({ pixels, offset }: Sprite, box: Rect): Levels {
  const around = inset(rectAround(cornersOf(box).map((corner) => times(corner, 1 / COARSE_STEP))), -2);
  const area = fittedRect({ ...ORIGIN, scale: COARSE_STEP }, around);
  const fine = halved({ ...crop(pixels, shifted(area, -offset.x, -offset.y)), step: 1, corner: area });
  return { fine, coarse: halved(fine) };
}

/** A blur lets a match be felt from further off. */
export function softened(level: Level): Level {
  const [{ data }, below] = [level, 4 * level.width];
  const soft = new Uint8ClampedArray(data.length);
  for (let at = below; at < data.length - below; at++)
    soft[at] = data[at] / 2 + (data[at - 4] + data[at + 4] + data[at - below] + data[at + below]) / 8;
  return { ...level, data: soft };
}

/** How much a pixel is worth looking for, given its place, the contrast across it, and its index in the level's data. */
type Weigh = (x: number, y: number, contrast: number, at: number) => number;

/** At most `count` of the level's pixels, spread by their weights. */
export function pointsOf(
  { data, width, height, step, corner }: Level,
  middle: Point,
  count: number,
  weigh: Weigh,
): Points {
  const gap = (a: number, b: number): number =>
    Math.abs(data[a] - data[b]) +
    Math.abs(data[a + 1] - data[b + 1]) +
    Math.abs(data[a + 2] - data[b + 2]) +
    Math.abs(data[a + 3] - data[b + 3]);
  const xOf = (pixel: number): number => corner.x + ((pixel % width) + 0.5) * step;
  const yOf = (pixel: number): number => corner.y + (Math.floor(pixel / width) + 0.5) * step;
  const weights = new Float32Array(width * height);
  let [total, most] = [0, 0];
  for (let pixel = width, at = 4 * width; pixel < (height - 1) * width; pixel++, at += 4) {
    const contrast = gap(at - 4, at + 4) + gap(at - 4 * width, at + 4 * width);
    if (contrast === 0 && data[at + 3] === 0) continue;
    total += weights[pixel] = weigh(xOf(pixel), yOf(pixel), contrast, at);
    most = Math.max(most, weights[pixel]);
  }
  const [each, points] = [Math.max(total / count, most / 2) || 1, [] as number[]];
  for (let pixel = 0, owed = each / 2; pixel < weights.length; pixel++)
    for (owed += weights[pixel]; owed >= each; owed -= each)
      points.push(xOf(pixel) - middle.x, yOf(pixel) - middle.y, ...data.subarray(4 * pixel, 4 * pixel + 4));
  return Float32Array.from(points);
}

/** How much of the points is found. One that differs by over `most`, summed over the four channels, is not there at all. */
export function matcherOf(
  points: Points,
  { data, width, height, step, corner }: Level,
  most: number,
): WorthOf {
  const [count, perfect] = [points.length / 6, (most * points.length) / 6];
  return ({ x, y, scale, stretch = 1, angle, mirrored }, least) => {
    const sin = (Math.sin((angle * Math.PI) / 180) * scale) / step;
    const cos = (Math.cos((angle * Math.PI) / 180) * scale) / step;
    const left = (x - corner.x) / step - 0.5;
    const top = (y - corner.y) / step - 0.5;
    const side = mirrored ? -1 : 1;
    const mostLost = (1 - least) * perfect + 1;
    const lost = withKernels(({ lossOfMatch }, bench) =>
      lossOfMatch(
        bench.keep(points),
        count,
        bench.keep(data),
        width,
        height,
        left,
        top,
        side * cos,
        -stretch * sin,
        side * sin,
        stretch * cos,
        most,
        mostLost,
      ),
    );
    return perfect > 0 && lost <= mostLost ? 1 - lost / perfect : 0;
  };
}

/** The `count` best guesses, best first. */
export function bestGuesses(guesses: readonly Guess[], worthOf: WorthOf, count = 1): Guess[] {
  let kept: { guess: Guess; worth: number }[] = [];
  for (const guess of guesses) {
    const least = kept.length < count ? -Infinity : kept[count - 1].worth;
    const worth = worthOf(guess, least);
    if (worth > least) kept = [...kept, { guess, worth }].sort((a, b) => b.worth - a.worth).slice(0, count);
  }
  return kept.map(({ guess }) => guess);
}

/** A way of changing a guess, by a step that moves its points about so many pixels. */
export type Nudge = (guess: Guess, stepPx: number) => Guess;

export const SLIDES = (['x', 'y'] as const).map((axis): Nudge => (guess, step) => ({
  ...guess,
  [axis]: guess[axis] + step,
}));

/** Steps uphill, with ever smaller steps. */
export function climbed(
  start: Guess,
  worthOf: WorthOf,
  stepsPx: readonly number[],
  moves: readonly Nudge[],
): Guess & { readonly match: number } {
  let [best, match] = [start, worthOf(start, -Infinity)];
  for (const stepPx of stepsPx)
    for (let from; from !== best;) {
      from = best;
      for (const step of [stepPx, -stepPx])
        for (const move of moves) {
          const guess = move(best, step);
          const worth = worthOf(guess, match);
          if (worth > match + 1e-4) [best, match] = [guess, worth];
        }
    }
  return { ...best, match };
}
