// Fits beats to one pet's parts: their sizes, their places and the way that it faces.
import { clamp, maxBy, meanBy, range, sortBy } from 'es-toolkit';
import type { Limb, LimbMove, Stance } from '../../../atlas/pose/poseSchema';
import { present } from '../../../helpers/lists';
import { ramp } from '../../../helpers/numbers';
import { distanceBetween, turnedAbout } from '../../../pixels/geometry';
import type { Point, Rect } from '../../../pixels/pixels';
import { ORIGIN } from '../../../pixels/similarity';
import { dotOf, minus, plus, times, turnBetween, unitOf } from '../../../pixels/vectors';
import { onRing } from '../outlines';
import type { Anatomy, BoundLimb } from '../solve/anatomy';
import { NO_MOVE, restOf, skeletonOf } from '../solve/skeleton';
import type { Beat, Footfall, Variant } from './beat';

const UP: Point = { x: 0, y: -1 };
const DOWN: Point = { x: 0, y: 1 };
/** From straight down, in degrees: where a raised hand points. */
const RAISED_DEGREES = 150;
/** A waving hand is stretched until it has risen by this share of the pet's height. */
const HAND_RISE = 0.21;
const DROOP_DEGREES = { ear: 52, antenna: 48, tail: 34 };
/** How far loose parts swing back, in degrees for each share of the pet's height that their root has just moved. */
const DRAG = { degrees: 190, most: 20 };

const isLoose = (limb: BoundLimb): limb is BoundLimb & { kind: keyof typeof DROOP_DEGREES } =>
  limb.kind in DROOP_DEGREES;
const axisOf = ({ root, tip }: Limb): Point => minus(tip, root);
const legsOf = ({ limbs }: Anatomy): BoundLimb[] =>
  sortBy(
    limbs.filter(({ kind }) => kind === 'leg'),
    [({ tip }) => tip.x],
  );
const forwardOf = ({ rig }: Anatomy): number => (rig.facing === 'left' ? -1 : 1);

/** The limb that waves: an arm, a front paw that is long enough, or else the longest tail or ear. */
function waverOf(anatomy: Anatomy): BoundLimb | undefined {
  const { limbs, rig, box } = anatomy;
  const paw = rig.plan === 'quadruped' ? legsOf(anatomy).at(forwardOf(anatomy) > 0 ? -1 : 0) : undefined;
  const longest = (among: readonly BoundLimb[], least: number): BoundLimb | undefined =>
    maxBy(
      among.filter(({ length }) => length >= least * box.height),
      ({ length, side }) => length * (1 + 0.08 * side),
    );
  return (
    longest(
      limbs.filter(({ kind }) => kind === 'arm'),
      0,
    ) ??
    longest(present([paw]), 0.18) ??
    longest(
      limbs.filter((limb) => isLoose(limb) && suppleness(limb) > 0.6),
      0.14,
    )
  );
}

export function suits({ needs }: Variant, anatomy: Anatomy): boolean {
  const has = {
    legs: legsOf(anatomy).length > 1,
    waver: !!waverOf(anatomy),
    ground: anatomy.rig.plan !== 'floating',
  };
  return !needs || has[needs];
}

/** The way to turn a limb that lifts it outward: 1 for clockwise. */
const outwardOf = ({ side }: BoundLimb): number => -side;

const shared = (degrees: number, atRoot: number): LimbMove => ({
  ...NO_MOVE,
  turn: atRoot * degrees,
  bend: (1 - atRoot) * degrees,
});

/** As high as a limb can point, without its end coming in front of the head. */
function highestAimOf(
  { root, length, girth, kind }: BoundLimb,
  outward: number,
  { rig: { head } }: Anatomy,
): number {
  const clears = (aim: number): boolean =>
    !head ||
    distanceBetween(plus(root, turnedAbout(times(DOWN, length), ORIGIN, outward * aim)), head) >
      head.radius + 2 * girth;
  const highest = kind === 'leg' ? Math.round(0.75 * RAISED_DEGREES) : RAISED_DEGREES;
  return range(highest, 100, -10).find(clears) ?? 100;
}

function wavingMove(limb: BoundLimb, [raised, swing]: readonly [number, number], anatomy: Anatomy): LimbMove {
  const outward = limb.kind === 'leg' ? -forwardOf(anatomy) : outwardOf(limb);
  if (isLoose(limb)) return shared(-outward * (4 + 1.6 * swing) * Math.sign(-axisOf(limb).y || 1), 0.5);
  const drawn = outward * turnBetween(DOWN, axisOf(limb));
  const aim = highestAimOf(limb, outward, anatomy);
  const degrees = raised * clamp(aim - (drawn < -90 ? drawn + 360 : drawn), 0, 135);
  const risen =
    axisOf(limb).y - turnedAbout(axisOf(limb), ORIGIN, outward * degrees * 0.85).y + limb.girth / 2;
  const short = clamp(raised * HAND_RISE * anatomy.box.height - risen, 0, 0.6 * limb.length + 2 * limb.girth);
  return {
    x: -outward * 0.25 * short,
    y: -short,
    turn: outward * (0.72 * degrees - 0.2 * swing),
    bend: outward * (0.28 * degrees - swing),
  };
}

/** How far a leg can draw its foot up, and how far a foot should rise, as shares of the leg and of the pet. */
const STEP = { ofLeg: 0.33, most: 0.1, least: 0.07 };

const ownLiftOf = ({ root, tip }: Limb, box: Rect): number =>
  Math.min(STEP.ofLeg * Math.abs(tip.y - root.y), STEP.most * box.height);

/** A pet whose legs are too short to step with rocks from one to the other. In degrees. */
function waddleOf({ feet }: Beat, anatomy: Anatomy): number {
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

/** A stub moves less than a long, thin part. */
const suppleness = ({ length, girth }: BoundLimb): number =>
  0.3 + 0.7 * ramp(length / (2 * girth + 1), 0.8, 2);

function moveOf(limb: BoundLimb, beat: Beat, anatomy: Anatomy): LimbMove {
  if (beat.wave && limb === waverOf(anatomy)) return wavingMove(limb, beat.wave, anatomy);
  if (isLoose(limb)) return looseMove(limb, beat, anatomy);
  if (limb.kind === 'leg')
    return beat.feet ? stepOf(limb, beat.feet[legsOf(anatomy).indexOf(limb) % 2], anatomy) : NO_MOVE;
  const room = Math.max(10, RAISED_DEGREES - outwardOf(limb) * turnBetween(DOWN, axisOf(limb)));
  return shared(
    outwardOf(limb) * Math.min(room, beat.arms?.[limb.side * forwardOf(anatomy) < 0 ? 0 : 1] ?? 0),
    0.7,
  );
}

export function stanceOf(beat: Beat, anatomy: Anatomy): Stance {
  const {
    lift = 0,
    shift = 0,
    tilt = 0,
    lean = 0,
    stretch = 0,
    crouch = 0,
    cock = 0,
    nod = 0,
    jut = 0,
  } = beat;
  const [{ rig, box }, forward, legs] = [anatomy, forwardOf(anatomy), legsOf(anatomy)];
  const legLength = legs.length > 0 ? meanBy(legs, ({ root, tip }) => Math.abs(tip.y - root.y)) : 0;
  // A pet leans away from the limb that it waves.
  const way = beat.wave ? (waverOf(anatomy)?.side ?? 1) : forward;
  const look = { x: forward * (beat.look?.[0] ?? 0), y: beat.look?.[1] ?? 0 };
  // An ear or a tail says less than a hand, so the head joins in.
  const waver = beat.wave && waverOf(anatomy);
  const joining = waver && isLoose(waver) ? 4 + 0.45 * (beat.wave?.[1] ?? 0) : 0;
  const head = { x: way * jut * box.height, y: nod * box.height, turn: way * (cock + joining) };
  // A cyclops with its eye shut has no face left to be sad with.
  const mostLids = rig.eyes.length === 1 && rig.facing === 'front' && (beat.droop ?? 0) > 0.5 ? 0.64 : 1;
  const rest = {
    look,
    lids: Math.min(beat.lids ?? 0, mostLids),
    limbs: anatomy.limbs.map((limb) => moveOf(limb, beat, anatomy)),
  };
  const whole = {
    x: forward * shift * box.height,
    y: -lift * box.height,
    turn: way * tilt + waddleOf(beat, anatomy),
  };

  // What floats has nothing to stand on and need not be soft, so it bobs and rolls where another would stretch and lean.
  if (rig.plan === 'floating') {
    const bob = (0.03 * crouch - 0.55 * stretch) * box.height + (anatomy.hasNeck ? 0 : head.y);
    return {
      ...rest,
      whole: {
        ...whole,
        y: whole.y + bob,
        turn: whole.turn + way * (0.8 * lean + (anatomy.hasNeck ? 0 : 0.5 * cock)),
      },
      body: restOf(rig).body,
      head: anatomy.hasNeck ? head : restOf(rig).head,
    };
  }
  // A long back that tilted as far as an upright one would have its feet in the air.
  const upright = rig.plan === 'quadruped' ? 0.35 : 1;
  const sink = crouch * Math.min(0.3 * legLength, 0.07 * box.height);
  const unbent = crouch * Math.max(0, 0.05 - sink / (crouch || 1) / box.height);
  return {
    ...rest,
    whole: { ...whole, turn: upright * whole.turn },
    body: { x: 0, y: sink, turn: way * upright * (lean + 0.5 * joining), stretch: stretch - unbent },
    head: { ...head, turn: head.turn + way * (1 - upright) * 0.6 * lean },
  };
}

/** Loose parts swing back from the way that their root has just gone. */
export function withFollowThrough(stances: readonly Stance[], anatomy: Anatomy): Stance[] {
  const skeletons = stances.map((stance) => skeletonOf(anatomy, stance));
  return stances.map((stance, at) => ({
    ...stance,
    limbs: anatomy.limbs.map((limb, each) => {
      const move = stance.limbs[each];
      if (!isLoose(limb)) return move;
      const [now, before, earlier] = [0, 1, 2].map(
        (ago) => onRing(skeletons, at - ago).trunkAt(limb.root).to,
      );
      const gone = plus(times(minus(now, before), 0.7), times(minus(before, earlier), 0.3));
      // An upright ear is dragged outward, where it could go either way.
      const axis = unitOf(plus(unitOf(axisOf(limb)), { x: 0.3 * limb.side, y: 0 }));
      const drag = (DRAG.degrees * (gone.x * axis.y - gone.y * axis.x)) / anatomy.box.height;
      const degrees = clamp(drag, -DRAG.most, DRAG.most) * suppleness(limb);
      return { ...move, turn: move.turn + 0.4 * degrees, bend: move.bend + 0.6 * degrees };
    }),
  }));
}
