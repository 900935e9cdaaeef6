// The artist's changes to a rig. Points are in its sketch.
import { omit, range, sortBy } from 'es-toolkit';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { strokeRuns } from '../../../atlas/touches';
import { leastBy } from '../../../helpers/lists';
import { roundTo } from '../../../helpers/numbers';
import { distanceBetween } from '../../../pixels/geometry';
import { alphaAt, wholeOf, type Point } from '../../../pixels/pixels';
import { runsOf, stamp, stencilOf } from '../../../pixels/regions';
import { runsInside } from '../../../pixels/stencils';
import { between, meanOf } from '../../../pixels/vectors';
import type { Sketch } from '../sketch';

/** One part of a rig. */
export type PartRef = { readonly of: 'head' } | { readonly of: 'eye' | 'limb'; readonly at: number };

/** One pin of a part. */
export type PinName = 'middle' | 'size' | 'root' | 'tip';

export type PartKind = 'head' | 'eye' | Limb['kind'];

export const LIMB_KINDS = ['arm', 'leg', 'ear', 'tail', 'antenna'] as const satisfies Limb['kind'][];

const LEAST_RADIUS = 1.5;
const LEAST_LASSO_AREA = 30;

export const partsOfRig = ({ head, eyes, limbs }: Rig): PartRef[] => [
  ...(head ? [{ of: 'head' } as const] : []),
  ...eyes.map((_, at) => ({ of: 'eye', at }) as const),
  ...limbs.map((_, at) => ({ of: 'limb', at }) as const),
];

export const kindOfPart = ({ limbs }: Rig, part: PartRef): PartKind =>
  part.of === 'limb' ? limbs[part.at].kind : part.of;

export function pinsOfPart({ head, eyes, limbs }: Rig, part: PartRef): [PinName, Point][] {
  if (part.of === 'limb')
    return [
      ['root', limbs[part.at].root],
      ['tip', limbs[part.at].tip],
    ];
  if (part.of === 'head')
    return head
      ? [
          ['middle', head],
          ['size', { x: head.x, y: head.y - head.radius }],
        ]
      : [];
  const eye = eyes[part.at];
  return [
    ['middle', eye],
    ['size', { x: eye.x + eye.radiusX, y: eye.y + eye.radiusY }],
  ];
}

const tidied = ({ x, y }: Point): Point => ({ x: roundTo(x, 1), y: roundTo(y, 1) });
const radiusOf = (length: number): number => roundTo(Math.max(LEAST_RADIUS, Math.abs(length)), 1);

export function movePin(rig: Rig, part: PartRef, pin: PinName, point: Point): Rig {
  const to = tidied(point);
  if (part.of === 'limb') return changeLimb(rig, part.at, { [pin]: to });
  if (part.of === 'head')
    return rig.head
      ? {
          ...rig,
          head: {
            ...rig.head,
            ...(pin === 'size' ? { radius: radiusOf(distanceBetween(rig.head, to)) } : to),
          },
        }
      : rig;
  const eye = rig.eyes[part.at];
  const change = pin === 'size' ? { radiusX: radiusOf(to.x - eye.x), radiusY: radiusOf(to.y - eye.y) } : to;
  return { ...rig, eyes: rig.eyes.with(part.at, { ...eye, ...change }) };
}

export const changeLimb = (rig: Rig, at: number, change: Partial<Limb>): Rig => ({
  ...rig,
  limbs: rig.limbs.with(at, { ...rig.limbs[at], ...change }),
});

export function removePart(rig: Rig, part: PartRef): Rig {
  if (part.of === 'head') return omit(rig, ['head']);
  return part.of === 'eye'
    ? { ...rig, eyes: rig.eyes.toSpliced(part.at, 1) }
    : { ...rig, limbs: rig.limbs.toSpliced(part.at, 1) };
}

/** A rig, with the part that was just added to it. */
export type Added = readonly [rig: Rig, part: PartRef];

const withLimb = (rig: Rig, limb: Limb): Added => [
  { ...rig, limbs: [...rig.limbs, limb] },
  { of: 'limb', at: rig.limbs.length },
];

/** From a limb's root to its tip, or from the middle of a head or an eye to its edge. A mere click gets a usual size. */
export function addPart(rig: Rig, kind: PartKind, from: Point, to: Point): Added {
  const [start, length] = [tidied(from), distanceBetween(from, to)];
  const isClick = length < 2;
  if (kind === 'head')
    return [
      { ...rig, head: { ...start, radius: isClick ? 40 : radiusOf(length), hasNeck: true } },
      { of: 'head' },
    ];
  if (kind !== 'eye')
    return withLimb(rig, {
      kind,
      root: start,
      tip: tidied(
        isClick ? { x: from.x, y: from.y + (kind === 'ear' || kind === 'antenna' ? -24 : 24) } : to,
      ),
    });
  const radius = isClick ? (rig.eyes.at(0)?.radiusX ?? 8) : radiusOf(length);
  return [
    { ...rig, eyes: [...rig.eyes, { ...start, radiusX: radius, radiusY: radius }] },
    { of: 'eye', at: rig.eyes.length },
  ];
}

/**
 * Makes an arm of what a lasso goes round, in place of any that ended there. It hangs from the end that is nearer
 * the head. Null if the lasso holds no art to speak of.
 */
export function addCutOut(rig: Rig, lasso: readonly Point[], { pixels }: Sketch): Added | null {
  const runs = runsInside(lasso);
  const inside = runs
    .flatMap(([y, from, to]) => range(from, to).map((x) => ({ x: x + 0.5, y: y + 0.5 })))
    .filter((point) => alphaAt(pixels, point) > 127);
  if (inside.length < LEAST_LASSO_AREA) return null;
  const furthestFrom = (from: Point): Point => leastBy(inside, (point) => -distanceBetween(point, from));
  const end = furthestFrom(meanOf(inside));
  const [near, far] = sortBy(
    [end, furthestFrom(end)],
    [(point) => distanceBetween(point, rig.head ?? { x: pixels.width / 2, y: 0 })],
  );
  // The joint is in the middle of the limb's end, and not on its edge.
  const round = (point: Point): Point =>
    meanOf(inside.filter((each) => distanceBetween(each, point) <= 0.3 * distanceBetween(near, far)));
  const others = rig.limbs.filter(({ tip }) => !inside.some((point) => distanceBetween(point, tip) < 3));
  return withLimb(
    { ...rig, limbs: others },
    {
      kind: 'arm',
      root: tidied(round(near)),
      tip: tidied(between(round(far), far, 0.5)),
      outline: lasso.map(tidied),
    },
  );
}

export function paintRigid(
  rig: Rig,
  path: readonly Point[],
  radius: number,
  isRigid: boolean,
  { pixels }: Sketch,
): Rig {
  const stencil = stencilOf(rig.rigid, wholeOf(pixels));
  stamp(stencil, strokeRuns(path, radius), Number(isRigid));
  return { ...rig, rigid: runsOf(stencil) };
}
