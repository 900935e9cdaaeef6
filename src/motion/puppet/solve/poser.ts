// Puts a rigged drawing in a stance. Whatever would fold the art, or pull it to threads, is toned down until it does not.
import { mapValues, range } from 'es-toolkit';
import { MESH_STEPS, pack } from '../../../atlas/pose/mesh';
import type { Pose, Rig, Stance } from '../../../atlas/pose/poseSchema';
import { withNumbersRounded } from '../../../helpers/numbers';
import { distanceBetween, extentOf, inset } from '../../../pixels/geometry';
import type { Pixels, Point, Rect } from '../../../pixels/pixels';
import { distancesTo, inverted, visibleStencil } from '../../../pixels/regions';
import { ORIGIN } from '../../../pixels/similarity';
import { centroidOf, forEachRunIn, pointAt, sharesIn } from '../../../pixels/triangles';
import type { Sketch } from '../sketch';
import type { Anatomy } from './anatomy';
import { bind, goalsOf, type Panel } from './bind';
import type { Corners } from './buildMesh';
import { deformerOf, type Deformed, type Goal } from './deform';
import { skeletonOf } from './skeleton';

export interface Posed {
  readonly pose: Pose;
  /** Around the art, in the sketch. */
  readonly box: Rect;
}

export interface Poser {
  readonly anatomy: Anatomy;
  /** The result's stance is what could be reached. */
  readonly pose: (wanted: Stance) => Posed;
}

const LIMITS = { leastArea: 0.08, mostStretch: 4.2, leastFilled: 0.12 };
const TONING = { step: 0.78, mostTries: 14 };

/** `share` of each of a move's numbers. */
const toned = <Move extends object>(move: Move, share: number): Move =>
  mapValues(move, (value) => (value as number) * share) as Move;

/** Nearer to rest. The eyes stay as they are, and so does the place of the whole. */
export const tonedStance = (stance: Stance, share: number): Stance => ({
  ...stance,
  whole: { ...stance.whole, turn: share * stance.whole.turn },
  body: toned(stance.body, share),
  head: toned(stance.head, share),
  limbs: stance.limbs.map((move) => toned(move, share)),
});

/** Eases the limbs that the strained triangles are in or beside, and the trunk for any others. */
function eased(stance: Stance, strained: readonly Panel[], { limbs }: Anatomy, easesAll: boolean): Stance {
  const blamed = strained.map(({ part, rest }) =>
    typeof part === 'number'
      ? part
      : limbs.findIndex(({ root, girth }) => distanceBetween(root, centroidOf(rest)) < 2 * girth + 8),
  );
  if (easesAll || blamed.includes(-1))
    return { ...tonedStance(stance, TONING.step), look: toned(stance.look, (1 + TONING.step) / 2) };
  return {
    ...stance,
    limbs: stance.limbs.map((move, at) => (blamed.includes(at) ? toned(move, TONING.step) : move)),
  };
}

export function poserOf(sketch: Sketch, rig: Rig): Poser {
  const bound = bind(sketch, rig);
  const { anatomy, points, panels } = bound;
  const deform = deformerOf(points, panels);
  const mesh = {
    points: pack(points.flatMap(({ x, y }) => [MESH_STEPS * x, MESH_STEPS * y])),
    triangles: pack(panels.flatMap(({ corners, piece }) => [...corners, piece])),
  };
  const edges = anatomy.pieces.flatMap(({ picture }, piece) =>
    edgeOf(
      picture,
      panels.filter((panel) => panel.piece === piece),
    ),
  );

  function posed(stance: Stance, goals: readonly Goal[], { points: moved }: Deformed): Posed {
    const turns = points.map(() => 0);
    panels.forEach(({ corners }, at) => corners.forEach((corner) => (turns[corner] = goals[at].turn)));
    const outline = edges.map(({ corners: [a, b, c], shares }) =>
      pointAt([moved[a], moved[b], moved[c]], shares),
    );

    return {
      pose: {
        rig,
        stance: withNumbersRounded(stance, 3),
        mesh,
        moved: pack(moved.flatMap(({ x, y }, at) => [x, y, turns[at]].map((value) => MESH_STEPS * value))),
      },
      box: outline.length > 0 ? inset(extentOf(outline), -0.5) : anatomy.box,
    };
  }

  function pose(wanted: Stance): Posed {
    for (let tries = 1, stance = wanted; ; tries++) {
      const goals = goalsOf(bound, skeletonOf(anatomy, stance));
      const result = deform(goals);
      const strained = panels.filter(
        ({ filled }, at) =>
          filled >= LIMITS.leastFilled &&
          (result.areas[at] < LIMITS.leastArea || result.stretches[at] > LIMITS.mostStretch),
      );
      if (strained.length === 0 || tries > TONING.mostTries) return posed(stance, goals, result);
      stance =
        tries === TONING.mostTries
          ? { ...tonedStance(stance, 0), look: ORIGIN }
          : eased(stance, strained, anatomy, tries > TONING.mostTries / 2);
    }
  }
  return { anatomy, pose };
}

/** The pixels on the art's edge, each as a place in its triangle. */
function edgeOf(picture: Pixels, panels: readonly Panel[]): { corners: Corners; shares: number[] }[] {
  const depths = distancesTo(inverted(visibleStencil(picture)));
  return panels.flatMap(({ rest, corners }) => {
    const edge: Point[] = [];
    forEachRunIn(rest, picture, (y, from, to) =>
      edge.push(
        ...range(from, to)
          .filter((x) => depths[y * picture.width + x] === 1)
          .map((x) => ({ x: x + 0.5, y: y + 0.5 })),
      ),
    );
    return edge.map((point) => ({ corners, shares: sharesIn(rest, point) }));
  });
}
