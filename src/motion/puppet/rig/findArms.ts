// An arm is where a hand was seen, or pointed out.
import { pick } from 'es-toolkit';
import { lengthOfBone } from '../../../atlas/pose/bones';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { distanceBetween } from '../../../pixels/geometry';
import { alphaAt, type Pixels, type Point } from '../../../pixels/pixels';
import { between, meanOf } from '../../../pixels/vectors';
import type { SeenArm, Sight } from '../sight/lookAt';
import { cutArm } from './cutArm';
import type { Branch } from './findBranches';
import { chinUnder, skinRound } from './findHead';
import type { Named } from './nameBranches';

/** A pet that bows is better than one that waves its hair. Less will do where the outline or the other hand agrees. */
const LEAST_SURENESS = { alone: 0.36, vouched: 0.2, pointed: 0.06 };
const [LEAST_FREE, PLAIN_LEAD] = [0.66, 0.25];
/** In sketch pixels. */
const [SAME_HAND_PX, LEAST_ARM_PX, MOST_GUESSED_PX] = [16, 15, 50];

type Face = Pick<Rig, 'head' | 'eyes' | 'mouth'>;

const branchTo = ({ tip, girth }: SeenArm, branches: readonly Branch[]): Branch | undefined =>
  branches.find((branch) => distanceBetween(branch.tip, tip) < Math.max(SAME_HAND_PX, 1.6 * girth));

const areMirrored = (one: Point, other: Point, middle: Point): boolean =>
  distanceBetween({ x: 2 * middle.x - one.x, y: one.y }, other) < SAME_HAND_PX;

export function limbOf(
  arm: SeenArm,
  pixels: Pixels,
  { eyes, mouth }: Face,
  branches: readonly Branch[] = [],
): Limb {
  // One that stands clear of the body hides nothing, and bends best as a part of it.
  const branch = branchTo(arm, branches);
  if (branch && distanceBetween(branch.root, arm.root) < Math.max(0.22 * lengthOfBone(arm), 0.9 * arm.girth))
    return { kind: 'arm', root: branch.root, tip: between(arm.tip, branch.tip, 0.4) };
  const spared = [
    ...eyes.map((eye) => ({ ...eye, radius: 1.3 * eye.radiusX })),
    ...(mouth ? [{ ...mouth, radius: 4 }] : []),
  ];
  return {
    kind: 'arm',
    ...pick(arm, ['root', 'elbow', 'tip']),
    ...cutArm(
      pixels,
      arm,
      spared,
      eyes.length > 0 && mouth ? skinRound(between(meanOf(eyes), mouth, 0.5), pixels) : undefined,
    ),
  };
}

/** Those that are sure to be arms, and free to move: at most one a side. */
export function findArms(
  sight: Sight,
  pixels: Pixels,
  middle: Point,
  branches: readonly Branch[],
): SeenArm[] {
  const seen = sight.found.hand
    .map(sight.armAt)
    .filter(({ root, tip }) => [root, tip].every((point) => alphaAt(pixels, point) > 0));
  const hasTwin = ({ tip }: SeenArm): boolean =>
    seen.some((other) => other.sureness >= LEAST_SURENESS.alone && areMirrored(tip, other.tip, middle));
  const isSure = (arm: SeenArm): boolean =>
    arm.sureness >= LEAST_SURENESS[hasTwin(arm) || branchTo(arm, branches) ? 'vouched' : 'alone'];
  return [true, false]
    .flatMap((isLeft) => seen.find(({ root }) => root.x < middle.x === isLeft) ?? [])
    .filter((arm) => isSure(arm) && isFree(arm));
}

/** Of two, the one that is much the surer to be a free hand, and has room to rise. */
export function plainWaverOf(arms: readonly SeenArm[]): SeenArm | undefined {
  const worthOf = ({ sureness, free }: SeenArm): number => sureness * free;
  return arms.find(
    (arm) => arm.tip.y > arm.root.y && arms.some((other) => worthOf(arm) > worthOf(other) + PLAIN_LEAD),
  );
}

/** On a mascot, which has no hair to be mistaken, two like parts that hang from its sides are arms if they seem at all free. */
export function armsInOutline(named: readonly Named[], sight: Sight, middle: Point): Limb[] {
  const sides = named.filter(
    ({ kind, root, tip, length }) =>
      kind === 'arm' && length >= LEAST_ARM_PX && tip.y > root.y && sight.armAt(tip).free > 0.5,
  );
  const isPair = (one: Named, other: Named): boolean =>
    one.tip.x < middle.x && areMirrored(one.tip, other.tip, middle);
  const pair = sides
    .flatMap((one) => sides.filter((other) => isPair(one, other)).map((other) => [one, other]))
    .at(0);
  return pair?.map((arm) => pick(arm, ['kind', 'root', 'tip'])) ?? [];
}

export const isPlainlyArm = (arm: SeenArm): boolean => arm.sureness >= LEAST_SURENESS.vouched && isFree(arm);

export const isFree = ({ free }: SeenArm): boolean => free >= LEAST_FREE;

/** The arm of a hand that the artist has pointed out. Where none is seen, it is taken to hang from beside the neck. */
export function armTo(tip: Point, sight: Sight, pixels: Pixels, { head, eyes }: Face): SeenArm {
  const arm = sight.armAt(tip);
  if (!head || (arm.sureness >= LEAST_SURENESS.pointed && alphaAt(pixels, arm.root) > 0)) return arm;
  const chin = chinUnder(eyes, sight) ?? { x: head.x, y: head.y + head.radius };
  const shoulder = { x: between(chin, tip, 0.55).x, y: chin.y + 0.2 * head.radius };
  const root = between(tip, shoulder, Math.min(1, MOST_GUESSED_PX / (distanceBetween(tip, shoulder) + 1)));
  return {
    ...arm,
    root,
    elbow: between(root, tip, 0.5),
    girth: Math.max(7, 0.24 * distanceBetween(root, tip)),
  };
}
