// Names the parts of a drawing, with nobody to ask. What is not plain to see is left out.
import { difference, inRange, mapValues, pick, range, sortBy, sumBy } from 'es-toolkit';
import type { Eye, Limb, Rig } from '../../../atlas/pose/poseSchema';
import { groupBy, leastBy, shareOf } from '../../../helpers/lists';
import { greatest, roundTo } from '../../../helpers/numbers';
import { centreOfPixel, depthsOf, leastPixel, valueAt } from '../../../pixels/depths';
import { areaOf, bottomOf, distanceBetween, turnedAbout } from '../../../pixels/geometry';
import { wholeOf, type Point, type Rect } from '../../../pixels/pixels';
import type { Plane } from '../../../pixels/planes';
import {
  areaOfRuns,
  regionOf,
  stencilOf,
  visibleStencil,
  type Region,
  type Stencil,
} from '../../../pixels/regions';
import { regionsIn, withoutHoles } from '../../../pixels/stencils';
import { between, meanOf, minus, plus, times } from '../../../pixels/vectors';
import { FACING, facingOf } from '../../facing';
import { headOf, type Disc } from '../../tracking/head';
import { SKETCH_PX, type Sketch } from '../sketch';
import { findBranches, type Branch } from './findBranches';
import { findEyes } from './findEyes';

/** A head that has more of the trunk than this is the trunk, and only its face keeps its shape. One that stands clear may have more. */
const MOST_HEAD_SHARE = { any: 0.6, clear: 0.85 };
/** In sketch pixels. Anything shorter is a bump. */
const LEAST_ARM = { paired: 17, lone: 24 };

interface Trunk {
  /** The figure without its branches. */
  readonly area: number;
  readonly middle: Point;
  /** Of the whole figure. */
  readonly box: Rect;
}

/** The largest disc in the figure that has the eyes well inside it. */
function headRound(eyes: readonly Eye[], depths: Plane): Disc {
  const face = meanOf(eyes);
  const best = leastPixel(depths, (pixel) => {
    const off = distanceBetween(centreOfPixel(depths, pixel), face);
    return off <= 0.75 * depths.data[pixel] + 1 ? 0.45 * off - depths.data[pixel] : Infinity;
  });
  return { ...centreOfPixel(depths, best), radius: Math.max(4, depths.data[best]) };
}

function faceRound(eyes: readonly Eye[]): Disc {
  const middle = meanOf(eyes);
  const reach = greatest(
    eyes.map((eye) => distanceBetween(eye, middle) + Math.max(eye.radiusX, eye.radiusY)),
  );
  return { x: middle.x, y: middle.y + 0.15 * reach, radius: 1.2 * reach + 2 };
}

function trunkOf({ runs, area, box }: Region, branches: readonly Branch[]): Trunk {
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

type Named = Limb & Branch;

/** A pet has one arm a side. A limb with no partner is a tail if it curls up from low down, and nothing if it is a mere bump. */
function withTwoArms(limbs: readonly Named[], { middle }: Trunk): Named[] {
  const sides = groupBy(
    limbs.filter(({ kind, length }) => kind === 'arm' && length >= LEAST_ARM.paired),
    ({ root }) => root.x > middle.x,
  );
  const arms = [...sides.values()].map((side) => leastBy(side, ({ root, length }) => root.y - length));
  return limbs.flatMap((limb): Named[] => {
    if (limb.kind !== 'arm' || (arms.length > 1 && arms.includes(limb))) return [limb];
    if (limb.length < LEAST_ARM.lone) return [];
    const isArm =
      arms.includes(limb) && (limb.root.y < middle.y + 0.1 * SKETCH_PX || limb.tip.y > limb.root.y);
    return [isArm ? limb : { ...limb, kind: 'tail' }];
  });
}

/** One leg cannot step: it is a stem, or a ghost's tail. On an upright pet, what ends above the feet is a hem or a wing tip. */
function withSoundLegs(limbs: readonly Named[], isOnAllFours: boolean): Named[] {
  const legs = sortBy(
    limbs.filter(({ kind }) => kind === 'leg'),
    [({ tip }) => -tip.y],
  );
  if (legs.length === 1)
    return limbs.flatMap((limb) =>
      limb !== legs[0] ? limb : limb.length > 2 * LEAST_ARM.lone ? { ...limb, kind: 'tail' } : [],
    );
  const hems = isOnAllFours ? [] : legs.slice(2).filter(({ tip }) => tip.y < legs[1].tip.y - 3);
  return difference(limbs, hems);
}

/** What a pet rests on must not wag. */
const liesOnGround = ({ kind, root, tip, length }: Named, { box }: Trunk): boolean =>
  kind === 'tail' && bottomOf(box) - tip.y < 0.05 * box.height && tip.y - root.y < 0.8 * length;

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

const tidy = <Numbers extends object>(numbers: Numbers): Numbers =>
  mapValues(numbers, (value) => roundTo(value, 1)) as Numbers;

/** A snout, a beak or a cheek is part of the face. */
function isOfFace({ root, tip, length }: Branch, head: Disc, face: Point): boolean {
  const isLevel =
    distanceBetween(root, head) < 1.15 * head.radius && inRange((root.y - face.y) / head.radius, -0.3, 0.4);
  return (
    isLevel && (length < head.radius || Math.sign(tip.x - head.x) * (face.x - head.x) > 0.2 * head.radius)
  );
}

/** Little touches it, though there is a body well below it. */
function standsClear(head: Disc, figure: Stencil, { box }: Trunk): boolean {
  const ring = range(0, 360, 10).map((degrees) =>
    turnedAbout({ x: head.x, y: head.y + 1.2 * head.radius }, head, degrees),
  );
  return (
    shareOf(ring, (point) => valueAt(figure, point) > 0) < 0.3 && bottomOf(box) > head.y + 1.8 * head.radius
  );
}

export function proposeRig({ pixels, space }: Sketch): Rig {
  const all = sortBy(regionsIn(visibleStencil(pixels, 127)), [({ area }) => -area]);
  const highest = headOf(pixels);
  if (!highest) return { space, plan: 'floating', facing: 'front', eyes: [], limbs: [], rigid: [] };

  // A head may float above its body. Smaller pieces are props, and are only carried along.
  const pieces = all.slice(0, 4).filter(({ area }) => area >= 0.2 * all[0].area);
  const body = regionOf(pieces.flatMap(({ runs }) => runs));
  const solid = withoutHoles(visibleStencil(pixels, 127));
  const depths = depthsOf(solid);
  const eyes = findEyes(solid, { pixels, depths, box: body.box, head: highest });
  const head = eyes.length > 0 ? headRound(eyes, depths) : pick(highest, ['x', 'y', 'radius']);
  const face = eyes.length > 0 ? meanOf(eyes) : head;
  const branches = pieces
    .flatMap(({ runs }) => findBranches(stencilOf(runs, wholeOf(pixels)), [head, ...eyes]))
    .filter((branch) => !isOfFace(branch, head, face));
  const trunk = trunkOf(body, branches);

  const headArea = Math.PI * head.radius ** 2;
  // From the middle of all that is not head.
  const toHead = times(
    minus(head, trunk.middle),
    trunk.area / Math.max(trunk.area - headArea, 0.3 * trunk.area),
  );
  const isOnAllFours = Math.abs(toHead.x) > 0.2 * trunk.box.width && Math.abs(toHead.x) > -0.7 * toHead.y;
  const named = branches.map((branch) => ({
    ...branch,
    kind: kindOf(branch, head, face, trunk, isOnAllFours),
  }));
  const limbs = withTwoArms(withSoundLegs(named, isOnAllFours), trunk).filter(
    (limb) => !liesOnGround(limb, trunk),
  );
  const isSideOn = isOnAllFours || Math.abs(face.x - head.x) > 0.25 * head.radius;
  const byFace = isSideOn ? Math.sign(isOnAllFours ? toHead.x : face.x - head.x) : 0;
  // What was taken for an eye may be a wing, so the whole drawing has the larger say.
  const seen = facingOf([pixels]);
  const side = isSideOn || Math.abs(seen) > FACING.plain ? seen + byFace / 2 : 0;
  const isOnePiece = isBox(body) && !hasWaist(body);
  const hasNeck =
    !isOnePiece && headArea < MOST_HEAD_SHARE[standsClear(head, solid, trunk) ? 'clear' : 'any'] * trunk.area;
  return {
    space,
    plan: isOnAllFours
      ? 'quadruped'
      : limbs.some(({ kind }) => kind === 'leg')
        ? 'biped'
        : planWithoutLegs(body),
    facing: side === 0 ? 'front' : side > 0 ? 'right' : 'left',
    head: {
      ...tidy(hasNeck ? head : eyes.length > 0 ? faceRound(eyes) : { ...head, radius: 0.6 * head.radius }),
      hasNeck,
    },
    eyes: eyes.map(tidy),
    limbs: limbs.map(({ kind, root, tip }) => ({ kind, root: tidy(root), tip: tidy(tip) })),
    rigid: [],
  };
}
