// Fits beats to one pet's parts: their sizes, their places and the way that it faces.
import { clamp, meanBy, pick, range } from 'es-toolkit';
import type { Rig, Stance } from '../../../atlas/pose/poseSchema';
import { minus, plus, unitOf } from '../../../pixels/vectors';
import { onRing } from '../outlines';
import type { Anatomy } from '../solve/anatomy';
import { restOf, skeletonOf } from '../solve/skeleton';
import type { Beat, Variant } from './beat';
import { axisOf, forwardOf, isLoose, legsOf, moveOf, suppleness, waddleOf, waverOf } from './limbMoves';

/** How far loose parts swing back, in degrees for each share of the pet's height that their root has just moved. */
const DRAG = { degrees: 190, most: 20 };
/** What a swing keeps of itself from one frame ago, and from two: it overshoots once, and settles. */
const SPRING = { last: 0.45, earlier: -0.3 };
const SETTLING_CYCLES = 3;
/** A large head would crush a short trunk, so it nods as that of a pet this many trunks tall. */
const NODDING_ROOM = 1.6;

export function suits({ needs }: Variant, anatomy: Anatomy): boolean {
  const has = {
    legs: legsOf(anatomy).length > 1,
    waver: !!waverOf(anatomy),
    ground: anatomy.rig.plan !== 'floating',
  };
  return !needs || has[needs];
}

/** What floats has nothing to stand on and need not be soft, so it bobs and rolls where another would stretch and lean. */
function afloat(stance: Stance, { crouch = 0 }: Beat, { rig, box, hasNeck }: Anatomy): Stance {
  const [{ whole, body, head }, rest] = [stance, restOf(rig)];
  const own = hasNeck ? rest.head : head;
  const bob = (0.008 * crouch - 0.35 * body.stretch) * box.height + own.y;
  return {
    ...stance,
    whole: { ...whole, y: whole.y + bob, turn: whole.turn + 0.6 * body.turn + 0.4 * own.turn },
    body: rest.body,
    head: hasNeck ? head : rest.head,
  };
}

/** The knees give as far as they can, and the trunk squashes for the rest. */
function crouched(stance: Stance, { crouch = 0 }: Beat, anatomy: Anatomy): Stance {
  const [{ body }, { box }, legs] = [stance, anatomy, legsOf(anatomy)];
  const legLength = legs.length > 0 ? meanBy(legs, ({ root, tip }) => Math.abs(tip.y - root.y)) : 0;
  const give = Math.min(0.3 * legLength, 0.07 * box.height);
  return {
    ...stance,
    body: {
      ...body,
      y: crouch * give,
      stretch: body.stretch - crouch * Math.max(0, 0.05 - give / box.height),
    },
  };
}

/** A long back that tilted as far as an upright one would have its feet in the air, so the head does most of it. */
const onAllFours = ({ whole, body, head, ...stance }: Stance): Stance => ({
  ...stance,
  whole: { ...whole, turn: 0.35 * whole.turn },
  body: { ...body, turn: 0.35 * body.turn },
  head: { ...head, turn: head.turn + 0.39 * body.turn },
});

/** Furniture neither tilts nor squashes, and whoever sits at it moves little but the head. */
const seated = ({ whole, body, head, ...stance }: Stance): Stance => ({
  ...stance,
  whole: { ...whole, turn: 0 },
  body: { ...body, turn: 0.3 * body.turn, stretch: 0.6 * body.stretch },
  head: { x: 0.6 * head.x, y: 0.6 * head.y, turn: 0.6 * head.turn },
});

/** A winking face has one eye too, but to the side of its mouth. */
const isCyclops = ({ eyes, mouth, facing }: Rig): boolean =>
  eyes.length === 1 && facing === 'front' && (!mouth || Math.abs(mouth.x - eyes[0].x) < eyes[0].radiusX);

export function stanceOf(beat: Beat, anatomy: Anatomy): Stance {
  const {
    lift = 0,
    tilt = 0,
    lean = 0,
    stretch = 0,
    cock = 0,
    nod = 0,
    jut = 0,
    lids = 0,
    droop = 0,
    look = [0, 0],
    wave,
  } = beat;
  const [{ rig, box, hips, neck, hasNeck }, forward, waver] = [
    anatomy,
    forwardOf(anatomy),
    wave && waverOf(anatomy),
  ];
  // A pet leans away from the limb that it waves. An ear or a tail says less than a hand, so the rest joins in.
  const way = waver?.side ?? forward;
  const joining = wave && waver && isLoose(waver) ? 4 + 0.45 * wave[1] : 0;
  // A cyclops with its eye shut has no face left to be sad with, and its one happy arch would read as a frown.
  const mostLids = !isCyclops(rig) ? 1 : beat.mood === 'happy' ? 0 : droop > 0.5 ? 0.64 : 1;
  const stance = {
    whole: { x: 0, y: -lift * box.height, turn: way * tilt + waddleOf(beat, anatomy) },
    body: { x: 0, y: 0, turn: way * (lean + 0.5 * joining), stretch },
    head: {
      x: way * jut * box.height,
      y:
        nod *
        (hasNeck && rig.plan === 'biped'
          ? Math.min(box.height, NODDING_ROOM * (hips.y - neck.y))
          : box.height),
      turn: way * (cock + joining),
    },
    look: { x: forward * look[0], y: look[1] },
    lids: Math.min(lids, mostLids),
    ...pick(beat, ['mood', 'mouth', 'marks']),
    limbs: anatomy.limbs.map((limb) => moveOf(limb, beat, anatomy)),
  };
  if (rig.plan === 'floating') return afloat(stance, beat, anatomy);
  if (rig.plan === 'seated') return seated(stance);
  return crouched(rig.plan === 'quadruped' ? onAllFours(stance) : stance, beat, anatomy);
}

/** How a weight on a spring swings, once a loop of pushes has gone round often enough for it to repeat. */
function swingsFrom(pushes: readonly number[]): number[] {
  const swings = [0, 0];
  for (const at of range(SETTLING_CYCLES * pushes.length))
    swings.push(onRing(pushes, at) + SPRING.last * swings[at + 1] + SPRING.earlier * swings[at]);
  return swings.slice(-pushes.length);
}

/** Loose parts are chains: each swings back from the way that its root has gone, and its end follows a frame later. */
export function withFollowThrough(stances: readonly Stance[], anatomy: Anatomy): Stance[] {
  const skeletons = stances.map((stance) => skeletonOf(anatomy, stance));
  const swings = anatomy.limbs.map((limb) => {
    const roots = skeletons.map(({ trunkAt }) => trunkAt(limb.root).to);
    // An upright ear is dragged outward, where it could go either way.
    const axis = unitOf(plus(unitOf(axisOf(limb)), { x: limb.kind === 'skirt' ? 0 : 0.3 * limb.side, y: 0 }));
    const pushes = roots.map((root, at) => {
      const gone = minus(root, onRing(roots, at - 1));
      return (0.7 * DRAG.degrees * (gone.x * axis.y - gone.y * axis.x)) / anatomy.box.height;
    });
    return swingsFrom(pushes).map((swing) =>
      isLoose(limb) ? clamp(swing, -DRAG.most, DRAG.most) * suppleness(limb) : 0,
    );
  });
  return stances.map((stance, at) => ({
    ...stance,
    limbs: stance.limbs.map((move, each) => ({
      ...move,
      turn: move.turn + 0.5 * swings[each][at],
      bend: move.bend + 0.25 * swings[each][at] + 0.35 * onRing(swings[each], at - 1),
    })),
  }));
}
