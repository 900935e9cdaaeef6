// Finds where an eye ends, moves its iris, and closes lids over it in its own colours.
import { clamp, mean, range, sortBy } from 'es-toolkit';
import { present, shareOf } from '../../../helpers/lists';
import { ramp, stepsOver } from '../../../helpers/numbers';
import { cheapestStops } from '../../../pixels/cheapestStops';
import { colourDistance, colourOf, toneOf, usualColour, type Colour } from '../../../pixels/colour';
import { centreOfPixel, pixelAt, pixelsRound } from '../../../pixels/depths';
import { centreOf, extentOf, intersection, rectAround, turnedAbout } from '../../../pixels/geometry';
import { crop, paste, wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import { ORIGIN } from '../../../pixels/similarity';
import { lengthOf, minus, plus, turnBetween } from '../../../pixels/vectors';
import { warp, type PullBack } from '../../../pixels/warp';
import type { Eye, Stance } from '../poseSchema';
import {
  coverageAt,
  coverOf,
  depthInCurve,
  isSkinAt,
  paintOver,
  paintShape,
  type Cover,
  type Ink,
  type Skin,
} from './ink';

export interface ReadEye extends Eye {
  readonly cover: Cover;
  readonly skin: Skin;
  readonly lash: Colour;
  /** The side of the face that it is on, or 0 for a lone one. */
  readonly outward: number;
}

/** As shares of the eye's radius. */
const RIM = { least: 0.7, most: 1.7, step: 0.05 };
const GAZE = { reach: 0.22, rigidWithin: 0.4 };
const LID = { lash: 0.13, closedAt: 0.25, curve: 0.34, slant: 0.2, sadSlant: 0.42 };
const RAY_DEGREES = 10;
/** In RGB. */
const SKIN_TOLERANCE = 34;
const DARK = 70;

/** Degrees are clockwise from the right, and `far` is in the eye's radii. */
function pixelBy(picture: Pixels, eye: Eye, degrees: number, far: number): number {
  const { x, y } = turnedAbout({ x: far, y: 0 }, ORIGIN, degrees);
  return pixelAt(picture, { x: eye.x + x * eye.radiusX, y: eye.y + y * eye.radiusY });
}

const coloursBy = (
  picture: Pixels,
  eye: Eye,
  degrees: readonly number[],
  fars: readonly number[],
): Colour[] =>
  degrees
    .flatMap((each) => fars.map((far) => pixelBy(picture, eye, each, far)))
    .filter((pixel) => picture.data[4 * pixel + 3] > 200)
    .map((pixel) => colourOf(picture, pixel));

/** Hair may lie all round an eye but for the cheek and the nose, so the skin is taken from there. */
function skinBy(picture: Pixels, eye: Eye, outward: number, both: readonly Eye[]): Colour | undefined {
  const degrees = range(90 - (outward < 0 ? 100 : 55), 91 + (outward > 0 ? 100 : 55), 10);
  const colours = coloursBy(picture, eye, degrees, [1.15, 1.3, 1.45]);
  // A tall eye reaches down there itself.
  const pupil = coloursBy(picture, eye, range(0, 360, 45), [0.3, 0.6]);
  const isOfEye = (colour: Colour): boolean =>
    shareOf(pupil, (each) => colourDistance(each, colour) < 16) > 0.6;
  const others = colours.filter((colour) => !isOfEye(colour));
  if (colours.length === 0) return undefined;
  const near = usualColour(others.length > 0.2 * colours.length ? others : colours);
  // A thin dark band is the eye's own rim, or that of its glasses. A panda's patch goes on.
  const far = both.flatMap((each) => coloursBy(picture, each, range(0, 181, 10), [1.6, 1.8]));
  const light = far.filter((colour) => toneOf(colour) >= DARK);
  return toneOf(near) < DARK && light.length > 0.7 * far.length ? usualColour(light) : near;
}

/** For each ray, how far the eye goes: over what is neither skin nor hair, and not much further than it was said to. */
function rimOf(picture: Pixels, eye: Eye, skin: Colour): number[] {
  const [rays, fars] = [range(0, 360, RAY_DEGREES), stepsOver(RIM.least, RIM.most, RIM.step)];
  const isSkin = (colour: Colour): boolean => colourDistance(colour, skin) <= SKIN_TOLERANCE;
  const above = coloursBy(picture, eye, range(170, 371, 10), [1.7, 2.1]).filter((colour) => !isSkin(colour));
  const isClear = ramp(shareOf(coloursBy(picture, eye, rays, [1.6]), isSkin), 0.5, 0.85);
  const gainAt = (degrees: number, far: number): number => {
    const pixel = pixelBy(picture, eye, degrees, far);
    if (!(picture.data[4 * pixel + 3] > 200)) return -3;
    const colour = colourOf(picture, pixel);
    const isHair = above.length > 16 && shareOf(above, (each) => colourDistance(each, colour) < 36) > 0.14;
    const own = isSkin(colour) ? -0.35 : !isHair ? 1 : toneOf(colour) < DARK ? 0.45 : -0.7;
    return own - Math.max(0, far - 1) * (3.2 - 2.2 * isClear);
  };
  const costs = rays.map((degrees) => {
    let total = 0;
    return fars.map((far) => (total -= gainAt(degrees, far)));
  });
  return cheapestStops(costs, 0.45).map((stop) => fars[stop]);
}

/** An eye that is a layer of its own has no skin, and is all that the layer has near it. */
export function readEye(
  picture: Pixels,
  eye: Eye,
  outward: number,
  ink: Ink,
  isAlone: boolean,
  both: readonly Eye[],
): ReadEye | undefined {
  const skin = isAlone ? null : skinBy(picture, eye, outward, both);
  if (skin === undefined) return undefined;
  const [radius, rim] = [Math.max(eye.radiusX, eye.radiusY), skin && rimOf(picture, eye, skin)];
  const cover = present(
    pixelsRound(picture, eye, 2.2 * radius + 2).map((pixel) => {
      const { x, y } = minus(centreOfPixel(picture, pixel), eye);
      const place = { x: x / eye.radiusX, y: y / eye.radiusY };
      const ray = Math.round((360 + turnBetween({ x: 1, y: 0 }, place)) / RAY_DEGREES);
      const depth = rim
        ? radius * (rim[ray % rim.length] - lengthOf(place)) + 0.4 + 0.8 * ink.softness
        : 1.6 * radius + outward * x;
      const share = picture.data[4 * pixel + 3] > (skin ? 200 : 0) ? coverageAt(ink, depth) : 0;
      return share > 0 && ([pixel, share] as const);
    }),
  );
  const drawn = cover
    .filter(([pixel, share]) => share > 0.9 && !isSkinAt(picture, pixel, skin, SKIN_TOLERANCE))
    .map(([pixel]) => pixel);
  if (drawn.length === 0) return undefined;
  const box = extentOf(drawn.map((pixel) => centreOfPixel(picture, pixel)));
  const tones = sortBy(
    drawn.map((pixel) => colourOf(picture, pixel)),
    [toneOf],
  );
  const [dark, light] = [0.06, 0.9].map((share) => tones[Math.floor(share * tones.length)]);
  return {
    ...centreOf(box),
    radiusX: mean([box.width / 2 + 0.5, Math.min(box.width / 2 + 0.5, eye.radiusX)]),
    radiusY: box.height / 2 + 0.5,
    cover: coverOf(cover),
    skin,
    // On a dark face, it is the eye's light that shows.
    lash:
      !skin || toneOf(skin) - toneOf(dark) > Math.min(35, (toneOf(light) - toneOf(skin)) / 3) ? dark : light,
    outward,
  };
}

/** The middle of the eye slides whole, and its rim stays. */
export function slideIris(picture: Pixels, eye: Eye, look: Point, { softness }: Ink): void {
  const shift = { x: GAZE.reach * eye.radiusX * look.x, y: GAZE.reach * eye.radiusY * look.y };
  const reach = { x: eye.radiusX + 3, y: eye.radiusY + 3 };
  const area = intersection(rectAround([minus(eye, reach), plus(eye, reach)]), wholeOf(picture));
  if (!area) return;
  // In plain numbers, since it runs for every pixel and the vector helpers allocate.
  const pullBack: PullBack = (x, y) => {
    const across = (x + area.x - eye.x) / eye.radiusX;
    const down = (y + area.y - eye.y) / eye.radiusY;
    const ahead = Math.sqrt((across - GAZE.reach * look.x) ** 2 + (down - GAZE.reach * look.y) ** 2);
    const toRim = Math.max(0, 0.9 - Math.sqrt(across ** 2 + down ** 2));
    const share = toRim / (toRim + Math.max(1e-6, ahead - GAZE.rigidWithin));
    return { x: x - shift.x * share, y: y - shift.y * share };
  };
  paste(picture, warp(crop(picture, area), area, pullBack, softness === 0), area.x, area.y);
}

export function closeLids(
  picture: Pixels,
  eye: ReadEye,
  closed: number,
  mood: Stance['mood'],
  ink: Ink,
): void {
  const { radiusX, radiusY, outward } = eye;
  // On a lone eye a deep curve reads as a grin, and a few blocks have no room for one.
  const curve =
    Math.min(radiusX, 1.3 * radiusY) *
    LID.curve *
    (ink.softness === 0 && radiusX < 1.5 ? 0 : outward === 0 && mood !== 'happy' ? 0.25 : 1);
  const bow = mood === 'happy' ? -1.7 * curve : curve * (2 * closed - 1) * (mood === 'sad' ? 0.6 : 1);
  // A level lid looks cross. One that falls outward looks thoughtful, or sad.
  const slant =
    radiusX *
    outward *
    (mood === 'sad' ? LID.sadSlant * (1 - 0.35 * closed) : 4 * closed * (1 - closed) * LID.slant);
  const lidAt = (across: number): number =>
    radiusY * ((1 + LID.closedAt) * closed - 1) + bow * (0.6 - across ** 2) + slant * across;
  eye.cover.pixels.forEach((pixel, at) => {
    const { x, y } = minus(centreOfPixel(picture, pixel), eye);
    const isShut = closed === 1 ? 1 : coverageAt(ink, lidAt(clamp(x / radiusX, -1.2, 1.2)) - y);
    paintOver(picture, pixel, eye.skin, eye.cover.shares[at] * isShut);
  });
  const halfWeight = Math.max(
    0.5,
    0.6 * ink.softness,
    Math.min(LID.lash * Math.max(radiusX, radiusY), 0.9 * ink.weight + 0.5),
  );
  const halfWidth =
    Math.max(0.5, radiusX - 0.6 * halfWeight) *
    (closed < 1 ? Math.sqrt(1 - 0.7 * (lidAt(0) / radiusY) ** 2) : 1);
  paintShape(picture, ink, { ...eye, reach: 1.5 * Math.max(radiusX, radiusY) }, eye.lash, (place) =>
    depthInCurve(
      place,
      halfWidth,
      lidAt,
      halfWeight * (ink.softness === 0 ? 1 : 1 - 0.35 * Math.min(1, Math.abs(place.x / halfWidth)) ** 3),
    ),
  );
}
