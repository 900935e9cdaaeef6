// Finds part of one drawing in another, by its edges and colours. What a point can cost is capped, so the largest part
// that has kept its shape decides: a raised arm matches nowhere, and so has no say.
import type { Sprite } from '../atlas/drawing';
import { fittedRect } from '../atlas/fit';
import { areaOf, cornersOf, inset, rectAround, shifted } from '../pixels/geometry';
import { withKernels } from '../pixels/kernels';
import { crop, takePixels, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { ORIGIN, type Similarity } from '../pixels/similarity';
import { minus, times } from '../pixels/vectors';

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

/** Places from their middle, and colours, as `lossOfMatch` takes them. */
export interface Points {
  readonly count: number;
  readonly packed: Float32Array;
}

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

const placeIn = ({ width, step, corner }: Level, pixel: number): Point => ({
  x: corner.x + ((pixel % width) + 0.5) * step,
  y: corner.y + (Math.floor(pixel / width) + 0.5) * step,
});

/** At most `count` of the level's pixels, spread by their weights. */
function pixelsByWeight(level: Level, count: number, weigh: Weigh): number[] {
  const { data, width, height } = level;
  const contrasts = withKernels(({ measureContrast }, bench) => {
    const out = bench.zeros(2 * width * height);
    measureContrast(bench.keep(data), width, height, out);
    return bench.take(out, new Uint16Array(width * height));
  });
  const weights = new Float32Array(width * height);
  let total = 0;
  let most = 0;
  for (let pixel = width; pixel < (height - 1) * width; pixel++) {
    if (contrasts[pixel] === 0 && data[4 * pixel + 3] === 0) continue;
    const { x, y } = placeIn(level, pixel);
    total += weights[pixel] = weigh(x, y, contrasts[pixel], 4 * pixel);
    most = Math.max(most, weights[pixel]);
  }
  const [each, chosen] = [Math.max(total / count, most / 2) || 1, [] as number[]];
  for (let pixel = 0, owed = each / 2; pixel < weights.length; pixel++)
    for (owed += weights[pixel]; owed >= each; owed -= each) chosen.push(pixel);
  return chosen;
}

export const placesByWeight = (level: Level, count: number, weigh: Weigh): Point[] =>
  pixelsByWeight(level, count, weigh).map((pixel) => placeIn(level, pixel));

export function pointsOf(level: Level, middle: Point, count: number, weigh: Weigh): Points {
  const chosen = pixelsByWeight(level, count, weigh);
  const packed = new Float32Array(16 * Math.ceil(chosen.length / 4));
  const colours = new Int16Array(packed.buffer);
  chosen.forEach((pixel, at) => {
    const [group, lane, { x, y }] = [16 * (at >> 2), at % 4, minus(placeIn(level, pixel), middle)];
    packed[group + lane] = x;
    packed[group + 4 + lane] = y;
    for (let channel = 0; channel < 4; channel++)
      colours[2 * group + 16 + 4 * lane + channel] = 64 * level.data[4 * pixel + channel];
  });
  return { count: chosen.length, packed };
}

/** How much of the points is found. One that differs by over `most`, summed over the four channels, is not there at all. */
export function matcherOf(
  { count, packed }: Points,
  { data, width, height, step, corner }: Level,
  most: number,
): WorthOf {
  const perfect = most * count;
  return ({ x, y, scale, stretch = 1, angle, mirrored }, least) => {
    const sin = (Math.sin((angle * Math.PI) / 180) * scale) / step;
    const cos = (Math.cos((angle * Math.PI) / 180) * scale) / step;
    const left = (x - corner.x) / step - 0.5;
    const top = (y - corner.y) / step - 0.5;
    const side = mirrored ? -1 : 1;
    const mostLost = (1 - least) * perfect + 1;
    const lost = withKernels(({ lossOfMatch }, bench) =>
      lossOfMatch(
        bench.keep(packed),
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
