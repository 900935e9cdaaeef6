// What a beat asks of one limb, for its kind, its length and the way that it is drawn.
import { clamp, maxBy, meanBy, range, sortBy } from 'es-toolkit';
import { elbowOf } from '../../../atlas/pose/bones';
import { hangs } from '../../../atlas/pose/kinds';
import type { Limb, LimbMove } from '../../../atlas/pose/poseSchema';
import { present } from '../../../helpers/lists';
import { ramp } from '../../../helpers/numbers';
import { bottomOf, distanceBetween, turnedAbout } from '../../../pixels/geometry';
import type { Point, Rect } from '../../../pixels/pixels';
import { ORIGIN } from '../../../pixels/similarity';
import { dotOf, meanOf, minus, plus, times, turnBetween, unitOf } from '../../../pixels/vectors';
import type { Anatomy, BoundLimb } from '../solve/anatomy';
import { NO_MOVE } from '../solve/skeleton';
import type { Beat, Footfall } from './beat';

const UP: Point = { x: 0, y: -1 };
const DOWN: Point = { x: 0, y: 1 };
/** From straight down, in degrees: where a raised hand points. */
const RAISED_DEGREES = 150;
/** A waving hand is stretched until it has risen by this share of the pet's height. */
const HAND_RISE = 0.21;
const DROOP_DEGREES = { ear: 52, antenna: 48, tail: 34, wing: 24, hair: 0, skirt: 0 };
/** In sketch pixels: how far the end of what hangs is swung by a swing of 20°. */
const SWAY_PX = { hair: 13, skirt: 6 };

export const isLoose = (limb: BoundLimb): limb is BoundLimb & { kind: keyof typeof DROOP_DEGREES } =>
  limb.kind in DROOP_DEGREES;
export const axisOf = ({ root, tip }: Limb): Point => minus(tip, root);
export const legsOf = ({ limbs }: Anatomy): BoundLimb[] =>
  sortBy(
    limbs.filter(({ kind }) => kind === 'leg'),
    [({ tip }) => tip.x],
  );
export const forwardOf = ({ rig }: Anatomy): number => (rig.facing === 'left' ? -1 : 1);

/** The limb that waves: the one that the artist chose, an arm, a front paw that is long enough, or else an animal's tail or ear. */
export function waverOf(anatomy: Anatomy): BoundLimb | undefined {
  const { limbs, rig, box } = anatomy;
  const paw = rig.plan === 'quadruped' ? legsOf(anatomy).at(forwardOf(anatomy) > 0 ? -1 : 0) : undefined;
  const longest = (among: readonly BoundLimb[], least: number): BoundLimb | undefined =>
    maxBy(
      among.filter(({ length }) => length >= least * box.height),
      // An arm that is drawn raised has nowhere to go.
      ({ length, side, root, tip, kind, isHolding }) =>
        length * (1 + 0.08 * side) * (isHolding || (kind === 'arm' && tip.y < root.y) ? 0.3 : 1),
    );
  return (
    limbs.find(({ waves }) => waves) ??
    longest(
      limbs.filter(({ kind }) => kind === 'arm'),
      0,
    ) ??
    longest(present([paw]), 0.18) ??
    longest(
      limbs.filter(
        (limb) =>
          isLoose(limb) &&
          suppleness(limb) > 0.6 &&
          !limbs.some(hangs) &&
          (rig.plan !== 'biped' || limb.kind === 'tail'),
      ),
      0.14,
    )
  );
}

/** The way to turn a limb that lifts it outward: 1 for clockwise. */
const outwardOf = ({ side }: BoundLimb): number => -side;

const shared = (degrees: number, atRoot: number): LimbMove => ({
  ...NO_MOVE,
  turn: atRoot * degrees,
  bend: (1 - atRoot) * degrees,
});

/** As high as a limb can point, without its end coming in front of the head, or if it is cut out, of the face. */
function highestAimOf(
  { root, length, girth, kind, isApart }: BoundLimb,
  outward: number,
  { rig: { head, eyes } }: Anatomy,
): number {
  const inTheWay =
    isApart && eyes.length > 1 ? { ...meanOf(eyes), radius: 0.8 * distanceBetween(eyes[0], eyes[1]) } : head;
  const clears = (aim: number): boolean =>
    !inTheWay ||
    distanceBetween(plus(root, turnedAbout(times(DOWN, length), ORIGIN, outward * aim)), inTheWay) >
      inTheWay.radius + 2 * girth;
  const highest = kind === 'leg' ? Math.round(0.75 * RAISED_DEGREES) : RAISED_DEGREES;
  return range(isApart ? highest - 24 : highest, 100, -5).find(clears) ?? 100;
}

function wavingMove(limb: BoundLimb, [raised, swing]: readonly [number, number], anatomy: Anatomy): LimbMove {
  const outward = limb.kind === 'leg' ? -forwardOf(anatomy) : outwardOf(limb);
  if (isLoose(limb)) return shared(-outward * (4 + 1.6 * swing) * Math.sign(-axisOf(limb).y || 1), 0.5);
  const drawn = outward * turnBetween(DOWN, axisOf(limb));
  const aim = highestAimOf(limb, outward, anatomy);
  const degrees = raised * clamp(aim - (drawn < -135 ? drawn + 360 : drawn), 0, limb.isApart ? 190 : 135);
  const risen =
    axisOf(limb).y - turnedAbout(axisOf(limb), ORIGIN, outward * degrees * 0.85).y + limb.girth / 2;
  const isUp = degrees < 30 && limb.isApart;
  const short = isUp
    ? 0
    : clamp(
        raised * HAND_RISE * anatomy.box.height - risen,
        0,
        limb.isApart ? 0.35 * limb.length + limb.girth : 0.6 * limb.length + 2 * limb.girth,
      );
  // An elbow that is drawn bent opens, and one that is straight bends up.
  const crook = outward * turnBetween(minus(elbowOf(limb), limb.root), minus(limb.tip, elbowOf(limb)));
  const bend = limb.isApart ? raised * clamp(10 - crook, -20, 10) : 0.28 * degrees;
  return {
    x: -outward * (limb.isApart ? 0.7 : 0.25) * short,
    y: -(limb.isApart ? 0.7 : 1) * short,
    turn: outward * ((limb.isApart ? degrees - 0.55 * bend : 0.72 * degrees) - 0.2 * swing),
    bend: outward * (bend - (limb.isApart ? 0.8 : 1) * swing),
  };
}

/** How far a leg can draw its foot up, and how far a foot should rise, as shares of the leg and of the pet. */
const STEP = { ofLeg: 0.33, most: 0.1, least: 0.07 };

const ownLiftOf = ({ root, tip }: Limb, box: Rect): number =>
  Math.min(STEP.ofLeg * Math.abs(tip.y - root.y), STEP.most * box.height);

/** A pet whose legs are too short to step with rocks from one to the other. In degrees. */
export function waddleOf({ feet }: Beat, anatomy: Anatomy): number {
  const [{ box, rig }, legs] = [anatomy, legsOf(anatomy)];
  if (!feet || legs.length !== 2 || rig.plan === 'quadruped') return 0;
  const short = Math.max(0, STEP.least * box.height - meanBy(legs, (leg) => ownLiftOf(leg, box)));
  return (
    (feet[0][1] - feet[1][1]) *
    Math.min(7, turnBetween({ x: 1, y: 0 }, { x: legs[1].tip.x - legs[0].tip.x, y: short }))
  );
}

function stepOf(leg: BoundLimb, [forward, up]: Footfall, anatomy: Anatomy): LimbMove {
  const { box, rig } = anatomy;
  const way = forwardOf(anatomy) * forward;
  const lift = up * ownLiftOf(leg, box);
  // Seen from the side a leg swings from the hip. From the front, that would only cross the feet.
  if (rig.plan === 'quadruped' || rig.facing !== 'front') {
    const turn = -way * 30;
    const risen = leg.length * (1 - Math.cos((turn * Math.PI) / 180));
    return {
      x: 0.02 * box.height * way,
      y: 0.7 * risen - 0.8 * lift,
      turn,
      bend: 14 * up * forwardOf(anatomy),
    };
  }
  return {
    x: way * clamp(0.2 * leg.length, 0.02 * box.height, 0.05 * box.height),
    y: -lift,
    turn: -12 * way * Math.min(1, 0.3 + up),
    bend: 0,
  };
}

function looseMove(
  limb: BoundLimb & { kind: keyof typeof DROOP_DEGREES },
  beat: Beat,
  anatomy: Anatomy,
): LimbMove {
  const { droop = 0, wag = 0, trail = 0, lean = 0, cock = 0, tilt = 0 } = beat;
  const axis = axisOf(limb);
  if (hangs(limb))
    return shared((0.8 * wag - forwardOf(anatomy) * trail + 6 * droop * limb.side) * suppleness(limb), 0.5);
  const way =
    Math.abs(axis.x) > 0.2 * limb.length || limb.kind === 'antenna' ? Math.sign(axis.x) || 1 : limb.side;
  const fromUp = Math.abs(turnBetween(UP, axis));
  const fall =
    droop *
    Math.min(
      DROOP_DEGREES[limb.kind],
      droop > 0 ? 0.5 * (180 - fromUp) : 0.8 * Math.min(fromUp, 180 - fromUp),
    );
  const sway =
    (limb.kind === 'tail' ? wag : 0.4 * wag) + forwardOf(anatomy) * trail * dotOf(UP, unitOf(axis));
  // What hangs keeps hanging as the head tilts.
  const plumb = -0.8 * forwardOf(anatomy) * (lean + cock + tilt) * ramp(fromUp, 100, 160);
  return shared((way * fall + sway + plumb) * suppleness(limb), 0.55);
}

/** A stub moves less than a long, thin part. What hangs is joined to the body, and can only sway. */
export const suppleness = ({ kind, length, girth }: BoundLimb): number =>
  kind === 'hair' || kind === 'skirt'
    ? Math.min(1, SWAY_PX[kind] / (0.35 * length))
    : 0.3 + 0.7 * ramp(length / (2 * girth + 1), 0.8, 2);

/** It is folded on the body, or bears weight, and so leaves its place only to wave. */
const isAtWork = ({ root, tip, side, isApart }: BoundLimb, { box }: Anatomy): boolean =>
  isApart &&
  (side * (tip.x - root.x) < -0.25 * Math.abs(tip.y - root.y) || bottomOf(box) - tip.y < 0.1 * box.height);

export function moveOf(limb: BoundLimb, beat: Beat, anatomy: Anatomy): LimbMove {
  if (beat.wave && limb === waverOf(anatomy)) return wavingMove(limb, beat.wave, anatomy);
  if (isLoose(limb)) return looseMove(limb, beat, anatomy);
  if (limb.kind === 'leg')
    return beat.feet ? stepOf(limb, beat.feet[legsOf(anatomy).indexOf(limb) % 2], anatomy) : NO_MOVE;
  if (isAtWork(limb, anatomy)) return NO_MOVE;
  const room = Math.max(
    10,
    (limb.isApart ? highestAimOf(limb, outwardOf(limb), anatomy) - 15 : RAISED_DEGREES) -
      outwardOf(limb) * turnBetween(DOWN, axisOf(limb)),
  );
  return shared(
    outwardOf(limb) * Math.min(room, beat.arms?.[limb.side * forwardOf(anatomy) < 0 ? 0 : 1] ?? 0),
    0.7,
  );
}
