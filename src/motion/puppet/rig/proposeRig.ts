// Names the parts of a drawing, with nobody to ask. What is not sure is left out.
import { inRange, pick, sortBy } from 'es-toolkit';
import { isExpression } from '../../../atlas/pose/kinds';
import type { Limb, PartLayer, Rig } from '../../../atlas/pose/poseSchema';
import { groupBy } from '../../../helpers/lists';
import { withNumbersRounded } from '../../../helpers/numbers';
import { depthsOf } from '../../../pixels/depths';
import { areaOf, bottomOf, distanceBetween } from '../../../pixels/geometry';
import { alphaAt, wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import { areaOfRuns, regionOf, stencilOf, visibleStencil, type Region } from '../../../pixels/regions';
import { regionsIn, withoutHoles } from '../../../pixels/stencils';
import { meanOf, minus, times } from '../../../pixels/vectors';
import { FACING, facingOf } from '../../facing';
import { headOf, type Disc } from '../../tracking/head';
import { lookAt, type Sight } from '../sight/lookAt';
import type { Sketch } from '../sketch';
import { armsInOutline, findArms, limbOf, plainWaverOf } from './findArms';
import { findBranches } from './findBranches';
import { findHair, findSkirt } from './findHanging';
import { faceRound, findEyes, findUnder, headRound, standsClear } from './findHead';
import { withPartsOfLayers } from './fromLayers';
import { isOfFace, nameBranches, trunkOf, type Named, type Trunk } from './nameBranches';

/** A head that has more of the trunk than this is the trunk, and only its face keeps its shape. One that stands clear may have more. */
const MOST_HEAD_SHARE = { any: 0.6, clear: 0.85 };
const [LEAST_FOOT_SURENESS, MOST_LEGS] = [0.25, 6];
/** In sketch pixels. */
const LEAST_LEG = 8;

const isBox = ({ box, area }: Region): boolean => area >= 0.92 * areaOf(box);

/** Somewhere between its ends it is less than half as wide. */
function hasWaist({ runs, box }: Region): boolean {
  const inner = runs.filter(([y]) => inRange((y - box.y) / box.height, 0.15, 0.85));
  return [...groupBy(inner, ([y]) => y).values()].some((row) => areaOfRuns(row) < box.width / 2);
}

/** What has no legs either sits on a broad, soft base, or floats. A box does not squash, so it is moved as floating things are. */
function planWithoutLegs(body: Region): Rig['plan'] {
  const { runs, box } = body;
  const base = runs.filter(([y]) => y === Math.floor(bottomOf(box) - 0.08 * box.height));
  const isBroad = areaOfRuns(base) > 0.4 * box.width;
  return isBroad && !isBox(body) ? 'blob' : 'floating';
}

export function legTo(foot: Point, sight: Sight): Limb {
  const hip = sight.hipAt(foot);
  return {
    kind: 'leg',
    root: { x: hip.x, y: Math.min(hip.y, foot.y - LEAST_LEG) },
    tip: { x: foot.x, y: foot.y + 2 },
  };
}

/** Legs that touch, or that have a coat behind them, are not in the outline. */
function legsSeen(sight: Sight, pixels: Pixels, { box }: Trunk): Limb[] {
  const feet = sight.found.foot.filter(
    (foot) =>
      foot.sureness >= LEAST_FOOT_SURENESS && alphaAt(pixels, foot) > 0 && foot.y > box.y + 0.8 * box.height,
  );
  return feet.length > 1 ? feet.slice(0, 2).map((foot) => legTo(foot, sight)) : [];
}

/** On a character, most of what sticks out is hair, a hat or a weapon. Only a sprig on the top is sure to be loose. */
const isSprig = ({ kind, length, width }: Named): boolean =>
  (kind === 'ear' || kind === 'antenna') && length > Math.max(18, width);

function isOnAllFours(head: Disc, trunk: Trunk): { isLong: boolean; toHead: Point } {
  const headArea = Math.PI * head.radius ** 2;
  // From the middle of all that is not head.
  const toHead = times(
    minus(head, trunk.middle),
    trunk.area / Math.max(trunk.area - headArea, 0.3 * trunk.area),
  );
  return {
    toHead,
    isLong: Math.abs(toHead.x) > 0.2 * trunk.box.width && Math.abs(toHead.x) > -0.7 * toHead.y,
  };
}

/** What was taken for an eye may be a wing, so the whole drawing has the larger say. `lead` is how far to the right the face is. */
function facingFor(pixels: Pixels, lead: number): Rig['facing'] {
  const seen = facingOf([pixels]);
  const side = lead !== 0 || Math.abs(seen) > FACING.plain ? seen + Math.sign(lead) / 2 : 0;
  return side === 0 ? 'front' : side > 0 ? 'right' : 'left';
}

function rigOfPicture({ pixels, space }: Sketch, sight: Sight): Rig {
  const all = sortBy(regionsIn(visibleStencil(pixels, 127)), [({ area }) => -area]);
  const highest = headOf(pixels);
  if (!highest) return { space, plan: 'floating', facing: 'front', eyes: [], limbs: [], rigid: [] };

  // A head may float above its body. Smaller pieces are props, and are only carried along.
  const pieces = all.slice(0, 4).filter(({ area }) => area >= 0.2 * all[0].area);
  const [body, depths] = [
    regionOf(pieces.flatMap(({ runs }) => runs)),
    depthsOf(withoutHoles(visibleStencil(pixels, 127))),
  ];
  const [eyes, isOnePiece] = [findEyes(sight, pixels), isBox(body) && !hasWaist(body)];
  const mouth = findUnder(eyes, 'mouth', sight);
  const chin = isOnePiece ? undefined : findUnder(eyes, 'chin', sight);
  const isWinking = chin && mouth && Math.abs(chin.x - mouth.x) < 8;
  const seen =
    eyes.length > 0
      ? { x: (eyes.length === 1 && isWinking ? chin : meanOf(eyes)).x, y: meanOf(eyes).y }
      : mouth && { ...mouth, y: mouth.y - 14 };
  const head = seen
    ? headRound(seen, depths, sight.body === 'animal' ? undefined : chin)
    : pick(highest, ['x', 'y', 'radius']);
  const face = seen ?? head;
  const branches = pieces
    .flatMap(({ runs }) => findBranches(stencilOf(runs, wholeOf(pixels)), [head, ...eyes]))
    .filter((branch) => !isOfFace(branch, head, face));
  const [trunk, isUpright, isSeated] = [
    trunkOf(body, branches),
    ['person', 'upright'].includes(sight.body),
    sight.body === 'scene',
  ];
  const { isLong, toHead } = isOnAllFours(head, trunk);
  const isLevel = isLong && !isUpright && !isSeated;

  const named = nameBranches(branches, head, face, trunk, isLevel);
  const sure = isSeated ? [] : findArms(sight, pixels, chin ?? trunk.middle, branches);
  const seenArms = sure.map((arm) => ({
    ...limbOf(arm, pixels, { eyes, mouth }, branches),
    ...(arm === plainWaverOf(sure) && { waves: true }),
  }));
  const arms =
    seenArms.length === 0 && ['upright', 'blob'].includes(sight.body)
      ? armsInOutline(named, sight, trunk.middle)
      : seenArms;
  const others = named.filter(
    ({ kind, tip }) => kind !== 'arm' && arms.every((arm) => distanceBetween(arm.tip, tip) > 20),
  );
  const hair = sight.body === 'person' ? findHair(pixels, head, face, arms) : [];
  const seenLegs = isLevel || isSeated || sight.body === 'animal' ? [] : legsSeen(sight, pixels, trunk);
  const onGround = others.filter(({ kind }) => kind === 'leg');
  // So many are the ends of hair, or of a fringe.
  const isShaggy = onGround.length > MOST_LEGS;
  const outlineLegs = isSeated || isShaggy ? [] : onGround;
  const agree =
    outlineLegs.length === 2 &&
    seenLegs.every((leg) =>
      outlineLegs.some(({ tip, root }) => distanceBetween(tip, leg.tip) < 18 && root.y < leg.root.y + 10),
    );
  const legs = seenLegs.length > 0 && !agree ? seenLegs : outlineLegs;
  const isDressed = isSeated || isShaggy || sight.body === 'person';
  const loose = others.filter(
    (limb) =>
      limb.kind !== 'leg' &&
      legs.every(({ tip }) => distanceBetween(tip, limb.tip) > 24) &&
      (!isDressed || (isSprig(limb) && limb.tip.y < head.y - 0.5 * head.radius)),
  );
  const limbs = [...arms, ...[...legs, ...loose].map((limb) => pick(limb, ['kind', 'root', 'tip'])), ...hair];

  const headShare = (Math.PI * head.radius ** 2) / trunk.area;
  const hasNeck =
    (!!chin && (isUpright || isSeated)) ||
    (!isOnePiece && headShare < MOST_HEAD_SHARE[standsClear(head, depths, body.box) ? 'clear' : 'any']);
  return {
    space,
    plan: isSeated ? 'seated' : isLevel ? 'quadruped' : legs.length > 0 ? 'biped' : planWithoutLegs(body),
    facing: facingFor(
      pixels,
      isLevel ? toHead.x : Math.abs(face.x - head.x) > 0.25 * head.radius ? face.x - head.x : 0,
    ),
    head: {
      ...(hasNeck ? head : eyes.length > 0 ? faceRound(eyes) : { ...head, radius: 0.6 * head.radius }),
      hasNeck,
    },
    eyes,
    ...(mouth && { mouth }),
    limbs: [...limbs, ...(sight.body === 'person' ? findSkirt(pixels, head, limbs) : [])],
    rigid: [],
  };
}

/** A job. The sketch has the pictures of `layers`. */
export function proposeRig(sketch: Sketch, layers?: readonly PartLayer[]): Rig {
  const sight = lookAt(sketch.pixels);
  const flat = { ...rigOfPicture(sketch, sight), ...(layers && { layers }) };
  const rig = layers?.some(({ kind }) => !isExpression(kind)) ? withPartsOfLayers(flat, sketch, sight) : flat;
  return { ...withNumbersRounded(rig, 1), space: sketch.space };
}
