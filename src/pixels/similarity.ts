import { roundTo } from '../helpers/numbers';
import { cornersOf, turnedAbout } from './geometry';
import type { Point, Size } from './pixels';
import type { Run } from './regions';
import { mappedRuns } from './stencils';

/** Mirrors left to right if it says so, then scales, turns clockwise by `angle` degrees, and moves by (x, y). */
export interface Similarity extends Point {
  readonly scale: number;
  readonly angle: number;
  readonly mirrored: boolean;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const shiftBy = ({ x, y }: Point): Similarity => ({ x, y, scale: 1, angle: 0, mirrored: false });

export function carried({ x, y, scale, angle, mirrored }: Similarity, point: Point): Point {
  const turned = turnedAbout(
    { x: scale * (mirrored ? -point.x : point.x), y: scale * point.y },
    ORIGIN,
    angle,
  );
  return { x: x + turned.x, y: y + turned.y };
}

/** The last is done first. */
export const composed = (...steps: readonly Similarity[]): Similarity =>
  steps.reduce((outer, inner) => ({
    ...carried(outer, inner),
    scale: outer.scale * inner.scale,
    angle: outer.angle + (outer.mirrored ? -inner.angle : inner.angle),
    mirrored: outer.mirrored !== inner.mirrored,
  }));

export function inverseOf({ x, y, scale, angle, mirrored }: Similarity): Similarity {
  const back = { ...ORIGIN, scale: 1 / scale, angle: mirrored ? angle : -angle, mirrored };
  return { ...back, ...carried(back, { x: -x, y: -y }) };
}

/** Scales, turns or mirrors, and leaves `pivot` where it is. */
export const about = (pivot: Point, change: Partial<Omit<Similarity, keyof Point>>): Similarity =>
  composed({ ...shiftBy(pivot), ...change }, inverseOf(shiftBy(pivot)));

/** `spot`, taken through a mapping that may bend. What it does right beside the spot stands for the whole. */
export function mappedSpot(spot: Similarity, map: (point: Point) => Point): Similarity {
  const [centre, right, down] = [ORIGIN, { x: 1, y: 0 }, { x: 0, y: 1 }].map((point) =>
    map(carried(spot, point)),
  );
  const [across, along] = [right, down].map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  const area = across.x * along.y - across.y * along.x;
  const side = Math.sign(area);
  return tidied({
    ...centre,
    scale: Math.sqrt(Math.abs(area)),
    angle: (Math.atan2(side * across.y - along.x, side * across.x + along.y) * 180) / Math.PI,
    mirrored: area < 0,
  });
}

/** Without the dust of arithmetic, so that what lies on whole pixels is copied exactly. */
export const tidied = ({ x, y, scale, angle, mirrored }: Similarity): Similarity => ({
  x: roundTo(x, 4) + 0,
  y: roundTo(y, 4) + 0,
  scale: roundTo(scale, 7),
  angle: roundTo(angle - 360 * Math.round(angle / 360), 3) + 0,
  mirrored,
});

/** The pixels that `runs` cover once they are carried. */
export function carriedRuns(by: Similarity, runs: readonly Run[]): Run[] {
  const back = inverseOf(by);
  return mappedRuns(
    runs,
    (point) => carried(by, point),
    (point) => carried(back, point),
  );
}

/** The corners of a picture whose middle is at `spot`. */
export const cornersAt = ({ width, height }: Size, spot: Similarity): Point[] =>
  cornersOf({ x: -width / 2, y: -height / 2, width, height }).map((corner) => carried(spot, corner));
