// Draws small shapes on a face, as soft or as crisp as the drawing is.
import { clamp, minBy, range, sortBy, uniqBy } from 'es-toolkit';
import { leastBy } from '../../../helpers/lists';
import { colourDistance, colourOf, solidColours, toneOf, type Colour } from '../../../pixels/colour';
import { centreOfPixel, pixelsRound } from '../../../pixels/depths';
import { blendPixel } from '../../../pixels/painting';
import { words, type Pixels, type Point } from '../../../pixels/pixels';
import { distancesTo, inverted, visibleStencil } from '../../../pixels/regions';
import { minus } from '../../../pixels/vectors';
import type { Prepared } from '../covering';

export interface Ink {
  /** How many pixels wide an edge is. Pixel art has 0. */
  readonly softness: number;
  /** The width of the drawing's own lines, and their colour. */
  readonly weight: number;
  readonly line: Colour;
  /** How deep its outline is, or 0 if it has none. */
  readonly outlinePx: number;
  /** Pixel art keeps to its own colours. */
  readonly palette?: readonly Colour[];
}

/** What lies under a feature: a colour, or null on a layer of its own. */
export type Skin = Colour | null;

/** Pixels, each with how much of it counts. It goes to a thread with every pose, and lists of pairs are slow to copy. */
export interface Cover {
  readonly pixels: Int32Array;
  readonly shares: Float64Array;
}

export const coverOf = (pairs: readonly (readonly [pixel: number, share: number])[]): Cover => ({
  pixels: Int32Array.from(pairs, ([pixel]) => pixel),
  shares: Float64Array.from(pairs, ([, share]) => share),
});

export const nearestIn = ({ palette }: Ink, colour: Colour): Colour =>
  palette ? leastBy(palette, (each) => colourDistance(each, colour)) : colour;

export const isSkinAt = (picture: Pixels, pixel: number, skin: Skin, tolerance: number): boolean =>
  picture.data[4 * pixel + 3] < (skin ? 128 : 8)
    ? !skin
    : !!skin && colourDistance(colourOf(picture, pixel), skin) <= tolerance;

/** How much of a pixel is inside a shape, if its middle is `depth` inside. */
export const coverageAt = ({ softness }: Ink, depth: number): number =>
  softness === 0 ? Number(depth >= 0) : clamp(0.5 + depth / softness, 0, 1);

export function paintOver(picture: Pixels, pixel: number, colour: Skin, share: number): void {
  if (colour) blendPixel(picture, pixel % picture.width, Math.floor(pixel / picture.width), colour, share);
  else if ((picture.data[4 * pixel + 3] *= 1 - share) < 1) words(picture)[pixel] = 0;
}

/** `depthAt` says how far inside the shape a point is, given its place from `middle`. */
export function paintShape(
  picture: Pixels,
  ink: Ink,
  { reach, ...middle }: Point & { reach: number },
  colour: Colour,
  depthAt: (place: Point) => number,
): void {
  const own = nearestIn(ink, colour);
  for (const pixel of pixelsRound(picture, middle, reach + 2)) {
    const share = coverageAt(ink, depthAt(minus(centreOfPixel(picture, pixel), middle)));
    if (share > 0) paintOver(picture, pixel, own, share);
  }
}

/** How far inside a line a place is. The line has the height `curve` gives, from -1 to 1 across its `halfWidth`. */
export function depthInCurve(
  { x, y }: Point,
  halfWidth: number,
  curve: (across: number) => number,
  halfWeight: number,
): number {
  const across = clamp(x / halfWidth, -1, 1);
  const slope = (curve(across + 0.01) - curve(across - 0.01)) / (0.02 * halfWidth);
  return halfWeight - Math.sqrt((x - across * halfWidth) ** 2 + (y - curve(across)) ** 2 / (1 + slope ** 2));
}

const PLAIN_LINE: Colour = [45, 35, 45];
/** Tones run from 0 to 255. */
const [DARK, LINE_TOLERANCE] = [110, 24];

/** The weight and the colour of its outline, if it has one. */
export function inkOf({ pixels, softness }: Prepared): Ink {
  const depths = distancesTo(inverted(visibleStencil(pixels, 127)));
  const rings: Colour[][] = range(Math.ceil(0.02 * Math.max(pixels.width, pixels.height))).map(() => []);
  depths.forEach((depth, pixel) => depth > 0 && rings.at(depth - 1)?.push(colourOf(pixels, pixel)));
  const tones = rings
    .filter(({ length }) => length > 0)
    .map((ring) => sortBy(ring, [toneOf])[ring.length >> 1]);
  const darkest = minBy(tones.slice(0, 1 + Math.ceil(softness)), toneOf);
  const line = darkest && toneOf(darkest) < DARK ? darkest : undefined;
  const inside = line
    ? tones.findIndex((colour, depth) => depth >= softness && toneOf(colour) > toneOf(line) + LINE_TOLERANCE)
    : 0;
  // On a figure that is dark all through, there is no telling.
  const outlinePx = inside < 0 ? Math.ceil(softness) : inside;
  return {
    softness,
    weight: Math.max(1, softness, 0.8 * outlinePx),
    outlinePx,
    line: line ?? PLAIN_LINE,
    ...(softness === 0 && { palette: uniqBy(solidColours([pixels], Infinity), String) }),
  };
}
