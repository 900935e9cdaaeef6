// The artist's changes to a rig. Points are in its sketch.
import { omit } from 'es-toolkit';
import { hangs } from '../../../atlas/pose/kinds';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { strokeRuns } from '../../../atlas/touches';
import { roundTo } from '../../../helpers/numbers';
import { withField } from '../../../helpers/withField';
import { distanceBetween } from '../../../pixels/geometry';
import { wholeOf, type Point } from '../../../pixels/pixels';
import { runsOf, stamp, stencilOf, type Run } from '../../../pixels/regions';
import { stencilWhere } from '../../../pixels/stencils';
import type { Sketch } from '../sketch';

/** One part of a rig. */
export type PartRef =
  { readonly of: 'head' } | { readonly of: 'mouth' } | { readonly of: 'eye' | 'limb'; readonly at: number };

/** One pin of a part. */
export type PinName = 'middle' | 'size' | 'root' | 'elbow' | 'tip';

export type PartKind = 'head' | 'eye' | 'mouth' | Limb['kind'];

/** In sketch pixels. */
const [LEAST_RADIUS, HANGING_WIDTH] = [1.5, 14];

const COLOURS: Partial<Record<PartKind, string>> = {
  head: '#b08cff',
  eye: '#19c3ff',
  mouth: '#2f7bff',
  arm: '#ff4d79',
  leg: '#3ddc97',
};

/** The same on any background, as it lies on the art. Whatever is loose is amber. */
export const colourOfPart = (kind: PartKind): string => COLOURS[kind] ?? '#ffb020';

export const partsOfRig = ({ head, eyes, mouth, limbs }: Rig): PartRef[] => [
  ...(head ? [{ of: 'head' } as const] : []),
  ...(mouth ? [{ of: 'mouth' } as const] : []),
  ...eyes.map((_, at) => ({ of: 'eye', at }) as const),
  ...limbs.map((_, at) => ({ of: 'limb', at }) as const),
];

export const kindOfPart = ({ limbs }: Rig, part: PartRef): PartKind =>
  part.of === 'limb' ? limbs[part.at].kind : part.of;

export function pinsOfPart({ head, eyes, mouth, limbs }: Rig, part: PartRef): [PinName, Point][] {
  if (part.of === 'limb')
    return (['root', 'elbow', 'tip'] as const).flatMap((pin): [PinName, Point][] => {
      const point = limbs[part.at][pin];
      return point ? [[pin, point]] : [];
    });
  if (part.of === 'mouth') return mouth ? [['middle', mouth]] : [];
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
  if (part.of === 'mouth') return { ...rig, mouth: to };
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

export const chooseWaver = (rig: Rig, chosen: number): Rig => ({
  ...rig,
  limbs: rig.limbs.map((limb, at) => withField(limb, 'waves', at === chosen || undefined)),
});

export function removePart(rig: Rig, part: PartRef): Rig {
  if (part.of === 'head' || part.of === 'mouth') return omit(rig, [part.of]);
  return part.of === 'eye'
    ? { ...rig, eyes: rig.eyes.toSpliced(part.at, 1) }
    : { ...rig, limbs: rig.limbs.toSpliced(part.at, 1) };
}

/** A rig, with the part that was just added to it. */
type Added = readonly [rig: Rig, part: PartRef];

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
  if (kind === 'mouth') return [{ ...rig, mouth: start }, { of: 'mouth' }];
  if (kind !== 'eye')
    return withLimb(rig, {
      kind,
      ...(hangs({ kind }) && { area: strokeRuns([from, to], HANGING_WIDTH) }),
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

/** What a brush paints: the pixels of a limb, what its hand holds, or what must keep its shape. */
export type Paint = { readonly of: 'rigid' } | { readonly of: 'area' | 'held'; readonly at: number };

export function brushed(
  rig: Rig,
  paint: Paint,
  stroke: readonly Run[],
  isAdded: boolean,
  { pixels }: Sketch,
): Rig {
  const painted = (runs: readonly Run[] = [], isOn: boolean): Run[] => {
    const stencil = stencilOf(runs, wholeOf(pixels));
    stamp(stencil, stroke, Number(isOn));
    return runsOf(
      stencilWhere(stencil, (pixel) => stencil.data[pixel] === 1 && pixels.data[4 * pixel + 3] > 0),
    );
  };
  if (paint.of === 'rigid') return { ...rig, rigid: painted(rig.rigid, isAdded) };
  // No pixel is in two cut parts at once.
  const limbs = rig.limbs.map((limb, at) =>
    (['area', 'held'] as const).reduce((each, field) => {
      const isOwn = at === paint.at && (field === paint.of || !isAdded);
      const isRival = isAdded && !hangs(each) && !hangs(rig.limbs[paint.at]);
      return isOwn || isRival ? withField(each, field, painted(each[field], isOwn && isAdded)) : each;
    }, limb),
  );
  return { ...rig, limbs };
}
