// Where a stance wants each part of the drawing to be. The mesh then settles between them.
import { clamp } from 'es-toolkit';
import { elbowOf, pointAlong } from '../../../atlas/pose/bones';
import type { LimbMove, Rig, Stance } from '../../../atlas/pose/poseSchema';
import { ramp } from '../../../helpers/numbers';
import { bottomOf, centreXOf, turnedAbout } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { ORIGIN } from '../../../pixels/similarity';
import { between, minus, plus, times, unitOf } from '../../../pixels/vectors';
import type { Anatomy } from './anatomy';

/** Turns about `from`, and takes that to `to`. */
export interface Carriage {
  readonly from: Point;
  readonly to: Point;
  readonly turn: number;
}

export interface Skeleton {
  /** Feet that are planted. */
  readonly ground: Carriage;
  readonly head: Carriage;
  /** A point of the trunk or the head. */
  readonly trunkAt: (point: Point) => Carriage;
  /** A point of a limb, this far along it. */
  readonly limbAt: (limb: number, along: number) => Carriage;
  /** How far a point of what hangs has swayed. */
  readonly swayAt: (limb: number, point: Point) => Point;
  /** How the trunk is squashed. */
  readonly scale: Point;
  /** How far the middle of the face has slid. */
  readonly slide: Point;
}

/** A face slides by this share of the head's radius, within these bounds in sketch pixels. */
const SLIDE = { share: 0.25, least: 11, most: 16 };
/** Pixel art breaks up under a lesser tilt, and gains nothing from it. A face suffers most. */
const LEAST_BLOCKY_TURN = { limb: 14, head: 30 };
/** What floats rolls on its rounded tip, about a point this share of its height up, so that it does not seem to slide. */
const ROLLING_HEIGHT = 0.05;

export const NO_MOVE: LimbMove = { x: 0, y: 0, turn: 0, bend: 0 };

export const restOf = ({ limbs }: Rig): Stance => ({
  whole: { x: 0, y: 0, turn: 0 },
  body: { x: 0, y: 0, turn: 0, stretch: 0 },
  head: { x: 0, y: 0, turn: 0 },
  look: ORIGIN,
  lids: 0,
  limbs: limbs.map(() => NO_MOVE),
});

export const carry = ({ from, to, turn }: Carriage, point: Point): Point =>
  turnedAbout(plus(to, minus(point, from)), to, turn);

/** How far the face slides when it looks all the way round. */
export const slideOf = ({ headRadius }: Anatomy): number =>
  clamp(SLIDE.share * headRadius, Math.min(SLIDE.least, 0.4 * headRadius), SLIDE.most);

export function skeletonOf(anatomy: Anatomy, stance: Stance): Skeleton {
  const { rig, box, hips, neck, hasNeck, block } = anatomy;
  const { whole, body } = stance;
  const onGrid = (step: Point): Point =>
    block ? { x: block * Math.round(step.x / block), y: block * Math.round(step.y / block) } : step;
  const squared = ({ from, to, turn }: Carriage, part: keyof typeof LEAST_BLOCKY_TURN): Carriage =>
    block && Math.abs(turn) < LEAST_BLOCKY_TURN[part]
      ? { from, to: plus(from, onGrid(minus(to, from))), turn: 0 }
      : { from, to, turn };
  const pivot = {
    x: centreXOf(box),
    y: rig.plan === 'floating' ? bottomOf(box) - ROLLING_HEIGHT * box.height : hips.y,
  };
  const ground = { from: pivot, to: plus(pivot, onGrid(whole)), turn: whole.turn };

  // With no neck, the whole trunk bends to tilt the head. A broad, low one cannot tilt far over planted feet, and sways instead.
  const wanted = body.turn + (hasNeck ? 0 : 0.6 * stance.head.turn);
  const lean = anatomy.mostLean * Math.tanh(wanted / anatomy.mostLean);
  const sway = {
    x: ((wanted - lean) * Math.PI * Math.max(0.3 * box.height, hips.y - (rig.head?.y ?? box.y))) / 180,
    y: 0,
  };
  const scale = { x: 1 / Math.sqrt(1 + body.stretch), y: 1 + body.stretch };
  const hasLegs = rig.limbs.some(({ kind }) => kind === 'leg');
  const bodyAt = (point: Point): Carriage => {
    const level = ramp(hips.y - point.y, 0, Math.max(0.3 * box.height, hips.y - (rig.head?.y ?? box.y)));
    const turn = lean * (hasLegs ? 0.3 + 0.7 * level : level);
    const off = minus(point, hips);
    const squashed = { x: hips.x + off.x * scale.x, y: hips.y + off.y * scale.y };
    const moved = plus(turnedAbout(squashed, hips, turn), times(body, hasLegs ? 1 : level));
    const bowed = plus(
      moved,
      plus(
        times(sway, ramp(hips.y - point.y, 0, hips.y - box.y) * 1.5),
        times(stance.head, hasNeck ? 0 : 0.5 * level),
      ),
    );
    return { from: point, to: carry(ground, bowed), turn: turn + whole.turn };
  };

  const seat = bodyAt(hasNeck ? neck : (rig.head ?? neck));
  const turned = hasNeck
    ? { ...seat, to: plus(seat.to, stance.head), turn: lean + whole.turn + stance.head.turn }
    : seat;
  const head = squared({ ...turned, from: rig.head ?? neck, to: carry(turned, rig.head ?? neck) }, 'head');
  const trunkAt = (point: Point): Carriage => {
    const [own, share] = [bodyAt(point), anatomy.headShare(point)];
    return {
      from: point,
      to: between(own.to, carry(head, point), share),
      turn: own.turn + share * (head.turn - own.turn),
    };
  };

  const bones = anatomy.limbs.map((limb, at) => {
    const { kind, root, tip, girth, length, isApart } = limb;
    const move = stance.limbs.at(at) ?? NO_MOVE;
    const base = kind === 'leg' ? ground : trunkAt(root);
    // It hinges on the side that it turns toward, so that the other side stretches and this one does not fold.
    const hinged = (parent: Carriage, joint: Point, turn: number): Carriage => {
      const aside = times(
        unitOf(turnedAbout(minus(tip, root), ORIGIN, 90)),
        isApart ? 0 : girth * clamp(turn / 60, -0.8, 0.8) * (0.35 + 0.65 * ramp(length / girth, 6, 2.5)),
      );
      return { from: plus(joint, aside), to: carry(parent, plus(joint, aside)), turn: parent.turn + turn };
    };
    const upper = hinged(base, root, move.turn);
    return { base: trunkAt(root), upper, lower: hinged(upper, elbowOf(limb), move.bend), move };
  });
  const limbAt = (limb: number, along: number): Carriage => {
    const [{ base, upper, lower, move }, { kind, tip, isApart }] = [bones[limb], anatomy.limbs[limb]];
    const [from, pastJoint] = [pointAlong(anatomy.limbs[limb], along), ramp(along, 0.3, 0.6)];
    const reach = kind === 'leg' ? 1 : ramp(along, 0, 0.7);
    const to = plus(between(carry(upper, from), carry(lower, from), pastJoint), times(move, reach));
    const turn = upper.turn + pastJoint * (lower.turn - upper.turn);
    if (along >= 0.6) return squared({ from: tip, to: plus(carry(lower, tip), move), turn }, 'limb');
    return {
      from,
      to,
      turn: isApart ? turn : base.turn + (turn - base.turn) * ramp(along, -0.15, 0.3),
    };
  };

  const swayAt = (limb: number, { y }: Point): Point => {
    const [{ root, tip }, { turn, bend }] = [anatomy.limbs[limb], bones[limb].move];
    const hanging = { x: 0, y: Math.max(0, y - root.y) };
    const along = ramp(y, root.y, Math.max(root.y + 1, tip.y));
    return minus(turnedAbout(hanging, ORIGIN, along * (turn + along * bend)), hanging);
  };

  const slide = onGrid(times(stance.look, slideOf(anatomy)));
  return { ground, head, trunkAt, limbAt, swayAt, scale, slide };
}
