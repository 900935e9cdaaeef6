// Which spots are the eyes: a level pair that mirror each other, or else one that could be nothing but an eye.
import { inRange, maxBy, pick, range, sortBy, sumBy } from 'es-toolkit';
import type { Eye } from '../../../atlas/pose/poseSchema';
import { leastBy } from '../../../helpers/lists';
import { factorOff, ramp } from '../../../helpers/numbers';
import { colourOf, commonestColour } from '../../../pixels/colour';
import { pixelAt, valueAt } from '../../../pixels/depths';
import { distanceBetween, turnedAbout } from '../../../pixels/geometry';
import { labGap, toLab, type Lab } from '../../../pixels/perceptual';
import type { Pixels, Point, Rect } from '../../../pixels/pixels';
import type { Plane } from '../../../pixels/planes';
import type { Stencil } from '../../../pixels/regions';
import { between } from '../../../pixels/vectors';
import type { Disc } from '../../tracking/head';
import { holdsAlong } from '../outlines';
import { findSpots, type Spot } from './findSpots';

/** Below this, a pet is taken to have no eyes, rather than have its buttons blink. */
const LEAST_SCORE = 0.13;
const MOST_TRIED = 140;

interface Scene {
  readonly pixels: Pixels;
  readonly depths: Plane;
  readonly box: Rect;
  /** The highest thick part of the outline. */
  readonly head: Disc;
}

interface Guess {
  readonly spots: readonly Spot[];
  readonly score: number;
}

const atLeast = (least: number, share: number): number => least + (1 - least) * share;

function likenessToEye(spot: Spot): number {
  const { contrast, fill, depthOfTone, darkest, radius, radiusX, radiusY, surround } = spot;
  // Blush has no dark in it. On a dark face, it is the eyes that are light.
  const hasPupil = Math.max(ramp(darkest, 62, 25), 0.8 * ramp(surround[0], 32, 15));
  return (
    ramp(contrast, 8, 52) *
    atLeast(0.3, ramp(fill, 0.45, 0.9)) *
    atLeast(0.7, ramp(depthOfTone, 25, 70)) *
    atLeast(0.2, hasPupil) *
    atLeast(0.3, ramp(radius, 1.5, 6.5)) *
    atLeast(0.5, ramp(radiusX / radiusY, 2.6, 1.3))
  );
}

/** A face is in a thick part of the figure, and most often in the highest. */
function likenessOfPlace(point: Point, { head, box, depths }: Scene): number {
  return (
    atLeast(0.4, ramp(distanceBetween(point, head) / head.radius, 1.5, 0.7)) *
    atLeast(0.1, ramp((point.y - box.y) / box.height, 0.88, 0.6)) *
    atLeast(0.15, ramp(valueAt(depths, point) / head.radius, 0.12, 0.5))
  );
}

function pairScore(left: Spot, right: Spot, scene: Scene): number {
  const [span, radius] = [right.x - left.x, (left.radius + right.radius) / 2];
  if (span < 1.05 * (left.radiusX + right.radiusX)) return 0;
  const middle = between(left, right, 0.5);
  const geometry =
    ramp(Math.abs(right.y - left.y) / span, 0.42, 0.1) *
    ramp(factorOff(left.radius / right.radius), 1.9, 1.15) *
    ramp(span / radius, 16, 8) *
    ramp(span / scene.head.radius, 1.9, 1.3);
  if (geometry === 0 || !holdsAlong(left, right, (point) => valueAt(scene.depths, point) > 0)) return 0;
  const alike = atLeast(
    0.25,
    ramp(labGap(left.colour, right.colour) + labGap(left.surround, right.surround) / 2, 70, 15),
  );
  return (
    Math.sqrt(likenessToEye(left) * likenessToEye(right)) * geometry * alike * likenessOfPlace(middle, scene)
  );
}

/** A cyclops's eye is large, and has a pupil or a glint. One seen from the side may be a dot, so it is less sure. */
function loneScore(spot: Spot, scene: Scene): number {
  const isCyclops =
    ramp(spot.radius / scene.head.radius, 0.16, 0.3) *
    ramp(spot.depthOfTone, 25, 55) *
    ramp(spot.fill, 0.75, 0.92);
  const isInHead = ramp(distanceBetween(spot, scene.head) / scene.head.radius, 1.2, 0.8);
  return (
    likenessToEye(spot) *
    likenessOfPlace(spot, scene) *
    atLeast(0.3, isCyclops * 0.6) *
    atLeast(0.4, isInHead)
  );
}

/** The spots that an eye could be said to end at: its pupil, its iris, its white, or the spectacles round it. */
const rimsOf = (found: Spot, spots: readonly Spot[], widest: number): Spot[] =>
  spots.filter(
    (spot) =>
      spot === found ||
      (spot.fill > 0.8 &&
        spot.radiusX <= widest &&
        inRange(spot.radius / found.radius, 0.55, 2.8) &&
        factorOff(spot.radiusX / spot.radiusY) < 1.7 &&
        distanceBetween(spot, found) <= Math.abs(spot.radius - found.radius) + 1.5),
  );

/** The whole of each eye: as large and round as can be, alike, and with the face's own colour round it. */
function wholeEyes(rims: readonly (readonly Spot[])[], skin: Lab): Spot[] {
  const costOf = (spot: Spot): number =>
    labGap(spot.surround, skin) / 40 - Math.log(spot.radius) - 2 * spot.fill;
  const sets = rims[0].flatMap((spot) => rims.at(1)?.map((other) => [spot, other]) ?? [[spot]]);
  return leastBy(sets, (set) =>
    sumBy(set, (spot) => costOf(spot) + 2 * Math.abs(Math.log(spot.radius / set[0].radius))),
  );
}

/** A lone eye may sit in a frame, as a robot's lens does. Unlike the white of an eye, that stays when it closes. */
function withoutFrame(eye: Spot, spots: readonly Spot[]): Spot {
  const isLens = ({ radius, fill, colour, surround, depthOfTone, ...place }: Spot): boolean =>
    fill > 0.85 &&
    depthOfTone > 45 &&
    inRange(radius / eye.radius, 0.55, 0.9) &&
    distanceBetween(place, eye) < 0.15 * eye.radius &&
    surround[0] > colour[0] + 15 &&
    labGap(surround, [100, 0, 0]) > 18;
  return maxBy(spots.filter(isLens), ({ radius }) => radius) ?? eye;
}

function skinRound(eyes: readonly Spot[], { pixels, depths }: Scene): Lab {
  const colours = eyes.flatMap((eye) =>
    range(0, 360, 12).flatMap((degrees) =>
      [1.6, 2.2, 2.8, 3.4].flatMap((far) => {
        const pixel = pixelAt(
          pixels,
          turnedAbout({ x: eye.x + far * eye.radius + 2, y: eye.y }, eye, degrees),
        );
        return depths.data[pixel] > 0 ? [colourOf(pixels, pixel)] : [];
      }),
    ),
  );
  return colours.length > 0 ? toLab(commonestColour(colours, 40).colour) : eyes[0].surround;
}

export function findEyes(figure: Stencil, scene: Scene): Eye[] {
  const spots = findSpots(scene.pixels, figure);
  const likely = sortBy(spots, [(spot) => -likenessToEye(spot) * likenessOfPlace(spot, scene)]).slice(
    0,
    MOST_TRIED,
  );
  const guesses = likely.flatMap((spot): Guess[] => [
    { spots: [spot], score: loneScore(spot, scene) },
    ...likely.map((other) => ({ spots: [spot, other], score: pairScore(spot, other, scene) })),
  ]);
  const { spots: pupils } = leastBy([{ spots: [], score: LEAST_SCORE }, ...guesses], ({ score }) => -score);
  if (pupils.length === 0) return [];
  const widest =
    pupils.length > 1 ? 0.5 * (pupils[1].x - pupils[0].x) : 0.85 * valueAt(scene.depths, pupils[0]);
  const skin = skinRound(pupils, scene);
  const eyes = wholeEyes(
    pupils.map((pupil) => rimsOf(pupil, spots, widest)),
    skin,
  );
  return (eyes.length > 1 ? eyes : [withoutFrame(eyes[0], spots)]).map((eye) =>
    pick(eye, ['x', 'y', 'radiusX', 'radiusY']),
  );
}
