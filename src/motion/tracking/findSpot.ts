// Finds a spot of one drawing in another, by the edges and colours round it.
import { range, sum, sumBy } from 'es-toolkit';
import { shapeOf, sizeOf, type Shape } from '../../cutout/shape';
import { leastBy } from '../../helpers/lists';
import {
  bottomOf,
  centreXOf,
  centreYOf,
  distanceBetween,
  inset,
  rightOf,
  turnedAbout,
} from '../../pixels/geometry';
import type { Pixels, Point, Size } from '../../pixels/pixels';
import { resampleSmooth } from '../../pixels/resample';
import { about, composed, inverseOf, ORIGIN, shiftBy, type Similarity } from '../../pixels/similarity';

const LOOKING = {
  /** Summed over the four channels. A point that differs by more is simply not there. */
  mostDifference: 170,
  points: { glance: 36, coarse: 100, fine: 260 },
  /** How many places of a first glance, at steps of so many pixels, are tried at each angle. */
  glance: { stepPx: 5, kept: 30 },
  featureWeight: 2.5,
  angles: [0, -22, 22],
  /** How many places of the coarse search are looked at closely. */
  leads: 2,
  /** A round head turns about its own middle, which lies up to this far in from what is looked for. */
  pivotsPx: [10, 22],
  tilts: [-30, -20, -10, 10, 20, 30],
  mostDegrees: 70,
  scales: [0.62, 1.6],
  /** What each departure from the expected costs, of a match that is at most 1. */
  cost: { perDegree: 0.001, perScale: 0.22, perBodySize: 0.16 },
};

/** A small copy with premultiplied alpha, a little blurred. Each pixel stands for `step` of the cell's each way. */
interface Level extends Size {
  readonly step: number;
  readonly data: Float32Array;
}

function levelOf(pixels: Pixels, step: number): Level {
  // A clear border, so that what lies off the cell reads as clear.
  const size = { width: Math.ceil(pixels.width / step) + 2, height: Math.ceil(pixels.height / step) + 2 };
  const small = resampleSmooth(pixels, { ...size, scale: 1 / step, x: 1, y: 1 }).data;
  const [data, below] = [new Float32Array(small.length), 4 * size.width];
  for (let at = below + 4; at < small.length - below - 4; at++) {
    const value = at % 4 === 3 ? small[at] : (small[at] * small[at | 3]) / 255;
    if (value === 0) continue;
    data[at] += value / 2;
    data[at - 4] += value / 8;
    data[at + 4] += value / 8;
    data[at - below] += value / 8;
    data[at + below] += value / 8;
  }
  return { ...size, step, data };
}

/** A drawing, made ready to be looked through. */
export interface Scene {
  readonly coarse: Level;
  readonly fine: Level;
  readonly shape: Shape;
}

export function sceneOf(pixels: Pixels): Scene | null {
  const shape = shapeOf(pixels, ORIGIN);
  return shape && { coarse: levelOf(pixels, 4), fine: levelOf(pixels, 2), shape };
}

/** What lies round a spot. Each point is six numbers: its place from `centre`, and its colour. */
export interface Model {
  readonly spot: Similarity;
  /** The middle of what is looked for. For a spot on the outline, that lies further in. */
  readonly centre: Point;
  readonly shape: Shape;
  readonly glance: Float32Array;
  readonly coarse: Float32Array;
  readonly fine: Float32Array;
}

function pixelsNear(
  { width, height, step }: Level,
  centre: Point,
  radius: number,
): (Point & { at: number; nearness: number })[] {
  const span = (middle: number, length: number): number[] =>
    range(
      Math.max(1, Math.floor((middle - 2 * radius) / step)),
      Math.min(length - 1, Math.ceil((middle + 2 * radius) / step) + 2),
    );
  return span(centre.y, height).flatMap((row) =>
    span(centre.x, width).map((column) => {
      const [x, y] = [(column - 0.5) * step, (row - 0.5) * step];
      return {
        x,
        y,
        at: 4 * (row * width + column),
        nearness: Math.exp(-((x - centre.x) ** 2 + (y - centre.y) ** 2) / (2 * radius ** 2)),
      };
    }),
  );
}

/** Spread so that edges, and what is near, have the most. */
function pointsOf(level: Level, centre: Point, radius: number, count: number): Float32Array {
  const { data, width } = level;
  const contrast = (a: number, b: number): number =>
    sumBy([0, 1, 2, 3], (channel) => Math.abs(data[a + channel] - data[b + channel]));
  const near = pixelsNear(level, centre, radius);
  // An outline is long and says little of tilt, so the features inside it count for more.
  const isInside = (at: number): boolean =>
    Math.min(data[at - 1], data[at + 7], data[at + 3 - 4 * width], data[at + 3 + 4 * width]) > 240;
  const weights = near.map(
    ({ at, nearness }) =>
      nearness *
      (data[at + 3] / 8 +
        (isInside(at) ? LOOKING.featureWeight : 1) *
          Math.min(300, contrast(at - 4, at + 4) + contrast(at - 4 * width, at + 4 * width))),
  );
  const each = sum(weights) / count || 1;
  const points: number[] = [];
  let owed = each / 2;
  near.forEach(({ x, y, at }, position) => {
    for (owed += weights[position]; owed >= each; owed -= each)
      points.push(x - centre.x, y - centre.y, ...data.subarray(at, at + 4));
  });
  return Float32Array.from(points);
}

/** `reach` is how much round the spot counts, as a share of the body's size. */
export function modelOf({ coarse, fine, shape }: Scene, spot: Similarity, reach: number): Model {
  const radius = Math.max(6, reach * sizeOf(shape));
  const near = pixelsNear(coarse, spot, 1.3 * radius);
  const massOf = ({ at, nearness }: (typeof near)[number]): number => nearness * coarse.data[at + 3];
  const middle = (axis: keyof Point): number =>
    spot[axis] + sumBy(near, (each) => massOf(each) * (each[axis] - spot[axis])) / (sumBy(near, massOf) || 1);
  const centre = { x: middle('x'), y: middle('y') };
  return {
    spot,
    centre,
    shape,
    glance: pointsOf(coarse, centre, radius, LOOKING.points.glance),
    coarse: pointsOf(coarse, centre, radius, LOOKING.points.coarse),
    fine: pointsOf(fine, centre, radius, LOOKING.points.fine),
  };
}

/** How much of the points is found with their centre at `guess`, from 0 to 1. */
function matchOf(
  points: Float32Array,
  { data, width, height, step }: Level,
  guess: Similarity,
  isExact: boolean,
): number {
  const sin = (Math.sin((guess.angle * Math.PI) / 180) * guess.scale) / step;
  const cos = (Math.cos((guess.angle * Math.PI) / 180) * guess.scale) / step;
  const left = guess.x / step + 0.5;
  const top = guess.y / step + 0.5;
  const side = guess.mirrored ? -1 : 1;
  const below = 4 * width;
  const most = LOOKING.mostDifference;
  let found = 0;
  for (let point = 0; point < points.length; point += 6) {
    const x = Math.max(
      0,
      Math.min(width - 1.001, left + side * points[point] * cos - points[point + 1] * sin),
    );
    const y = Math.max(
      0,
      Math.min(height - 1.001, top + side * points[point] * sin + points[point + 1] * cos),
    );
    let difference = 0;
    if (isExact) {
      const across = x - (x | 0);
      const down = y - (y | 0);
      for (let channel = 0, at = (y | 0) * below + 4 * (x | 0); channel < 4; channel++, at++) {
        const upper = data[at] + (data[at + 4] - data[at]) * across;
        const lower = data[at + below] + (data[at + below + 4] - data[at + below]) * across;
        difference += Math.abs(upper + (lower - upper) * down - points[point + 2 + channel]);
      }
    } else {
      for (let channel = 0, at = ((y + 0.5) | 0) * below + 4 * ((x + 0.5) | 0); channel < 4; channel++, at++)
        difference += Math.abs(data[at] - points[point + 2 + channel]);
    }
    if (difference < most) found += most - difference;
  }
  return points.length > 0 ? (6 * found) / (most * points.length) : 0;
}

const bestFirst = (guesses: readonly Similarity[], worthOf: (guess: Similarity) => number): Similarity[] =>
  guesses
    .map((guess) => ({ guess, worth: worthOf(guess) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ guess }) => guess);

/** Steps uphill, with ever smaller steps. */
function climbed(
  start: Similarity,
  worthOf: (guess: Similarity) => number,
  stepsPx: readonly number[],
  pivots: readonly Point[],
): Similarity {
  let [best, worth] = [start, worthOf(start)];
  for (const stepPx of stepsPx) {
    for (let from; from !== best;) {
      from = best;
      for (const step of [stepPx, -stepPx]) {
        const moves = [
          shiftBy({ x: step, y: 0 }),
          shiftBy({ x: 0, y: step }),
          about(ORIGIN, { scale: 1 + step / 40 }),
          ...pivots.map((pivot) => about(pivot, { angle: 2.5 * step })),
        ];
        for (const move of moves) {
          const guess = composed(best, move);
          const own = worthOf(guess);
          if (own > worth + 1e-4) [best, worth] = [guess, own];
        }
      }
    }
  }
  return best;
}

interface Sighting {
  readonly spot: Similarity;
  /** How much of the model was found, from 0 to 1, less what its being there and so posed is unlikely. */
  readonly match: number;
}

/** Where the model's spot is in `scene`, facing the same way or, with `isTurned`, the other. */
export function findSpot(model: Model, scene: Scene, isTurned: boolean, reachPx = Infinity): Sighting {
  const [from, to] = [model.shape.body, scene.shape.body];
  // Most spots keep their place on the body's box.
  const expected = {
    x: centreXOf(to) + ((isTurned ? -1 : 1) * (model.centre.x - centreXOf(from)) * to.width) / from.width,
    y: to.y + ((model.centre.y - from.y) * to.height) / from.height,
  };
  const { cost, scales, mostDegrees } = LOOKING;
  const poseOf = (guess: Similarity): Similarity =>
    composed(guess, inverseOf(shiftBy(model.centre)), model.spot);
  const unlikeliness = (guess: Similarity): number =>
    guess.scale < scales[0] || guess.scale > scales[1] || Math.abs(guess.angle) > mostDegrees
      ? 1
      : cost.perDegree * Math.abs(guess.angle) +
        cost.perScale * Math.abs(Math.log(guess.scale)) +
        (cost.perBodySize * distanceBetween(guess, expected)) / sizeOf(scene.shape);
  const worthBy =
    (points: Float32Array, level: Level, isExact: boolean) =>
    (guess: Similarity): number =>
      matchOf(points, level, guess, isExact) - unlikeliness(guess);
  const [nearly, exactly] = [
    worthBy(model.coarse, scene.coarse, true),
    worthBy(model.fine, scene.fine, true),
  ];

  const area = inset(scene.shape.box, -4);
  const along = (axis: keyof Point, end: number): number[] =>
    range(
      Math.max(area[axis], expected[axis] - reachPx),
      Math.min(end, expected[axis] + reachPx),
      LOOKING.glance.stepPx,
    );
  const places = [
    expected,
    ...along('y', bottomOf(area)).flatMap((y) => along('x', rightOf(area)).map((x) => ({ x, y }))),
  ];
  const glimpses = bestFirst(
    places.map(({ x, y }) => ({ x, y, scale: 1, angle: 0, mirrored: isTurned })),
    worthBy(model.glance, scene.coarse, false),
  );
  const guesses = bestFirst(
    glimpses
      .slice(0, LOOKING.glance.kept)
      .flatMap((guess) => LOOKING.angles.map((angle) => ({ ...guess, angle }))),
    worthBy(model.coarse, scene.coarse, false),
  );
  const leads: Similarity[] = [];
  for (const guess of guesses) {
    if (leads.every((lead) => distanceBetween(lead, guess) > 10 || lead.angle !== guess.angle))
      leads.push(guess);
    if (leads.length === LOOKING.leads) break;
  }
  const inward =
    (Math.atan2(centreYOf(from) - model.centre.y, centreXOf(from) - model.centre.x) * 180) / Math.PI;
  const pivots = [0, ...LOOKING.pivotsPx].map((x) => turnedAbout({ x, y: 0 }, ORIGIN, inward));
  const lead = leastBy(
    leads.map((each) => climbed(each, nearly, [4, 1.5], pivots)),
    (guess) => -exactly(guess),
  );
  // Its outline fits at any tilt, so the climb cannot feel that the face would fit better at another.
  const tilted = pivots
    .slice(1)
    .flatMap((pivot) => LOOKING.tilts.map((angle) => composed(lead, about(pivot, { angle }))));
  const [best] = bestFirst(
    [lead, bestFirst(tilted, exactly)[0]].map((each) => climbed(each, exactly, [1.5, 0.5], pivots)),
    exactly,
  );
  return { spot: poseOf(best), match: exactly(best) };
}
