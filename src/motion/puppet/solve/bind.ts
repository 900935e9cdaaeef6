// Ties a mesh to a rig: which part each triangle is, how it is held, and what a stance wants of it.
import { minBy, range, sortBy } from 'es-toolkit';
import { placeBeside } from '../../../atlas/pose/bones';
import { hangs, type LayerKind } from '../../../atlas/pose/kinds';
import type { Eye, Limb, Rig } from '../../../atlas/pose/poseSchema';
import { groupBy, leastBy } from '../../../helpers/lists';
import { ramp } from '../../../helpers/numbers';
import { valueAt } from '../../../pixels/depths';
import { bottomOf, distanceBetween, inset, turnedAbout } from '../../../pixels/geometry';
import { fillRect } from '../../../pixels/painting';
import {
  boundsOf,
  createPixels,
  VISIBLE_ALPHA,
  wholeOf,
  type Pixels,
  type Point,
} from '../../../pixels/pixels';
import { blurred, planeOf } from '../../../pixels/planes';
import { stencilOf, visibleStencil, type Stencil } from '../../../pixels/regions';
import { ORIGIN } from '../../../pixels/similarity';
import { regionAt, regionsIn } from '../../../pixels/stencils';
import { centroidOf, mapCorners, signedAreaOf, type Triangle } from '../../../pixels/triangles';
import { dotOf, meanOf, minus, plus, times, turnBetween } from '../../../pixels/vectors';
import type { Sketch } from '../sketch';
import { anatomyOf, type Anatomy } from './anatomy';
import { buildMesh, LEAST_JOINING_ALPHA } from './buildMesh';
import type { Goal, Plate } from './deform';
import { carry, type Carriage, type Skeleton } from './skeleton';

type BodyPart = 'trunk' | 'head' | 'base' | number;

type Sway = readonly [limb: number, share: number];

export interface Panel extends Plate {
  readonly rest: Triangle;
  /** A number is a limb. The base is what a pet with no legs sits on. */
  readonly part: BodyPart;
  /** How far along its limb it is. */
  readonly along: number;
  readonly piece: number;
  /** The share of it that is art. */
  readonly filled: number;
  /** Which of the artist's rigid areas it is in. */
  readonly rigid?: number;
  /** For each corner, how far it slides when the head turns. */
  readonly relief: readonly number[];
  /** For each corner, how much it sways with each limb that hangs there. */
  readonly sways: readonly (readonly Sway[])[];
  /** All of its piece is a part of the head. */
  readonly isOnHead: boolean;
}

interface Bound {
  readonly anatomy: Anatomy;
  readonly points: readonly Point[];
  /** From the back to the front. */
  readonly panels: readonly Panel[];
}

const GRIP = { firm: 1.5, end: 0.12, trunk: 0.012, loose: 0.0008 };
const END_STIFFNESS = 5;
const BASE_SHARE = 0.07;
/** Among the limbs that bend with the body. */
const LEVELS: Partial<Record<LayerKind, number>> = {
  tail: -3,
  wing: -3,
  ear: -1,
  antenna: -1,
  leg: -2,
  arm: 1,
};
/** How far each layer slides when the head turns, against the face: the fringe is before it, and the hair behind. */
const PARALLAX: Partial<Record<LayerKind, number>> = { fringe: 1.3, hair: -0.25, skirt: 0 };
const ON_HEAD: readonly LayerKind[] = ['head', 'eye', 'mouth', 'fringe'];
const [SWAY_FADE_PX, ACTING_ROOM_PX] = [6, 14];

function limbUnder({ limbs }: Anatomy, pixel: number): { limb: number; along: number } {
  const reaches = limbs.map(({ along }, limb) => ({ limb, along: along?.data[pixel] ?? -Infinity }));
  return leastBy([{ limb: -1, along: -Infinity }, ...reaches], ({ along }) => -along);
}

/** It fades to nothing where what hangs meets the rest of its piece. */
function swaysIn({ limbs, pieces }: Anatomy, kind: LayerKind, figure: Stencil): (point: Point) => Sway[] {
  const isHere = (limb: Limb): boolean =>
    hangs(limb) && kind === (pieces.some((each) => each.kind === limb.kind) ? limb.kind : 'body');
  const own = range(limbs.length).filter((at) => isHere(limbs[at]));
  const all = own.length > 0 && blurred(planeOf(figure), SWAY_FADE_PX);
  const planes = own.map((at) =>
    blurred(planeOf(stencilOf(limbs[at].area ?? [], wholeOf(figure))), SWAY_FADE_PX),
  );
  return (point) =>
    own
      .map((limb, at): Sway => [
        limb,
        all
          ? Math.min(1, valueAt(planes[at], point) / (valueAt(all, point) + 1e-3)) **
            (kind === 'body' ? 2 : 1)
          : 0,
      ])
      .filter(([, share]) => share > 0.01);
}

/** An eye slides as one, so that it keeps its shape. */
function reliefAt({ relief, rig }: Anatomy, point: Point): number {
  const offOf = (eye: Eye): number => distanceBetween(point, eye) - Math.max(eye.radiusX, eye.radiusY);
  const eye = minBy(rig.eyes, offOf);
  const share = eye ? 0.7 * ramp(offOf(eye), 8, 0) * ramp(relief(point), 0, 0.4) : 0;
  return relief(point) + share * (relief(eye ?? point) - relief(point));
}

function holdOf(
  anatomy: Anatomy,
  middle: Point,
  piece: number,
  pixel: number,
): Pick<Panel, 'part' | 'along' | 'grip' | 'stiffness'> {
  const { rig, box, limbs, hips, pieces } = anatomy;
  const { kind, limb: bearer } = pieces[piece];
  if (ON_HEAD.includes(kind)) return { part: 'head', along: 0, grip: GRIP.firm, stiffness: 1 };
  const { limb, along } =
    bearer === undefined
      ? kind === 'body'
        ? limbUnder(anatomy, pixel)
        : { limb: -1, along: -1 }
      : {
          limb: bearer,
          along: kind === 'held' ? 1 : Math.max(0.01, placeBeside(limbs[bearer], middle).along),
        };
  const isEye =
    bearer === undefined &&
    rig.eyes.some((eye) => distanceBetween(middle, eye) < Math.max(eye.radiusX, eye.radiusY) + 3);
  if (along > 0 && !isEye) {
    const isEnd = along >= 0.6 || bearer !== undefined;
    const grip = isEnd ? (limbs[limb].kind === 'leg' ? GRIP.firm : GRIP.end) : GRIP.loose;
    return {
      part: limb,
      along: Math.min(1, along),
      grip,
      stiffness: 1 + (END_STIFFNESS - 1) * ramp(along, 0.3, 0.7),
    };
  }
  const hasLegs = limbs.some(({ kind }) => kind === 'leg');
  if (
    !hasLegs &&
    rig.plan !== 'floating' &&
    middle.y > Math.min(hips.y, bottomOf(box) - BASE_SHARE * box.height)
  )
    return { part: 'base', along: 0, grip: GRIP.firm, stiffness: 1 };
  // The trunk gives a little round each limb's root.
  const firmness =
    isEye || limb < 0
      ? 1
      : ramp(-along * limbs[limb].length, 0, limbs[limb].kind === 'leg' ? 3 : 5 + 0.7 * limbs[limb].girth);
  const isHead = anatomy.headShare(middle) > 0.9;
  return {
    part: isHead ? 'head' : 'trunk',
    along: 0,
    grip: GRIP.loose + firmness ** 3 * (isHead ? GRIP.firm : GRIP.trunk),
    stiffness: 1,
  };
}

export function bind(sketch: Sketch, rig: Rig): Bound {
  const anatomy = anatomyOf(sketch, rig);
  const rigidAreas = regionsIn(stencilOf(rig.rigid, wholeOf(sketch.pixels)));
  const points: Point[] = [];
  const panels = anatomy.pieces.flatMap(({ picture, kind }, piece) => {
    if (!boundsOf(picture, VISIBLE_ALPHA)) return [];
    const [mesh, first] = [
      buildMesh(kind === 'eye' || kind === 'mouth' ? roomToAct(picture) : picture),
      points.length,
    ];
    points.push(...mesh.points);
    const joined = visibleStencil(picture, LEAST_JOINING_ALPHA);
    const swaysAt = swaysIn(anatomy, kind, joined);
    return mesh.triangles.map(({ corners: [a, b, c], pixel, filled }): Panel => {
      const rest: Triangle = [mesh.points[a], mesh.points[b], mesh.points[c]];
      const [middle, area] = [centroidOf(rest), Math.abs(signedAreaOf(rest))];
      const hold = holdOf(anatomy, middle, piece, pixel);
      const rigid = rigidAreas.findIndex((region) =>
        [middle, ...rest].some((point) => regionAt([region], point)),
      );
      // Haze at an edge belongs to no part, and only follows.
      const grip = joined.data[pixel] || ON_HEAD.includes(kind) ? hold.grip : GRIP.loose / 10;
      return {
        ...hold,
        grip,
        ...(rigid >= 0 && { rigid, grip: GRIP.firm, stiffness: END_STIFFNESS }),
        corners: [first + a, first + b, first + c],
        rest,
        piece,
        filled: joined.data[pixel] ? Math.min(1, filled / area) : 0,
        relief: rest.map((corner) =>
          typeof hold.part === 'number' ? 0 : (PARALLAX[kind] ?? 1) * reliefAt(anatomy, corner),
        ),
        sways: rest.map(swaysAt),
        isOnHead: ON_HEAD.includes(kind),
      };
    });
  });
  const levelOf = ({ part }: Panel): number =>
    typeof part === 'number' ? (LEVELS[rig.limbs[part].kind] ?? 0) : 0;
  return {
    anatomy,
    points,
    panels: sortBy(panels, ['piece', levelOf, ({ part }) => (typeof part === 'number' ? part : -1)]),
  };
}

/** An expression may reach beyond the eyes or the mouth that it stands in for. */
function roomToAct(picture: Pixels): Pixels {
  const room = createPixels(picture.width, picture.height);
  fillRect(room, inset(boundsOf(picture) ?? wholeOf(picture), -ACTING_ROOM_PX), [0, 0, 0]);
  return room;
}

const AS_DRAWN: Point = { x: 1, y: 1 };

/** `known` keeps where each point of the trunk goes, as six triangles or so ask. */
function goalOf(
  { rest, corners, part, along, relief, sways, isOnHead }: Panel,
  skeleton: Skeleton,
  known: (Point & { turn: number })[],
): Goal {
  if (part === 'base' || typeof part === 'number') {
    const carriage = part === 'base' ? skeleton.ground : skeleton.limbAt(part, along);
    return {
      places: mapCorners(rest, (corner) => carry(carriage, corner)),
      turn: carriage.turn,
      scale: AS_DRAWN,
    };
  }
  const placeOf = (at: number): Point & { turn: number } => {
    const { to, turn } = isOnHead
      ? { ...skeleton.head, to: carry(skeleton.head, rest[at]) }
      : skeleton.trunkAt(rest[at]);
    const slid = sways[at]
      .map(([limb, share]) => times(skeleton.swayAt(limb, rest[at]), share))
      .reduce(plus, turnedAbout(times(skeleton.slide, relief[at]), ORIGIN, turn));
    return { x: to.x + slid.x, y: to.y + slid.y, turn };
  };
  const [a, b, c] = corners.map((corner, at) => (known[corner] ??= placeOf(at)));
  return {
    places: [a, b, c],
    turn: (a.turn + b.turn + c.turn) / 3,
    scale: part === 'head' ? AS_DRAWN : skeleton.scale,
  };
}

/** The one turn and move that comes nearest to what is wanted of all of these. */
function carriageOf(panels: readonly Panel[], goals: readonly Goal[]): Carriage {
  const [before, after] = [panels.flatMap(({ rest }) => rest), goals.flatMap(({ places }) => places)];
  const [from, to] = [meanOf(before), meanOf(after)];
  const agreement = before
    .map((point, at) => [minus(point, from), minus(after[at], to)])
    .map(([a, b]) => ({ x: dotOf(a, b), y: a.x * b.y - a.y * b.x }))
    .reduce(plus);
  return { from, to, turn: turnBetween({ x: 1, y: 0 }, agreement) };
}

export function goalsOf({ panels }: Bound, skeleton: Skeleton): Goal[] {
  const known: (Point & { turn: number })[] = [];
  const goals = panels.map((panel) => goalOf(panel, skeleton, known));
  const painted = range(panels.length).filter((at) => panels[at].rigid !== undefined);
  for (const area of groupBy(painted, (at) => `${panels[at].piece} ${panels[at].rigid}`).values()) {
    const carriage = carriageOf(
      area.map((at) => panels[at]),
      area.map((at) => goals[at]),
    );
    for (const at of area)
      goals[at] = {
        places: mapCorners(panels[at].rest, (corner) => carry(carriage, corner)),
        turn: carriage.turn,
        scale: AS_DRAWN,
      };
  }
  return goals;
}
