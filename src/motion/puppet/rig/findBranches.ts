// The parts that stick out of a silhouette. People see a part where a short cut from a notch in the
// outline takes it off (Singh, Seyranian and Hoffman, 1999), so those cuts are what is tried.
import { range, sumBy } from 'es-toolkit';
import { leastBy } from '../../../helpers/lists';
import { greatest, ramp } from '../../../helpers/numbers';
import { valueAt } from '../../../pixels/depths';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import type { Stencil } from '../../../pixels/regions';
import { ORIGIN } from '../../../pixels/similarity';
import { signedAreaOf } from '../../../pixels/triangles';
import { between, dotOf, lengthOf, meanOf, minus, turnBetween } from '../../../pixels/vectors';
import { holdsAlong, onRing, outlinesOf } from '../outlines';

export interface Branch {
  readonly root: Point;
  readonly tip: Point;
  /** Of the cut at its root. */
  readonly width: number;
  readonly length: number;
  readonly area: number;
}

/** A branch, as the stretch of the outline that goes round it. */
interface Cut extends Branch {
  readonly from: number;
  readonly steps: number;
  readonly worth: number;
}

const NOTCH = { span: 6, leastDegrees: 28 };
/** In sketch pixels, but for `mostShare`, which is of the figure's area. */
const BRANCH = {
  leastLength: 10,
  leastArea: 110,
  mostWidth: 72,
  leastSlimness: 0.36,
  leastSlimnessAlone: 0.56,
  mostShare: 0.24,
};

/** How sharply the outline turns inward at each of its points, in degrees. */
const notchesOf = (ring: readonly Point[]): number[] =>
  ring.map((point, at) =>
    turnBetween(minus(point, onRing(ring, at - NOTCH.span)), minus(onRing(ring, at + NOTCH.span), point)),
  );

function areaInside(points: readonly Point[]): number {
  return -sumBy(points, (point, at) => signedAreaOf([ORIGIN, onRing(points, at - 1), point]));
}

/** The cuts from one notch, to wherever the outline comes nearest to it again on one side. */
function cutsFrom(
  ring: readonly Point[],
  notches: readonly number[],
  start: number,
  way: number,
): [number, number][] {
  const costs = range(Math.floor(0.6 * ring.length)).map((steps) => {
    const end = (start + way * steps + ring.length) % ring.length;
    // A notch draws the cut to itself.
    return distanceBetween(ring[start], ring[end]) - 8 * ramp(notches[end], 10, 60);
  });
  const isLeast = (steps: number): boolean =>
    costs.slice(steps - NOTCH.span, steps + NOTCH.span + 1).every((cost) => cost >= costs[steps]);
  return range(2 * BRANCH.leastLength, costs.length - NOTCH.span)
    .filter((steps) => costs[steps] < BRANCH.mostWidth && isLeast(steps))
    .map((steps) => [way > 0 ? start : (start - steps + ring.length) % ring.length, steps]);
}

function cutOf(
  figure: Stencil,
  ring: readonly Point[],
  notches: readonly number[],
  from: number,
  steps: number,
): Cut | null {
  const rim = range(from, from + steps + 1).map((at) => onRing(ring, at));
  const [first, last] = [rim[0], rim[steps]];
  const [root, width, area] = [between(first, last, 0.5), distanceBetween(first, last), areaInside(rim)];
  if (area < BRANCH.leastArea || !holdsAlong(first, last, (point) => valueAt(figure, point) > 0, 2.5))
    return null;
  // A stub's corners are further from its root than its end is.
  const axis = minus(meanOf(rim), root);
  const reachOf = (point: Point): number => dotOf(minus(point, root), axis) / lengthOf(axis);
  const length = greatest(rim.map(reachOf));
  const far = rim.filter((point) => reachOf(point) > length - Math.min(4, 0.15 * length));
  const tip = leastBy(far, (point) => distanceBetween(point, meanOf(far)));
  if (length < BRANCH.leastLength) return null;
  // Much behind a narrow cut is a part, the more so between two notches.
  const lesserNotch = Math.min(
    ...[from, from + steps].map((end) => greatest(range(end - 3, end + 4).map((at) => onRing(notches, at)))),
  );
  // With a notch on one side only, a blunt one is just a corner.
  if (length / width < (lesserNotch >= NOTCH.leastDegrees ? BRANCH.leastSlimness : BRANCH.leastSlimnessAlone))
    return null;
  const worth = (Math.sqrt(area * length) / (width + 4) ** 1.45) * (1 + 0.35 * ramp(lesserNotch, 10, 45));
  return { from, steps, root, tip, width, length, area, worth };
}

/** The cuts that are worth the most together, of which none overlaps another: an arm beats its fingers, and two legs beat the hips. */
function bestTogether(cuts: readonly Cut[], ringLength: number): Cut[] {
  const gapFrom = (a: Cut, b: Cut): number => (b.from - a.from + ringLength) % ringLength;
  const slack = 2 * NOTCH.span;
  const clash = (a: Cut, b: Cut): boolean =>
    gapFrom(a, b) < a.steps - slack || gapFrom(b, a) < b.steps - slack;
  const rowsFrom = (first: Cut): Cut[] => {
    const rows: Cut[][] = [[first]];
    const after = cuts
      .filter((cut) => !clash(first, cut))
      .sort((a, b) => gapFrom(first, a) - gapFrom(first, b));
    for (const cut of after)
      rows.push([...bestOf(rows.filter((row) => !clash(row[row.length - 1], cut))), cut]);
    return bestOf(rows);
  };
  const bestOf = (rows: readonly Cut[][]): Cut[] =>
    leastBy([[], ...rows], (row) => -sumBy(row, ({ worth }) => worth));
  return bestOf(cuts.map(rowsFrom));
}

/** `figure` is one piece. No branch holds any of `spared`. */
export function findBranches(figure: Stencil, spared: readonly Point[]): Branch[] {
  const ring = leastBy([[], ...outlinesOf(figure)], (each) => -each.length);
  const [notches, whole] = [notchesOf(ring), areaInside(ring)];
  const isNotch = (at: number): boolean =>
    notches[at] >= NOTCH.leastDegrees &&
    range(-NOTCH.span, NOTCH.span + 1).every((step) => {
      const other = onRing(notches, at + step);
      return step < 0 ? other < notches[at] : other <= notches[at];
    });
  const holdsSpared = ({ from, steps }: Cut): boolean => {
    const rim = range(from, from + steps, 3).map((at) => onRing(ring, at));
    return spared.some(
      (point) =>
        Math.abs(
          sumBy(rim, (each, at) => turnBetween(minus(onRing(rim, at - 1), point), minus(each, point))),
        ) > 180,
    );
  };
  const cuts = range(ring.length)
    .filter(isNotch)
    .flatMap((start) => [1, -1].flatMap((way) => cutsFrom(ring, notches, start, way)))
    .flatMap(([from, steps]) => cutOf(figure, ring, notches, from, steps) ?? [])
    .filter((cut) => cut.area <= BRANCH.mostShare * whole && !holdsSpared(cut));
  return bestTogether(cuts, ring.length);
}
