// What a run of poses is doing, as far as its pixels tell. Every measure is free of the art's size and colours.
import { meanBy, median, range } from 'es-toolkit';
import { sizeOf, type Shape } from '../cutout/shape';
import { greatest, quantile, smallest } from '../helpers/numbers';
import { areaOf } from '../pixels/geometry';
import { boundsOf, countFilled, differenceBetween, type Pixels } from '../pixels/pixels';
import { facingOf } from './facing';
import { PORTRAIT_PX, type Portrait } from './portraits';
import { footingsOf } from './steady/lifts';

export interface Traits {
  /** How far the feet leave the ground, as a share of the height. */
  readonly lift: number;
  /** How much the outline changes from one pose to the next, at the legs and at the head. */
  readonly legs: number;
  readonly head: number;
  /** How much anything changes, inside the outline too. */
  readonly motion: number;
  /** How much lower the lowest pose is than the tallest. */
  readonly sink: number;
  /** Height for its bulk. It only means something beside the same pet's other poses. */
  readonly stature: number;
  /** How much further the upper body reaches to one side in some poses than in others. */
  readonly reach: number;
  /** See `facingOf`. */
  readonly facing: number;
}

/** Shares of the height, from the feet up. */
const ZONES = { legs: [0, 0.28], arms: [0.25, 0.8], head: [0.55, 1] } as const;
type Zone = keyof typeof ZONES;
const SOLID_ALPHA = 200;

export function traitsOf(portraits: readonly Portrait[]): Traits {
  const [shapes, pictures] = [portraits.map(({ shape }) => shape), portraits.map(({ pixels }) => pixels)];
  const heights = shapes.map(({ body }) => body.height);
  const footings = footingsOf({
    action: 'jumping',
    poses: portraits,
    playedCount: portraits.length,
  });
  const heightPx = median(pictures.map((pixels) => boundsOf(pixels, SOLID_ALPHA)?.height ?? 1));
  const overSteps = (change: (a: Pixels, b: Pixels) => number): number =>
    meanBy(range(pictures.length), (at) => change(pictures[at], pictures[(at + 1) % pictures.length]));
  const outlineChangeIn = (zone: Zone): number =>
    overSteps((a, b) => outlineChange(a, b, rowsOf(zone, heightPx)));
  return {
    lift: greatest(footings.map(({ lift }) => lift)) / median(heights),
    legs: outlineChangeIn('legs'),
    head: outlineChangeIn('head'),
    motion: overSteps((a, b) => (differenceBetween(a, b) * areaOf(a)) / Math.max(1, countFilled(a)) / 255),
    sink: 1 - smallest(heights) / greatest(heights),
    stature: meanBy(shapes, (shape) => shape.body.height / sizeOf(shape)),
    reach: reachOf(shapes),
    facing: facingOf(pictures),
  };
}

const rowsOf = (zone: Zone, heightPx: number): number[] =>
  range(...(ZONES[zone].map((share) => Math.round(share * heightPx)) as [number, number])).map(
    (up) => PORTRAIT_PX - 1 - up,
  );

const bandsOf = ({ bands }: Shape, zone: Zone): Shape['bands'] =>
  bands.slice(...ZONES[zone].map((share) => Math.round(share * bands.length)));

/** The share of these rows that only one of the two covers. */
function outlineChange(a: Pixels, b: Pixels, rows: readonly number[]): number {
  let [either, one] = [0, 0];
  for (const y of rows)
    for (let alpha = y * PORTRAIT_PX * 4 + 3; alpha < (y + 1) * PORTRAIT_PX * 4; alpha += 4) {
      either += Math.max(a.data[alpha], b.data[alpha]);
      one += Math.abs(a.data[alpha] - b.data[alpha]);
    }
  return one / (either || 1);
}

/** At the height where it varies most. A whole body that sways moves both its sides, and so counts for little. */
function reachOf(shapes: readonly Shape[]): number {
  const spans = shapes.map((shape) =>
    bandsOf(shape, 'arms').map(([left, right]) => (right - left) / sizeOf(shape)),
  );
  const spreads = spans[0].map(
    (_, band) => greatest(spans.map((each) => each[band])) - smallest(spans.map((each) => each[band])),
  );
  return quantile(spreads, 0.85);
}
