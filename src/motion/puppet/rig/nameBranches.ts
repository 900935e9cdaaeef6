// What the parts that stick out of an outline are, by where they are. None is taken for an arm by that alone.
import { difference, inRange, sortBy, sumBy } from 'es-toolkit';
import type { Limb } from '../../../atlas/pose/poseSchema';
import { bottomOf, distanceBetween } from '../../../pixels/geometry';
import type { Point, Rect } from '../../../pixels/pixels';
import type { Region } from '../../../pixels/regions';
import { between, plus, times } from '../../../pixels/vectors';
import type { Disc } from '../../tracking/head';
import { SKETCH_PX } from '../sketch';
import type { Branch } from './findBranches';

/** In sketch pixels. Anything shorter is a bump. */
const LEAST_TAIL = 24;

export interface Trunk {
  /** The figure without its branches. */
  readonly area: number;
  readonly middle: Point;
  /** Of the whole figure. */
  readonly box: Rect;
}

export function trunkOf({ runs, area, box }: Region, branches: readonly Branch[]): Trunk {
  const pieces = [
    ...runs.map(([y, from, to]) => ({ x: (from + to) / 2, y: y + 0.5, area: to - from })),
    ...branches.map(({ root, tip, area }) => ({ ...between(root, tip, 0.5), area: -area })),
  ];
  const own = area - sumBy(branches, (branch) => branch.area);
  return {
    area: own,
    box,
    middle: times(pieces.map((piece) => times(piece, piece.area)).reduce(plus), 1 / own),
  };
}

/** A foot may point sideways, but a paw that lies along the ground is longer than any foot. */
const isLeg = ({ root, tip, length }: Branch, { box, middle }: Trunk, isOnAllFours: boolean): boolean =>
  bottomOf(box) - tip.y < (isOnAllFours ? 0.14 : 0.065) * box.height &&
  root.y > middle.y &&
  (tip.y - root.y > 0.45 * length || length < 0.16 * SKETCH_PX);

function kindOf(branch: Branch, head: Disc, face: Point, trunk: Trunk, isOnAllFours: boolean): Limb['kind'] {
  const [{ root, tip }, { box }] = [branch, trunk];
  if (isLeg(branch, trunk, isOnAllFours)) return 'leg';
  const isOnHead =
    distanceBetween(root, head) < 1.7 * head.radius && root.y < Math.min(face.y, head.y) + 0.1 * head.radius;
  const isBehind = isOnAllFours && Math.abs(root.x - head.x) > 1.25 * head.radius;
  if (isBehind) return 'tail';
  if (isOnHead || root.y < head.y - head.radius)
    return Math.abs(root.x - head.x) < 0.25 * head.radius ? 'antenna' : 'ear';
  if (isOnAllFours) return root.y > head.y + head.radius ? 'arm' : 'ear';
  const isAtSide = Math.abs(tip.x - trunk.middle.x) > 0.2 * box.width;
  return isAtSide && root.y < box.y + 0.8 * box.height ? 'arm' : 'tail';
}

export type Named = Pick<Limb, 'kind'> & Branch;

/** What sticks out at the side is a tail if it curls up from low down, and has no partner. */
function withTails(limbs: readonly Named[], { middle }: Trunk): Named[] {
  const sides = limbs.filter(({ kind }) => kind === 'arm');
  const isTail = (limb: Named): boolean =>
    limb.length >= LEAST_TAIL &&
    limb.root.y >= middle.y + 0.1 * SKETCH_PX &&
    limb.tip.y <= limb.root.y &&
    sides.every(({ root }) => root.x > middle.x === limb.root.x > middle.x);
  return limbs.map((limb) => (sides.includes(limb) && isTail(limb) ? { ...limb, kind: 'tail' } : limb));
}

/** One leg cannot step: it is a stem, or a ghost's tail. On an upright pet, what ends above the feet is a hem or a wing tip. */
function withSoundLegs(limbs: readonly Named[], isOnAllFours: boolean): Named[] {
  const legs = sortBy(
    limbs.filter(({ kind }) => kind === 'leg'),
    [({ tip }) => -tip.y],
  );
  if (legs.length === 1)
    return limbs.flatMap((limb) =>
      limb !== legs[0] ? limb : limb.length > 2 * LEAST_TAIL ? { ...limb, kind: 'tail' } : [],
    );
  const hems = isOnAllFours ? [] : legs.slice(2).filter(({ tip }) => tip.y < legs[1].tip.y - 3);
  return difference(limbs, hems);
}

/** What a pet rests on must not wag. */
const liesOnGround = ({ kind, root, tip, length }: Named, { box }: Trunk): boolean =>
  kind === 'tail' && bottomOf(box) - tip.y < 0.05 * box.height && tip.y - root.y < 0.8 * length;

/** A snout, a beak or a cheek is part of the face. */
export function isOfFace({ root, tip, length }: Branch, head: Disc, face: Point): boolean {
  const isLevel =
    distanceBetween(root, head) < 1.15 * head.radius && inRange((root.y - face.y) / head.radius, -0.3, 0.4);
  return (
    isLevel && (length < head.radius || Math.sign(tip.x - head.x) * (face.x - head.x) > 0.2 * head.radius)
  );
}

/** An `arm` here is only something at the side, which may as well be hair, a wing or a sword. */
export function nameBranches(
  branches: readonly Branch[],
  head: Disc,
  face: Point,
  trunk: Trunk,
  isOnAllFours: boolean,
): Named[] {
  const named = branches.map((branch) => ({
    ...branch,
    kind: kindOf(branch, head, face, trunk, isOnAllFours),
  }));
  return withTails(withSoundLegs(named, isOnAllFours), trunk).filter((limb) => !liesOnGround(limb, trunk));
}
