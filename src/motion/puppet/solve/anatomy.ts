// What a rig's pins mean for the pixels of its sketch: which of them are which part.
import { clamp, identity, range } from 'es-toolkit';
import { lengthOfBone, pointAlong } from '../../../atlas/pose/bones';
import { hangs } from '../../../atlas/pose/kinds';
import { picturesOfPieces, piecesOf, type Piece } from '../../../atlas/pose/pieces';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { leastBy } from '../../../helpers/lists';
import { greatest, ramp } from '../../../helpers/numbers';
import { centreOfPixel, depthsOf, leastPixel, pixelAt, valueAt, walksFrom } from '../../../pixels/depths';
import { bottomOf, centreOf, distanceBetween } from '../../../pixels/geometry';
import { boundsOf, wholeOf, type Pixels, type Point, type Rect, type Size } from '../../../pixels/pixels';
import { createPlane, type Plane } from '../../../pixels/planes';
import type { Stencil } from '../../../pixels/regions';
import { stencilWhere, withoutHoles } from '../../../pixels/stencils';
import { dotOf, lengthOf, meanOf, minus, plus, times, unitOf } from '../../../pixels/vectors';
import type { Sketch } from '../sketch';
import { LEAST_JOINING_ALPHA } from './buildMesh';

export interface BoundLimb extends Limb {
  readonly length: number;
  /** Half its thickness at the root. */
  readonly girth: number;
  /** It is a piece of its own. */
  readonly isApart: boolean;
  readonly isHolding: boolean;
  /** For one that bends with the body, for each pixel: 1 at the tip, 0 at the root, and less inside the body. */
  readonly along?: Plane;
  /** -1 on the left of the trunk, and 1 on its right. */
  readonly side: number;
}

export interface Anatomy {
  readonly rig: Rig;
  /** From the back to the front. */
  readonly pieces: readonly (Piece & { readonly picture: Pixels })[];
  readonly box: Rect;
  readonly limbs: readonly BoundLimb[];
  /** Where the trunk stands on its legs, or on the ground, or rises from its seat. */
  readonly hips: Point;
  /** In degrees. Beyond it, one side of the trunk would be pressed into the ground. */
  readonly mostLean: number;
  /** What the head turns about. */
  readonly neck: Point;
  /** The head is a form of its own. Otherwise it is only a face on the trunk. */
  readonly hasNeck: boolean;
  /** Of the rounded form that the face is on. */
  readonly headRadius: number;
  /** From 0 to 1: how much a point moves as one with the head. */
  readonly headShare: (point: Point) => number;
  /** From 0 at the head's outline to 1 in its middle: how far a point slides when the head turns. */
  readonly relief: (point: Point) => number;
  /** The size of one drawn pixel, if it is pixel art. */
  readonly block?: number;
}

const MOST_TIP_GAP = 16;
/** Of what is under the head of a seated pet, the share that may still bend. */
const SEATED_TRUNK = 0.2;

function nearestIn(figure: Stencil, point: Point): number {
  const close = range(-2, 3)
    .flatMap((y) => range(-2, 3).map((x) => ({ x: point.x + x, y: point.y + y })))
    .filter((each) => valueAt(figure, each));
  return close.length > 0
    ? pixelAt(
        figure,
        leastBy(close, (each) => distanceBetween(each, point)),
      )
    : leastPixel(figure, (pixel) =>
        figure.data[pixel] ? distanceBetween(centreOfPixel(figure, pixel), point) : Infinity,
      );
}

/** A limb is all that is nearer to its tip than its root is, going through the art and not across gaps. */
function alongLimb({ root, tip }: Limb, figure: Stencil, depths: Plane): Plane {
  const [axis, end, start] = [minus(tip, root), nearestIn(figure, tip), nearestIn(figure, root)];
  const byAxis = (pixel: number): number =>
    dotOf(minus(centreOfPixel(figure, pixel), root), axis) / (dotOf(axis, axis) || 1);
  // A tip that was left out in the open would take hold of whatever is nearest.
  if (end < 0 || distanceBetween(centreOfPixel(figure, end), tip) > MOST_TIP_GAP)
    return createPlane(figure, () => -1);
  const walks = walksFrom(figure, end, 4 * lengthOf(axis) + 20).data;
  const length = Number.isFinite(walks[start]) ? Math.max(1, walks[start]) : lengthOf(axis) || 1;
  // The far corners of a broad foot are a longer walk than its root, but lie beyond it all the same.
  const corners = (pixel: number): number =>
    walks[pixel] < 1.5 * length
      ? Math.min(1, byAxis(pixel)) * ramp(walks[pixel], 1.5 * length, 1.1 * length)
      : -1;
  const isStub = valueAt(depths, root) > 0.45 * length;
  return createPlane(figure, (pixel) =>
    Math.max(-1, 1 - walks[pixel] / length, isStub && corners(pixel) > 0 ? corners(pixel) : -1),
  );
}

function middleOfPixels(size: Size, isCounted: (pixel: number) => boolean): Point | undefined {
  const counted = range(0, size.width * size.height, 3).filter(isCounted);
  return counted.length > 0 ? meanOf(counted.map((pixel) => centreOfPixel(size, pixel))) : undefined;
}

type HeadAnatomy = Pick<Anatomy, 'neck' | 'hasNeck' | 'headRadius' | 'headShare' | 'relief'>;

function headAnatomy(
  { head, eyes, mouth, plan }: Rig,
  trunk: Stencil,
  middle: Point,
  box: Rect,
): HeadAnatomy {
  if (!head) return { neck: middle, hasNeck: false, headRadius: 1, headShare: () => 0, relief: () => 0 };
  const depths = depthsOf(withoutHoles(trunk));
  const { radius } = head;
  const body = middleOfPixels(
    trunk,
    (pixel) => trunk.data[pixel] === 1 && distanceBetween(centreOfPixel(trunk, pixel), head) > 1.3 * radius,
  );
  const hasNeck = head.hasNeck && !!body;
  const toBody = hasNeck && plan === 'quadruped' ? unitOf(minus(body, head)) : { x: 0, y: 1 };
  const headRadius = hasNeck ? radius : clamp(valueAt(depths, head), radius, 2 * radius);

  /** How far the head goes toward a point. Cheeks and hair reach beyond its disc, but not into the body. */
  const reachToward = (point: Point): number => {
    const way = unitOf(minus(point, head));
    return hasNeck ? radius * (1.06 + 0.7 * ramp(Math.max(dotOf(way, toBody), way.y), 0.62, 0.15)) : radius;
  };
  // A large head would otherwise take all of a small body with it.
  const collar = Math.min(0.5 * radius + 4, 0.3 * Math.max(30, bottomOf(box) - head.y - radius));
  const headShare = (point: Point): number =>
    ramp(
      distanceBetween(point, head) - reachToward(point),
      collar + (0.5 * radius + 4 - collar) * ramp(Math.abs(point.x - head.x), 0.6 * radius, radius),
      0,
    );
  const roundness = (point: Point): number => {
    const toEdge = (hasNeck ? reachToward(point) : 1.5 * headRadius) - distanceBetween(point, head);
    return 1 - (1 - ramp(Math.min(valueAt(depths, point), toEdge) / headRadius, 0.04, 0.62)) ** 1.4;
  };
  // A face that lies low in its head slides as one, chin and all, or the mouth would be left behind by the eyes.
  const features = [...eyes, ...(mouth ? [mouth] : [])];
  const face = features.length > 0 ? meanOf(features) : head;
  const faceRadius = greatest([0, ...features.map((each) => distanceBetween(each, face))]) + 6;
  const ofFace = (roundness(face) + roundness(mouth ?? face)) / 2;
  const relief = (point: Point): number => {
    const share =
      ramp(distanceBetween(point, face) - faceRadius, 0.4 * radius, 0) *
      ramp(valueAt(depths, point), 2, 0.3 * radius);
    return roundness(point) + (hasNeck && mouth ? share * (ofFace - roundness(point)) : 0);
  };
  return { neck: plus(head, times(toBody, 0.8 * radius)), hasNeck, headRadius, headShare, relief };
}

export function anatomyOf({ pixels, layers = [], block }: Sketch, rig: Rig): Anatomy {
  const pictures = picturesOfPieces(pixels, layers, rig, {
    toPicture: identity,
    fromPicture: identity,
    scale: 1,
  });
  const pieces = piecesOf(rig).map((piece, at) => ({ ...piece, picture: pictures[at] }));
  const box = boundsOf(pixels, 127) ?? wholeOf(pixels);
  const figureOf = (some: typeof pieces): Stencil =>
    stencilWhere(pixels, (pixel) =>
      some.some(({ picture }) => picture.data[4 * pixel + 3] > LEAST_JOINING_ALPHA),
    );
  const figure = figureOf(pieces.filter(({ limb }) => limb === undefined));
  const depths = depthsOf(figure);
  const measured = rig.limbs.map((limb, at) => {
    const own = pieces.filter((piece) => piece.limb === at && piece.kind !== 'held');
    const [length, isApart] = [Math.max(1, lengthOfBone(limb)), own.length > 0];
    const girth = Math.min(
      valueAt(isApart ? depthsOf(figureOf(own)) : depths, pointAlong(limb, 0.25)),
      0.7 * length,
    );
    const isHolding = pieces.some(
      (piece) => piece.limb === at && piece.kind === 'held' && boundsOf(piece.picture),
    );
    return {
      ...limb,
      isHolding,
      isApart,
      length,
      girth,
      along: isApart || hangs(limb) ? undefined : alongLimb(limb, figure, depths),
    };
  });
  const trunk = stencilWhere(
    pixels,
    (pixel) => figure.data[pixel] === 1 && measured.every(({ along }) => !along || along.data[pixel] < 0.1),
  );
  const middle = middleOfPixels(trunk, (pixel) => trunk.data[pixel] === 1) ?? centreOf(box);
  const legs = rig.limbs.filter(({ kind }) => kind === 'leg').map(({ root }) => root);
  const chin = rig.head ? rig.head.y + rig.head.radius : box.y;
  const seat = rig.plan === 'seated' ? chin + SEATED_TRUNK * (bottomOf(box) - chin) : bottomOf(box);
  const hips = legs.length > 0 ? meanOf(legs) : { x: middle.x, y: seat };
  const halfSpan =
    legs.length > 0 ? greatest(legs.map(({ x }) => Math.abs(x - hips.x))) + 10 : 0.3 * box.width;
  const give = 0.25 * (legs.length > 0 ? bottomOf(box) - hips.y : 0) + 0.1 * Math.max(0, hips.y - chin);
  return {
    mostLean: clamp((180 * give) / halfSpan / Math.PI, 5, 40),
    rig,
    pieces,
    box,
    block,
    limbs: measured.map((limb) => ({
      ...limb,
      side:
        (limb.isApart && limb.kind === 'arm'
          ? limb.root.x - (rig.head ?? middle).x
          : pointAlong(limb, 0.5).x - middle.x) < 0
          ? -1
          : 1,
    })),
    hips,
    ...headAnatomy(rig, trunk, middle, box),
  };
}
