// Finds a spot of one drawing in another, by the edges and colours round it.
import { mapValues, range } from 'es-toolkit';
import type { Sprite } from '../../atlas/drawing';
import { shapeOf, sizeOf, type Shape } from '../../cutout/shape';
import { leastBy, present } from '../../helpers/lists';
import {
  bottomOf,
  centreXOf,
  centreYOf,
  distanceBetween,
  inset,
  rightOf,
  turnedAbout,
} from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { about, composed, inverseOf, ORIGIN, shiftBy, type Similarity } from '../../pixels/similarity';
import { meanOf } from '../../pixels/vectors';
import {
  bestGuesses,
  climbed,
  levelsOf,
  matcherOf,
  placesByWeight,
  pointsOf,
  SLIDES,
  softened,
  type Guess,
  type Level,
  type Levels,
  type Nudge,
  type Points,
  type WorthOf,
} from '../matcher';

const LOOKING = {
  mostDifference: 170,
  points: { glance: 36, coarse: 100, fine: 260 },
  /** How many places of a first glance, at steps of so many pixels, are tried at each angle. */
  glance: { stepPx: 5, kept: 30 },
  featureWeight: 2.5,
  angles: [0, -22, 22],
  /** How many places of the coarse search are looked at closely. */
  leads: 2,
  /** A round head turns about its own middle, which lies up to this far in from what is looked for. */
  pivotsPx: [10, 22],
  tilts: [-30, -20, -10, 10, 20, 30],
  mostDegrees: 70,
  scales: [0.62, 1.6],
  /** What each departure from the expected costs, of a match that is at most 1. */
  cost: { perDegree: 0.001, perScale: 0.22, perBodySize: 0.16 },
};

/** A drawing, made ready to be looked through. */
export interface Scene extends Levels {
  readonly shape: Shape;
}

export function sceneOf(sprite: Sprite): Scene | null {
  const shape = shapeOf(sprite.pixels, sprite.offset);
  return shape && { ...mapValues({ ...levelsOf(sprite, shape.box) }, softened), shape };
}

/** What lies round a spot. */
export interface Model {
  readonly spot: Similarity;
  /** The middle of what is looked for. For a spot on the outline, that lies further in. */
  readonly centre: Point;
  readonly shape: Shape;
  readonly glance: Points;
  readonly coarse: Points;
  readonly fine: Points;
}

const nearness = (x: number, y: number, centre: Point, radius: number): number =>
  Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > 2 * radius
    ? 0
    : Math.exp(-((x - centre.x) ** 2 + (y - centre.y) ** 2) / (2 * radius ** 2));

/** Spread so that edges, and what is near, have the most. */
function pointsNear(level: Level, centre: Point, radius: number, count: number): Points {
  const [{ data }, below] = [level, 4 * level.width];
  return pointsOf(level, centre, count, (x, y, contrast, at) => {
    // An outline is long and says little of tilt, so the features inside it count for more.
    const isInside = Math.min(data[at - 1], data[at + 7], data[at + 3 - below], data[at + 3 + below]) > 240;
    return (
      nearness(x, y, centre, radius) *
      (data[at + 3] / 8 + (isInside ? LOOKING.featureWeight : 1) * Math.min(300, contrast))
    );
  });
}

/** `reach` is how much round the spot counts, as a share of the body's size. */
export function modelOf({ coarse, fine, shape }: Scene, spot: Similarity, reach: number): Model {
  const radius = Math.max(6, reach * sizeOf(shape));
  const mass = placesByWeight(
    coarse,
    400,
    (x, y, _, at) => nearness(x, y, spot, 1.3 * radius) * coarse.data[at + 3],
  );
  const centre = meanOf(mass.length > 0 ? mass : [spot]);
  return {
    spot,
    centre,
    shape,
    glance: pointsNear(coarse, centre, radius, LOOKING.points.glance),
    coarse: pointsNear(coarse, centre, radius, LOOKING.points.coarse),
    fine: pointsNear(fine, centre, radius, LOOKING.points.fine),
  };
}

interface Sighting {
  readonly spot: Similarity;
  /** How much of the model was found, from 0 to 1, less what its being there and so posed is unlikely. */
  readonly match: number;
}

/** Where the model's spot is in `scene`, facing the same way or, with `isTurned`, the other. */
export function findSpot(model: Model, scene: Scene, isTurned: boolean, reachPx = Infinity): Sighting {
  const [from, to] = [model.shape.body, scene.shape.body];
  // Most spots keep their place on the body's box.
  const expected = {
    x: centreXOf(to) + ((isTurned ? -1 : 1) * (model.centre.x - centreXOf(from)) * to.width) / from.width,
    y: to.y + ((model.centre.y - from.y) * to.height) / from.height,
  };
  const { cost, scales, mostDegrees } = LOOKING;
  const poseOf = (guess: Similarity): Similarity =>
    composed(guess, inverseOf(shiftBy(model.centre)), model.spot);
  const unlikeliness = (guess: Similarity): number =>
    guess.scale < scales[0] || guess.scale > scales[1] || Math.abs(guess.angle) > mostDegrees
      ? 1
      : cost.perDegree * Math.abs(guess.angle) +
        cost.perScale * Math.abs(Math.log(guess.scale)) +
        (cost.perBodySize * distanceBetween(guess, expected)) / sizeOf(scene.shape);
  const worthBy = (points: Points, level: Level): WorthOf => {
    const matchOf = matcherOf(points, level, LOOKING.mostDifference);
    return (guess, least) => matchOf(guess, least + unlikeliness(guess)) - unlikeliness(guess);
  };
  const [nearly, exactly] = [worthBy(model.coarse, scene.coarse), worthBy(model.fine, scene.fine)];

  const area = inset(scene.shape.box, -4);
  const along = (axis: keyof Point, end: number): number[] =>
    range(
      Math.max(area[axis], expected[axis] - reachPx),
      Math.min(end, expected[axis] + reachPx),
      LOOKING.glance.stepPx,
    );
  const places = [
    expected,
    ...along('y', bottomOf(area)).flatMap((y) => along('x', rightOf(area)).map((x) => ({ x, y }))),
  ];
  const glimpses = bestGuesses(
    places.map((place) => ({ ...shiftBy(place), mirrored: isTurned })),
    worthBy(model.glance, scene.coarse),
    LOOKING.glance.kept,
  );
  const guesses = bestGuesses(
    glimpses.flatMap((guess) => LOOKING.angles.map((angle) => ({ ...guess, angle }))),
    nearly,
    LOOKING.glance.kept,
  );
  const leads: Similarity[] = [];
  for (const guess of guesses) {
    if (leads.every((lead) => distanceBetween(lead, guess) > 10 || lead.angle !== guess.angle))
      leads.push(guess);
    if (leads.length === LOOKING.leads) break;
  }
  const inward =
    (Math.atan2(centreYOf(from) - model.centre.y, centreXOf(from) - model.centre.x) * 180) / Math.PI;
  const pivots = [0, ...LOOKING.pivotsPx].map((x) => turnedAbout({ x, y: 0 }, ORIGIN, inward));
  const moves = [
    ...SLIDES,
    (guess: Guess, step: number) => ({ ...guess, scale: guess.scale * (1 + step / 40) }),
    ...pivots.map(
      (pivot): Nudge =>
        (guess, step) =>
          composed(guess, about(pivot, { angle: 2.5 * step })),
    ),
  ];
  const [lead] = bestGuesses(
    leads.map((each) => climbed(each, nearly, [4, 1.5], moves)),
    exactly,
  );
  // Its outline fits at any tilt, so the climb cannot feel that the face would fit better at another.
  const tilted = pivots
    .slice(1)
    .flatMap((pivot) => LOOKING.tilts.map((angle) => composed(lead, about(pivot, { angle }))));
  const best = leastBy(
    [lead, ...bestGuesses(tilted, exactly)].map((each) => climbed(each, exactly, [1.5, 0.5], moves)),
    ({ match }) => -match,
  );
  return { spot: poseOf(best), match: best.match };
}

/** As a share of the body's size. */
const LANDMARK_REACH = 0.07;

/** A job: where a detail of one frame, such as a nose, is in each of the others. */
export function findLandmarks(drawing: Sprite, point: Point, others: readonly Sprite[]): Point[] {
  const model = present([sceneOf(drawing)]).map((scene) =>
    modelOf(scene, shiftBy(point), LANDMARK_REACH),
  )[0] as Model | undefined;
  return others.map(sceneOf).map((scene) => {
    const { x, y } = model && scene ? findSpot(model, scene, false).spot : point;
    return { x: Math.round(x), y: Math.round(y) };
  });
}
