// How version 2 moved a pet's eyes, and closed lids over them.
import { clamp, range, sortBy, sum, sumBy } from 'es-toolkit';
import { leastBy, shareOf } from '../../helpers/lists';
import { leastSquares, ramp } from '../../helpers/numbers';
import { colourDistance, colourOf, mixColours, type Colour } from '../../pixels/colour';
import { pixelAt } from '../../pixels/depths';
import { contains, intersection, rectAround, turnedAbout } from '../../pixels/geometry';
import { cubed } from '../../pixels/perceptual';
import { crop, paste, wholeOf, type Pixels, type Point } from '../../pixels/pixels';
import { ORIGIN } from '../../pixels/similarity';
import { lengthOf, meanOf, minus, plus, times, unitOf } from '../../pixels/vectors';
import { warp, type PullBack } from '../../pixels/warp';
import type { Eye, Stance } from '../../atlas/pose/poseSchema';

/** As shares of the eye's radius. */
const GAZE = { reach: 0.26, rigidWithin: 0.4 };
const LID = { lash: 0.12, closedAt: 0.29, curve: 0.3, slant: 0.26 };
const FRAME = { from: 0.84, darkUnder: 330 };
/** In RGB. Round an eye, colours within this of the usual one are skin. */
const SKIN_TOLERANCE = 46;

interface Sample extends Point {
  readonly colour: Colour;
}

/** Visits the pixels within `reach` radii of the eye, with their places in those radii. */
function forEachNear(
  pixels: Pixels,
  eye: Eye,
  reach: number,
  visit: (pixel: number, place: Point) => void,
): void {
  const span = (middle: number, radius: number, side: number): number[] =>
    range(
      clamp(Math.floor(middle - reach * radius), 0, side),
      clamp(Math.ceil(middle + reach * radius), 0, side),
    );
  const columns = span(eye.x, eye.radiusX, pixels.width);
  for (const y of span(eye.y, eye.radiusY, pixels.height)) {
    for (const x of columns) {
      const place = { x: (x + 0.5 - eye.x) / eye.radiusX, y: (y + 0.5 - eye.y) / eye.radiusY };
      if (lengthOf(place) <= reach) visit(y * pixels.width + x, place);
    }
  }
}

/** `count` solid pixels or fewer, spread evenly over a ring by the golden angle. */
function samplesBetween(pixels: Pixels, eye: Eye, inner: number, outer: number, count: number): Sample[] {
  return range(count).flatMap((at) => {
    const far = Math.sqrt(inner ** 2 + ((outer ** 2 - inner ** 2) * (at + 0.5)) / count);
    const { x, y } = turnedAbout({ x: far, y: 0 }, ORIGIN, 137.5 * at);
    const pixel = pixelAt(pixels, { x: eye.x + x * eye.radiusX, y: eye.y + y * eye.radiusY });
    return pixels.data[4 * pixel + 3] > 200 ? [{ x, y, colour: colourOf(pixels, pixel) }] : [];
  });
}

/** The middle of the eye slides whole, and its rim stays. */
function slideIris(pixels: Pixels, eye: Eye, look: Point, isCrisp: boolean): void {
  const shift = { x: GAZE.reach * eye.radiusX * look.x, y: GAZE.reach * eye.radiusY * look.y };
  const reach = { x: eye.radiusX + 3, y: eye.radiusY + 3 };
  const area = intersection(rectAround([minus(eye, reach), plus(eye, reach)]), wholeOf(pixels));
  if (!area) return;
  // In plain numbers, since it runs for every pixel and the vector helpers allocate.
  const pullBack: PullBack = (x, y) => {
    const across = (x + area.x - eye.x) / eye.radiusX;
    const down = (y + area.y - eye.y) / eye.radiusY;
    const ahead = Math.sqrt((across - GAZE.reach * look.x) ** 2 + (down - GAZE.reach * look.y) ** 2);
    const toRim = Math.max(0, 0.94 - Math.sqrt(across ** 2 + down ** 2));
    const share = toRim / (toRim + Math.max(1e-6, ahead - GAZE.rigidWithin));
    return { x: x - shift.x * share, y: y - shift.y * share };
  };
  paste(pixels, warp(crop(pixels, area), area, pullBack, isCrisp), area.x, area.y);
}

/** The colour of the lid at each place: that of the skin round the eye, shading and all. Undefined if nothing is round it. */
function skinOver(
  pixels: Pixels,
  eye: Eye,
  rim: number,
  onePixel: number,
  isCrisp: boolean,
): ((place: Point) => Colour) | undefined {
  // What is further out has a lesser say, which tells skin from an outline or a pair of spectacles.
  const near = rim + 0.08 + 1.5 * onePixel;
  const ring = [
    ...samplesBetween(pixels, eye, rim, near, 44),
    ...samplesBetween(pixels, eye, near, near + 0.3, 24),
  ];
  if (ring.length === 0) return undefined;

  const usual = leastBy(ring, (sample) =>
    sumBy(ring, (other) => Math.min(SKIN_TOLERANCE, colourDistance(other.colour, sample.colour))),
  );
  if (isCrisp) return () => usual.colour;
  const skin = ring.filter(({ colour }) => colourDistance(colour, usual.colour) <= SKIN_TOLERANCE);
  // The last two hold the slopes back, where there is skin on one side only.
  const terms = [...skin.map(({ x, y }) => [1, x, y]), [0, 2, 0], [0, 0, 2]];
  const slopes = range(3).map((channel) =>
    leastSquares(terms, [...skin.map(({ colour }) => colour[channel]), 0, 0]),
  );
  const [red, green, blue] = slopes.map(
    ([middle, across, down]) =>
      ({ x, y }: Point) =>
        middle + across * x + down * y,
  );
  return (place) => [red(place), green(place), blue(place)];
}

/** The eye's darkest colour, or where that would not show against the skin, its lightest. */
function lashColour(pixels: Pixels, eye: Eye, skin: Colour): Colour {
  const own = sortBy(samplesBetween(pixels, eye, 0, 1, 120), [({ colour }) => sum(colour)]);
  const [dark, light] = [0.06, 0.9].map((share) => own.at(Math.floor(share * own.length))?.colour ?? skin);
  return colourDistance(dark, skin) > Math.min(60, colourDistance(light, skin) / 3) ? dark : light;
}

const isDark = (colour: Colour): boolean => sum(colour) < FRAME.darkUnder;

/** A pale eye in a dark ring, such as an outline or spectacles, which stays when it closes. */
function hasFrame(pixels: Pixels, eye: Eye): boolean {
  const darkShare = (inner: number, outer: number): number =>
    shareOf(samplesBetween(pixels, eye, inner, outer, 40), ({ colour }) => isDark(colour));
  return darkShare(0.68, FRAME.from) < 0.3 && darkShare(0.95, 1.15) > 0.45;
}

/** `outward` is the side that the eye is on, or 0 for a lone one. */
function closeLids(pixels: Pixels, eye: Eye, outward: number, closed: number, softness: number): void {
  const isCrisp = softness === 0;
  const onePixel = Math.max(1, softness) / Math.min(eye.radiusX, eye.radiusY);
  const rim = 1.02 + (isCrisp ? 0.5 : 0.9) * onePixel;
  const skinAt = skinOver(pixels, eye, rim, onePixel, isCrisp);
  if (!skinAt) return;

  // On a lone eye, a deep curve reads as a grin.
  const curve = isCrisp && onePixel > 0.3 ? 0 : outward === 0 ? LID.curve / 4 : LID.curve;
  const isFramed = hasFrame(pixels, eye);
  const [lash, halfLash] = [
    lashColour(pixels, eye, skinAt(ORIGIN)),
    Math.max(LID.lash, (0.5 * Math.max(1, softness)) / eye.radiusY),
  ];
  /** How much of a pixel is past an edge, that its centre is this many radii past. */
  const past = (by: number): number =>
    isCrisp ? Number(by > 0) : clamp(0.5 + (by * eye.radiusY) / softness, 0, 1);

  forEachNear(pixels, eye, rim + onePixel, (pixel, place) => {
    const colour = colourOf(pixels, pixel);
    const far = lengthOf(place);
    if (isFramed && far > FRAME.from && isDark(colour)) return;
    const bow = curve * (2 * closed - 1) * (0.6 - place.x ** 2);
    // A level lid looks cross. One that falls outward looks thoughtful, or sad.
    const slant = 4 * closed * (1 - closed) * LID.slant * outward * place.x;
    const upper = -1 + (1 + LID.closedAt) * closed + bow + slant;
    const lower = upper + (2.6 - upper) * ramp(closed, 1, 0.55);
    const cover = isCrisp ? Number(far <= rim) : ramp(far, rim + onePixel, rim);
    const lid = cover * Math.max(past(upper - place.y), past(place.y - lower));
    const taper = isCrisp ? 1 : 1 - 0.45 * Math.abs(cubed(place.x));
    const line = Math.min(
      past(halfLash * taper - Math.abs(place.y - upper)),
      past(1 + (isCrisp ? onePixel / 2 : 0) - far),
    );
    if (lid + line > 0)
      pixels.data.set(mixColours(mixColours(colour, skinAt(place), lid), lash, line), 4 * pixel);
  });
}

/** Changes `pixels`, in which the eyes' places are given. With no `softness` to its edges, it keeps to colours that are there. */
export function moveEyes(
  pixels: Pixels,
  eyes: readonly Eye[],
  { look, lids }: Stance,
  softness: number,
): void {
  // The eyes lead: they are all the way round when the face is not.
  const gaze = times(unitOf(look), Math.min(1, 1.5 * lengthOf(look)));
  for (const eye of eyes.filter((each) => contains(wholeOf(pixels), each))) {
    // An eye of a few blocks has no room to move, or to be half shut.
    const isTiny = softness === 0 && eye.radiusY < 2.5;
    if (lids < 1 && lengthOf(look) > 0 && !isTiny) slideIris(pixels, eye, gaze, softness === 0);
    const closed = isTiny ? Math.round(lids) : lids;
    if (closed > 0) closeLids(pixels, eye, Math.sign(Math.round(eye.x - meanOf(eyes).x)), closed, softness);
  }
}
