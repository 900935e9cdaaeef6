// Finds one drawing in another by its edges and colours. The cost is capped, so the largest part that has kept its
// shape decides, which is mostly the head: a raised arm or a crouch matches nowhere, and so has no say.
import { range } from 'es-toolkit';
import type { RenderedCell } from '../atlas/renderedCell';
import { footingOf, shapeOfCell, sizeOf, type Shape } from '../cutout/shape';
import { leastBy } from '../helpers/lists';
import { perObject, perPair } from '../helpers/perObject';
import { bottomOf, centreYOf } from '../pixels/geometry';
import type { Pixels, Point } from '../pixels/pixels';

/** Where a model lies in another drawing: its `pivot` has moved by (dx, dy), and it is `scale` times as large. */
interface Guess {
  readonly scale: number;
  readonly dx: number;
  readonly dy: number;
}

interface Registration extends Guess {
  readonly pivot: Point;
  /** How much of the model was found, from 0 to 1. */
  readonly match: number;
}

const TUNING = {
  /** Summed over the four channels. A point that differs by more is simply not there. */
  mostDifference: 130,
  /** Between neighbouring pixels, for a point to be worth looking for. */
  leastContrast: 36,
  mostPoints: { coarse: 140, fine: 420 },
  /** How far the coarse search goes from where the outline suggests. */
  reachPx: { x: 24, y: 16 },
  /** Short of a good match, these sizes are tried too. */
  goodMatch: 0.4,
  otherScales: [0.87, 1.15],
  /** Of the body's height. */
  feet: 0.2,
  /** Feet that are found this near to where the outline has them are not sought there again. */
  sameFeetPx: 6,
};

/** A small copy with premultiplied alpha, of which each pixel stands for `step` of the cell's each way. */
interface Level extends Pixels {
  readonly step: number;
}

function halved({ data, width, height, step }: Level): Level {
  const half = { width: width >> 1, height: height >> 1 };
  const small = new Uint8ClampedArray(half.width * half.height * 4);
  const below = width * 4;
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0, at = 2 * y * below; x < half.width; x++, at += 8, to += 4) {
      const a = data[at + 3];
      const b = data[at + 7];
      const c = data[at + below + 3];
      const d = data[at + below + 7];
      if (a + b + c + d === 0) continue;
      small[to + 3] = (a + b + c + d) / 4;
      for (let from = at, channel = 0; channel < 3; channel++, from++)
        small[to + channel] =
          step > 1
            ? (data[from] + data[from + 4] + data[from + below] + data[from + below + 4]) / 4
            : (data[from] * a + data[from + 4] * b + data[from + below] * c + data[from + below + 4] * d) /
              1020;
    }
  }
  return { width: half.width, height: half.height, step: 2 * step, data: small };
}

const levelsOf = perObject(({ pixels }: RenderedCell) => {
  const fine = halved({ ...pixels, step: 1 });
  return { fine, coarse: halved(fine) };
});

/** Six numbers for each point: its place from the pivot, and its colour. */
type Points = Float32Array;

function pointsOf({ data, width, height, step }: Level, pivot: Point, fromY: number, most: number): Points {
  const contrast = (a: number, b: number): number =>
    Math.abs(data[a] - data[b]) +
    Math.abs(data[a + 1] - data[b + 1]) +
    Math.abs(data[a + 2] - data[b + 2]) +
    Math.abs(data[a + 3] - data[b + 3]);
  const edges: number[] = [];
  for (let pixel = Math.max(1, Math.floor(fromY / step)) * width; pixel < (height - 1) * width; pixel++) {
    const at = 4 * pixel;
    if (contrast(at - 4, at + 4) + contrast(at - 4 * width, at + 4 * width) >= 2 * TUNING.leastContrast)
      edges.push(pixel);
  }
  const count = Math.min(most, edges.length);
  const points = new Float32Array(6 * count);
  for (let point = 0; point < count; point++) {
    const pixel = edges[Math.floor((point * edges.length) / count)];
    points[6 * point] = ((pixel % width) + 0.5) * step - pivot.x;
    points[6 * point + 1] = (Math.floor(pixel / width) + 0.5) * step - pivot.y;
    points.set(data.subarray(4 * pixel, 4 * pixel + 4), 6 * point + 2);
  }
  return points;
}

interface Part {
  readonly pivot: Point;
  readonly coarse: Points;
  readonly fine: Points;
}

function partOf(cell: RenderedCell, share: number): Part {
  const [{ body, centreX }, levels] = [shapeOfCell(cell) as Shape, levelsOf(cell)];
  const pivot = { x: centreX, y: bottomOf(body) - (share * body.height) / 2 };
  const fromY = share < 1 ? bottomOf(body) - share * body.height : 0;
  const points = (level: 'coarse' | 'fine'): Points =>
    pointsOf(levels[level], pivot, fromY, TUNING.mostPoints[level]);
  return { pivot, coarse: points('coarse'), fine: points('fine') };
}

const wholeOf = perObject((cell: RenderedCell) => partOf(cell, 1));
const feetOf = perObject((cell: RenderedCell) => partOf(cell, TUNING.feet));

/** From 0 to 1, or just 0 as soon as it is plain that it will be under `least`. */
function matchOf(
  points: Points,
  pivot: Point,
  level: Level,
  { scale, dx, dy }: Guess,
  least: number,
): number {
  const { data, width, height, step } = level;
  const [left, top, factor] = [(pivot.x + dx) / step - 0.5, (pivot.y + dy) / step - 0.5, scale / step];
  const [below, most] = [4 * width, TUNING.mostDifference];
  const perfect = (most * points.length) / 6;
  const mostLost = (1 - least) * perfect + 1;
  let lost = 0;
  for (let point = 0; point < points.length; point += 6) {
    const x = Math.max(0, Math.min(width - 1.001, left + points[point] * factor));
    const y = Math.max(0, Math.min(height - 1.001, top + points[point + 1] * factor));
    const column = x | 0;
    const row = y | 0;
    const across = x - column;
    const down = y - row;
    let difference = 0;
    for (let channel = 0, at = row * below + 4 * column; channel < 4 && difference < most; channel++, at++) {
      const upper = data[at] + (data[at + 4] - data[at]) * across;
      const lower = data[at + below] + (data[at + below + 4] - data[at + below]) * across;
      difference += Math.abs(upper + (lower - upper) * down - points[point + 2 + channel]);
    }
    lost += difference < most ? difference : most;
    if (lost > mostLost) return 0;
  }
  return perfect > 0 ? 1 - lost / perfect : 0;
}

type MatchAt = (guess: Guess, least: number) => number;
type Tried = Guess & { readonly match: number };

/** Steps uphill, with ever smaller steps. */
function climbed(start: Guess, matchAt: MatchAt, stepsPx: number[], mayScale: boolean): Tried {
  const tried = (scale: number, dx: number, dy: number, least: number): Tried => ({
    scale,
    dx,
    dy,
    match: matchAt({ scale, dx, dy }, least),
  });
  let best = tried(start.scale, start.dx, start.dy, 0);
  for (const stepPx of stepsPx) {
    for (let from; from !== best;) {
      from = best;
      for (const step of [stepPx, -stepPx]) {
        const moves = [{ dx: best.dx + step }, { dy: best.dy + step }];
        for (const move of mayScale ? [...moves, { scale: best.scale * (1 + step / 60) }] : moves) {
          const { scale, dx, dy } = { ...best, ...move };
          const next = tried(scale, dx, dy, best.match);
          if (next.match > best.match + 1e-4) best = next;
        }
      }
    }
  }
  return best;
}

/** The best of the guesses that lie `step` apart round `start`. */
function bestOnGrid(start: Guess, matchAt: MatchAt, reach: Point, step: number): Guess {
  const offsets = (most: number): number[] => range(-most, most + 1, step);
  const guesses = offsets(reach.x).flatMap((x) =>
    offsets(reach.y).map((y) => ({ scale: start.scale, dx: start.dx + x, dy: start.dy + y })),
  );
  let best = matchAt(guesses[guesses.length >> 1], 0);
  return leastBy(guesses, (guess) => {
    const match = matchAt(guess, best);
    best = Math.max(best, match);
    return -match;
  });
}

function search(part: Part, cell: RenderedCell, start: Guess, reach: Point, mayScale: boolean): Registration {
  const { coarse, fine } = levelsOf(cell);
  const roughly: MatchAt = (guess, least) => matchOf(part.coarse, part.pivot, coarse, guess, least);
  const exactly: MatchAt = (guess, least) => matchOf(part.fine, part.pivot, fine, guess, least);
  const near = climbed(bestOnGrid(start, roughly, reach, coarse.step), roughly, [2], mayScale);
  return { ...climbed(near, exactly, [1, 0.5], mayScale), pivot: part.pivot };
}

/** Where, and how large, `model` is in `cell`. Both must have something visible. */
export const register = perPair((model: RenderedCell, cell: RenderedCell): Registration => {
  const [part, from, to] = [wholeOf(model), shapeOfCell(model) as Shape, shapeOfCell(cell) as Shape];
  const byArea = sizeOf(to) / sizeOf(from);
  const place = { dx: to.centreX - from.centreX, dy: centreYOf(to.body) - part.pivot.y };
  // The pose may have changed the area, or the size, or both.
  const scales = [1, byArea, ...TUNING.otherScales];
  let best = { ...place, scale: 1, pivot: part.pivot, match: -1 };
  for (const [at, scale] of scales.entries()) {
    const isTried = scales.slice(0, at).some((tried) => Math.abs(tried - scale) < 0.04);
    if (isTried || best.match >= (at === 1 ? 1 : TUNING.goodMatch)) continue;
    const found = search(part, cell, { ...place, scale }, TUNING.reachPx, true);
    if (found.match > best.match) best = found;
  }
  return best;
});

/** The same for the feet alone, which stay where they are while the body leans. */
export const registerFeet = perPair((model: RenderedCell, cell: RenderedCell): Registration => {
  const [part, { scale, dx }] = [feetOf(model), register(model, cell)];
  const [from, to] = [shapeOfCell(model) as Shape, shapeOfCell(cell) as Shape];
  const step = { dx: footingOf(to) - footingOf(from), dy: bottomOf(to.body) - bottomOf(from.body) };
  const foundNear = (start: Guess): Registration =>
    search(part, cell, start, { x: TUNING.reachPx.x, y: 0 }, false);
  const underHead = foundNear({
    scale,
    dx,
    dy: step.dy - (scale - 1) * (bottomOf(from.body) - part.pivot.y),
  });
  // After a far lean the head is no guide to them.
  return Math.abs(underHead.dx - step.dx) < TUNING.sameFeetPx
    ? underHead
    : leastBy([underHead, foundNear({ scale: 1, ...step })], ({ match }) => -match);
});
