// The eyes, the mouth and the head that they are on.
import { median, pick, range } from 'es-toolkit';
import type { Eye } from '../../../atlas/pose/poseSchema';
import { shareOf } from '../../../helpers/lists';
import { factorOff, greatest } from '../../../helpers/numbers';
import { colourOf, toneOf, usualColour, type Colour } from '../../../pixels/colour';
import { centreOfPixel, leastPixel, pixelsRound, valueAt } from '../../../pixels/depths';
import { bottomOf, distanceBetween, turnedAbout } from '../../../pixels/geometry';
import type { Pixels, Point, Rect } from '../../../pixels/pixels';
import type { Plane } from '../../../pixels/planes';
import { meanOf } from '../../../pixels/vectors';
import type { Disc } from '../../tracking/head';
import type { Sight } from '../sight/lookAt';

/** A pet with no eyes is better than one that blinks a button. A second eye has the first to vouch for it, and animals wear few buttons. */
const LEAST_SURENESS = { eye: 0.7, ofAnimal: 0.55, partner: 0.33, mouth: 0.25, chin: 0.2 };
/** Tones run from 0 to 255. */
const GLINT = { onDark: 70, light: 170 };

export function eyeAt(sight: Sight, point: Point): Eye {
  const { x, y, radius } = sight.eyeAt(point);
  return { x, y, radiusX: radius, radiusY: radius };
}

/** An animal's eyes may be half lost in dark fur, and only just seen. Two glints in the dark, side by side, bear them out. */
function glintingPair(sight: Sight, pixels: Pixels): Eye[] {
  const glinting = sight.found.eye
    .map((seen) => eyeAt(sight, seen))
    .filter((eye) => {
      const tones = pixelsRound(pixels, eye, eye.radiusX).map((pixel) => toneOf(colourOf(pixels, pixel)));
      return median(tones) < GLINT.onDark && greatest(tones) > GLINT.light;
    });
  const isBeside = (left: Eye, right: Eye): boolean =>
    right.x - left.x > 3 * left.radiusX && Math.abs(right.y - left.y) < 0.06 * (right.x - left.x);
  const pairs = glinting.flatMap((left) =>
    glinting.filter((right) => isBeside(left, right)).map((right) => [left, right]),
  );
  return pairs.length === 1 ? pairs[0] : [];
}

export function findEyes(sight: Sight, pixels: Pixels): Eye[] {
  const [first, ...others] = sight.found.eye.map((seen) => ({
    ...eyeAt(sight, seen),
    sureness: seen.sureness,
  }));
  const isAnimal = sight.body === 'animal';
  if (sight.found.eye.length === 0 || first.sureness < LEAST_SURENESS[isAnimal ? 'ofAnimal' : 'eye'])
    return isAnimal ? glintingPair(sight, pixels) : [];
  const partner = others.find(
    (eye) =>
      eye.sureness >= LEAST_SURENESS.partner &&
      Math.abs(eye.y - first.y) < 0.5 * Math.abs(eye.x - first.x) &&
      distanceBetween(eye, first) > eye.radiusX + first.radiusX &&
      factorOff(eye.radiusX / first.radiusX) < 1.6,
  );
  return [first, ...(partner ? [partner] : [])].sort((a, b) => a.x - b.x).map(({ sureness, ...eye }) => eye);
}

/** Each lies under the eyes, and not far from them. */
export function findUnder(eyes: readonly Eye[], part: 'mouth' | 'chin', { found }: Sight): Point | undefined {
  const fits = (point: Point): boolean =>
    eyes.length === 0 ||
    (point.y > meanOf(eyes).y && distanceBetween(point, meanOf(eyes)) < (part === 'mouth' ? 70 : 100));
  const seen = found[part].find((each) => each.sureness >= LEAST_SURENESS[part] && fits(each));
  return seen && pick(seen, ['x', 'y']);
}

/** Where it is seen, or else where a chibi's would be. */
export function chinUnder(eyes: readonly Eye[], sight: Sight): Point | undefined {
  const usual = eyes.length > 1 && {
    ...meanOf(eyes),
    y: meanOf(eyes).y + 0.7 * distanceBetween(eyes[0], eyes[1]),
  };
  return findUnder(eyes, 'chin', sight) ?? (usual || undefined);
}

/** The largest disc in the figure that has the face well inside it. Long hair would draw it down, but for the chin. */
export function headRound(face: Point, depths: Plane, chin?: Point): Disc {
  const radiusAt = (pixel: number): number =>
    Math.min(depths.data[pixel], chin ? chin.y + 2 - centreOfPixel(depths, pixel).y : Infinity);
  const best = leastPixel(depths, (pixel) => {
    const [middle, radius] = [centreOfPixel(depths, pixel), radiusAt(pixel)];
    const off = distanceBetween(middle, face);
    const aboveChin = chin ? chin.y - middle.y - radius : 0;
    return off <= 0.75 * radius + 1 ? 0.45 * off + 0.6 * aboveChin - radius : Infinity;
  });
  return best < 0
    ? { ...face, radius: 4 }
    : { ...centreOfPixel(depths, best), radius: Math.max(4, radiusAt(best)) };
}

export function faceRound(eyes: readonly Eye[]): Disc {
  const middle = meanOf(eyes);
  const reach = greatest(
    eyes.map((eye) => distanceBetween(eye, middle) + Math.max(eye.radiusX, eye.radiusY)),
  );
  return { x: middle.x, y: middle.y + 0.15 * reach, radius: 1.2 * reach + 2 };
}

/** Little touches it, though there is a body well below it. */
export function standsClear(head: Disc, depths: Plane, box: Rect): boolean {
  const ring = range(0, 360, 10).map((degrees) =>
    turnedAbout({ x: head.x, y: head.y + 1.2 * head.radius }, head, degrees),
  );
  return (
    shareOf(ring, (point) => valueAt(depths, point) > 0) < 0.3 && bottomOf(box) > head.y + 1.8 * head.radius
  );
}

const NOSE_PX = 7;

export function skinRound(nose: Point, pixels: Pixels): Colour | undefined {
  const colours = pixelsRound(pixels, nose, NOSE_PX)
    .filter((pixel) => pixels.data[4 * pixel + 3] > 200)
    .map((pixel) => colourOf(pixels, pixel));
  return colours.length > 0 ? usualColour(colours) : undefined;
}
