// Finds what is drawn of a mouth, and draws another in its place.
import { clamp, range, sortBy } from 'es-toolkit';
import { leastBy, present, shareOf } from '../../../helpers/lists';
import { greatest, smallest } from '../../../helpers/numbers';
import {
  colourDistance,
  colourOf,
  mixColours,
  toneOf,
  usualColour,
  type Colour,
} from '../../../pixels/colour';
import { centreOfPixel, pixelAt, pixelsRound } from '../../../pixels/depths';
import { areaOf, centreOf, distanceBetween, extentOf } from '../../../pixels/geometry';
import { toLab } from '../../../pixels/perceptual';
import type { Pixels, Point, Rect } from '../../../pixels/pixels';
import { createStencil, distancesTo, pixelsIn } from '../../../pixels/regions';
import { regionsIn } from '../../../pixels/stencils';
import { minus } from '../../../pixels/vectors';
import type { Stance } from '../poseSchema';
import { coverOf, depthInCurve, isSkinAt, paintShape, type Cover, type Ink, type Skin } from './ink';

export interface ReadMouth extends Point {
  readonly cover: Cover;
  readonly skin: Skin;
  readonly line: Colour;
  readonly halfWidth: number;
}

/** How far a mouth may reach from its middle, and how wide a new one is, as shares of the face's width. */
const REACH = { across: [0.3, 0.5], up: 0.26, down: 0.34, near: 0.13 };
const HALF_WIDTH = { least: 0.135, most: 0.22 };
const SKIN_TOLERANCE = 24;
const INSIDE: Colour = [120, 30, 45];
const TONGUE: Colour = [240, 120, 130];

/** A bird's must stay. It is mostly yellow or orange, or else solid, and taller than it is wide. */
const isBeak = (colours: readonly Colour[], box: Rect): boolean =>
  shareOf(colours.map(toLab), ([lightness, a, b]) => lightness > 50 && b > 40 && b > 1.1 * a) > 0.35 ||
  (box.height > 1.15 * box.width + 1 && colours.length > 0.5 * areaOf(box));

/**
 * The marks at `point` that have skin all round them. A chin may pass under them, and a nose join them from above.
 * Undefined if they run on into whiskers, stripes or a hand.
 */
function marksAt(
  picture: Pixels,
  point: Point,
  span: number,
  skin: Colour,
  isSpared: (point: Point) => boolean,
): number[] | undefined {
  const placeOf = (pixel: number): Point => minus(centreOfPixel(picture, pixel), point);
  for (const across of REACH.across)
    for (const [up, down] of [
      [REACH.up, REACH.down],
      [REACH.up, 0.09],
      [0.07, REACH.down],
      [0.07, 0.09],
    ]) {
      const marks = createStencil(picture);
      for (const pixel of pixelsRound(picture, point, across * span + down * span)) {
        const { x, y } = placeOf(pixel);
        const isWithin = Math.abs(x) <= across * span && y >= -up * span - 0.5 && y <= down * span + 0.5;
        marks.data[pixel] = Number(isWithin && !isSkinAt(picture, pixel, skin, SKIN_TOLERANCE));
      }
      const own = regionsIn(marks)
        .map(({ runs }) => pixelsIn(runs, picture.width))
        .filter((some) =>
          some.some(
            (pixel) =>
              Math.abs(placeOf(pixel).x) <= REACH.near * span &&
              Math.abs(placeOf(pixel).y) <= 0.06 * span + 1,
          ),
        )
        .flat();
      const places = own.map(placeOf);
      const runsOn = places.some(
        ({ x, y }) =>
          Math.abs(x) > across * span - 1 ||
          y > down * span - 0.5 ||
          (up === REACH.up && y < 0.5 - up * span),
      );
      const middle = places.filter(({ x }) => Math.abs(x) < 0.06 * span).map(({ y }) => y);
      const hasNose =
        up === REACH.up && -smallest([0, ...middle]) > 0.08 * span + 1.5 * greatest([0, ...middle]);
      if (!runsOn && !hasNose && !own.some((pixel) => isSpared(centreOfPixel(picture, pixel)))) return own;
    }
  return undefined;
}

/** A muzzle has a colour of its own, so the nearest counts, unless that is the dark of a wide mouth. */
function skinRound(picture: Pixels, point: Point, span: number): Colour | undefined {
  const [near, far] = [0.075, 0.14].map((step) =>
    range(-4, 5)
      .flatMap((across) =>
        range(-2, 2).map((down) =>
          pixelAt(picture, { x: point.x + step * span * across, y: point.y + step * span * down }),
        ),
      )
      .filter((pixel) => picture.data[4 * pixel + 3] > 200)
      .map((pixel) => colourOf(picture, pixel)),
  );
  if (near.length === 0 || far.length === 0) return undefined;
  return toneOf(usualColour(far)) > toneOf(usualColour(near)) + 60 ? usualColour(far) : usualColour(near);
}

/** Undefined where the mouth is better left as it is. `span` is the width of the face. */
export function readMouth(
  picture: Pixels,
  point: Point,
  span: number,
  ink: Ink,
  isAlone: boolean,
  isSpared: (point: Point) => boolean,
): ReadMouth | undefined {
  const skin = isAlone ? null : skinRound(picture, point, span);
  if (skin === undefined) return undefined;
  const marks = skin
    ? marksAt(picture, point, span, skin, isSpared)
    : range(picture.width * picture.height).filter((pixel) => picture.data[4 * pixel + 3] > 0);
  if (!marks) return undefined;
  const colours = sortBy(
    marks.map((pixel) => colourOf(picture, pixel)),
    [toneOf],
  );

  const stencil = createStencil(picture);
  for (const pixel of marks) stencil.data[pixel] = 1;
  const [steps, box] = [
    distancesTo(stencil),
    extentOf(marks.length > 0 ? marks.map((pixel) => centreOfPixel(picture, pixel)) : [point]),
  ];
  if (marks.length > 0 && isBeak(colours, box)) return undefined;
  const isEnclosed = (pixel: number): boolean =>
    distanceBetween(centreOfPixel(picture, pixel), centreOf(box)) < Math.min(box.width, box.height) / 2;
  const isHalo = (pixel: number): boolean =>
    steps[pixel] <= Math.round(ink.softness) && isSkinAt(picture, pixel, skin, SKIN_TOLERANCE);
  const own = colours.at(Math.floor(0.1 * colours.length));
  return {
    x: centreOf(box).x,
    y: Math.min(centreOf(box).y, box.y + 0.1 * span),
    cover: coverOf(
      pixelsRound(picture, point, span)
        .filter((pixel) => steps[pixel] === 0 || isHalo(pixel) || isEnclosed(pixel))
        .map((pixel) => [pixel, 1]),
    ),
    skin,
    // A faint mouth would not show at a host's size.
    line: leastBy(present([own, mixColours(own ?? ink.line, ink.line, 0.6), ink.line]), (colour) =>
      skin ? -Math.min(190, colourDistance(colour, skin)) : 0,
    ),
    halfWidth: clamp(
      0.4 * box.width,
      Math.max(1, HALF_WIDTH.least * span),
      Math.max(1, HALF_WIDTH.most * span),
    ),
  };
}

export function drawMouth(
  picture: Pixels,
  mouth: ReadMouth,
  shape: NonNullable<Stance['mouth']>,
  ink: Ink,
): void {
  const { halfWidth, line } = mouth;
  const halfWeight = Math.max(0.5, 0.55 * ink.softness, Math.min(0.45 * ink.weight, 0.22 * halfWidth));
  const paint = (colour: Colour, depthAt: (place: Point) => number): void =>
    paintShape(picture, ink, { x: mouth.x, y: mouth.y, reach: 2 * halfWidth }, colour, depthAt);
  if (shape === 'flat')
    return paint(line, (place) => depthInCurve(place, 0.7 * halfWidth, () => 0, halfWeight));
  if (shape === 'frown')
    return paint(line, (place) =>
      depthInCurve(place, 0.9 * halfWidth, (across) => 0.55 * halfWidth * (across ** 2 - 0.55), halfWeight),
    );
  const depthAt = ({ x, y }: Point): number =>
    shape === 'round'
      ? 0.62 * halfWidth - Math.hypot(x, 0.9 * y)
      : Math.min(y + 0.55 * halfWidth, 1.05 * halfWidth - Math.hypot(x, 0.85 * (y + 0.5 * halfWidth)));
  paint(line, depthAt);
  paint(INSIDE, (place) => depthAt(place) - 1.4 * halfWeight);
  paint(TONGUE, (place) => Math.min(depthAt(place) - 1.4 * halfWeight, place.y + 0.2 * halfWidth));
}
