// Posing one frame by its pins.
import { clamp, isEqual, mapValues } from 'es-toolkit';
import { hangs } from '../../../atlas/pose/kinds';
import type { Limb, LimbMove, Pose, Stance } from '../../../atlas/pose/poseSchema';
import { present } from '../../../helpers/lists';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { ORIGIN } from '../../../pixels/similarity';
import { between, lengthOf, meanOf, minus, plus, times, turnBetween, unitOf } from '../../../pixels/vectors';
import type { Anatomy } from '../solve/anatomy';
import { poserOf } from '../solve/poser';
import { carry, NO_MOVE, restOf, skeletonOf, slideOf } from '../solve/skeleton';
import type { RiggedDrawing } from './fitInCell';

/** A limb by its number, or else the head, the face on it, or the trunk. */
export type Handle = number | 'head' | 'face' | 'body';

/** Where each pin is when the drawing is at rest, in its sketch. */
function handlesOf({ rig, hips, neck, hasNeck }: Anatomy): [Handle, Point][] {
  const { head, eyes, limbs } = rig;
  return present<[Handle, Point]>([
    ['body', between(hips, neck, hasNeck ? 0.45 : 0.25)],
    head && ['head', { x: head.x, y: head.y - 0.85 * head.radius }],
    head && ['face', eyes.length > 1 ? meanOf(eyes) : head],
    ...limbs.map((limb, at): [Handle, Point] | false => !hangs(limb) && [at, limb.tip]),
  ]);
}

/** As shares of the pet's height, or of a limb's length. */
const MOST_PULL = { trunk: 0.25, limb: 0.6 };
const MOST_TURN = { trunk: 45, limb: 175 };

const atMost = (step: Point, length: number): Point => times(unitOf(step), Math.min(length, lengthOf(step)));

/** `stance`, with the pin that is at `from` taken to `to`. */
function dragged(anatomy: Anatomy, stance: Stance, handle: Handle, from: Point, to: Point): Stance {
  const [skeleton, step] = [skeletonOf(anatomy, stance), minus(to, from)];
  const mostPull = MOST_PULL.trunk * anatomy.box.height;
  if (handle === 'face')
    return { ...stance, look: atMost(plus(stance.look, times(step, 1 / slideOf(anatomy))), 1.3) };
  if (handle === 'body')
    return { ...stance, body: { ...stance.body, ...atMost(plus(stance.body, step), mostPull) } };

  // The part turns about its joint, and stretches for the rest of the way.
  const joint = skeleton.trunkAt(handle === 'head' ? anatomy.neck : anatomy.limbs[handle].root).to;
  const swung = turnBetween(minus(from, joint), minus(to, joint));
  if (handle === 'head') {
    const pull = times(unitOf(minus(to, joint)), distanceBetween(to, joint) - distanceBetween(from, joint));
    return {
      ...stance,
      head: {
        ...atMost(plus(stance.head, pull), mostPull),
        turn: clamp(stance.head.turn + swung, -MOST_TURN.trunk, MOST_TURN.trunk),
      },
    };
  }
  const [move, { length }] = [stance.limbs[handle], anatomy.limbs[handle]];
  const turned = {
    ...move,
    ...ORIGIN,
    turn: clamp(move.turn + 0.85 * swung, -MOST_TURN.limb, MOST_TURN.limb),
    bend: clamp(move.bend + 0.15 * swung, -90, 90),
  };
  const reached = (by: LimbMove): Point =>
    carry(
      skeletonOf(anatomy, { ...stance, limbs: stance.limbs.with(handle, by) }).limbAt(handle, 1),
      anatomy.limbs[handle].tip,
    );
  const pull = minus(plus(reached(move), step), reached(turned));
  return {
    ...stance,
    limbs: stance.limbs.with(handle, { ...turned, ...atMost(pull, MOST_PULL.limb * length + 8) }),
  };
}

function stanceBetween(from: Stance, to: Stance, share: number): Stance {
  const mixed = <Move extends Record<string, number>>(start: Move, end: Move): Move =>
    mapValues(start, (value, name) => value + share * (end[name] - value)) as Move;
  return {
    // An expression cannot be mixed, so it is that of the nearer.
    ...(share < 0.5 ? from : to),
    ...mixed({ lids: from.lids }, { lids: to.lids }),
    whole: mixed(from.whole, to.whole),
    body: mixed(from.body, to.body),
    head: mixed(from.head, to.head),
    look: mixed(from.look, to.look),
    limbs: from.limbs.map((move, at) => mixed(move, to.limbs[at])),
  };
}

/** Each takes the frame's pose, or undefined for the drawing as it is. Points are in the sketch. */
export interface HandPoser {
  readonly handles: readonly (readonly [Handle, Point])[];
  readonly dragged: (pose: Pose | undefined, handle: Handle, from: Point, to: Point) => Pose;
  readonly withFace: (
    pose: Pose | undefined,
    face: Partial<Pick<Stance, 'lids' | 'mood' | 'mouth' | 'marks'>>,
  ) => Pose;
  /** The pose that is this share of the way from one to the other. */
  readonly between: (from: Pose | undefined, to: Pose | undefined, share: number) => Pose;
  /** A pose of another rig of the same drawing, on this one. Limbs that are new to it are at rest. */
  readonly carriedOver: (pose: Pose | undefined) => Pose;
}

export function handPoserOf({ sketch, rig }: RiggedDrawing): HandPoser {
  const poser = poserOf(sketch, rig);
  const stanceIn = (pose: Pose | undefined): Stance => {
    const moveOf = ({ root, tip }: Limb): LimbMove =>
      pose?.stance.limbs[
        pose.rig.limbs.findIndex((limb) => isEqual(limb.root, root) || isEqual(limb.tip, tip))
      ] ?? NO_MOVE;
    return { ...(pose?.stance ?? restOf(rig)), limbs: rig.limbs.map(moveOf) };
  };
  return {
    handles: handlesOf(poser.anatomy),
    dragged: (pose, handle, from, to) =>
      poser.pose(dragged(poser.anatomy, stanceIn(pose), handle, from, to)).pose,
    withFace: (pose, face) => poser.pose({ ...stanceIn(pose), ...face }).pose,
    between: (from, to, share) => poser.pose(stanceBetween(stanceIn(from), stanceIn(to), share)).pose,
    carriedOver: (pose) => poser.pose(stanceIn(pose)).pose,
  };
}
