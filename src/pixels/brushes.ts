// The soft brush and the fill. Both draw in place.
import { clamp } from 'es-toolkit';
import { ramp } from '../helpers/numbers';
import { withBlendsRemixed } from './blends';
import { colourOf, mixColours, type Colour } from './colour';
import { areaOf, bottomOf, inset, intersection, rectAround, rightOf } from './geometry';
import { blendPixel } from './painting';
import { isPixelArt } from './pixelArt';
import { copyOf, alphaAt, VISIBLE_ALPHA, wholeOf, type Pixels, type Point } from './pixels';
import { forEachPixel, inverted, regionOf, touchesEdge, visibleStencil, type Run } from './regions';
import { regionAt, regionsIn, runsLike } from './stencils';

interface SoftStroke {
  readonly colour: Colour;
  readonly opacity: number;
  readonly radius: number;
  /** A light touch is both thinner and fainter. */
  readonly path: readonly (Point & { readonly pressure: number })[];
}

/** The share of the radius that is at full strength. */
const CORE = 0.3;

/** One stroke never builds up beyond its opacity, however often it crosses itself. */
export function brushSoftly(pixels: Pixels, { colour, opacity, radius, path }: SoftStroke): void {
  const area = intersection(inset(rectAround(path), -Math.ceil(radius) - 1), wholeOf(pixels));
  if (!area) return;
  const cover = new Float32Array(areaOf(area));
  path.forEach((to, at) => {
    const from = path[Math.max(0, at - 1)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const near = intersection(inset(rectAround([from, to]), -Math.ceil(radius) - 1), area);
    for (let y = near?.y ?? 0; near && y < bottomOf(near); y++) {
      for (let x = near.x, pixel = (y - area.y) * area.width + x - area.x; x < rightOf(near); x++, pixel++) {
        const along = clamp(
          ((x + 0.5 - from.x) * dx + (y + 0.5 - from.y) * dy) / (dx ** 2 + dy ** 2 || 1),
          0,
          1,
        );
        const pressure = from.pressure + along * (to.pressure - from.pressure);
        const gap = Math.sqrt((x + 0.5 - from.x - along * dx) ** 2 + (y + 0.5 - from.y - along * dy) ** 2);
        const depth = ramp(gap / Math.max(1, radius * (0.3 + 0.7 * pressure)), 1, CORE);
        cover[pixel] = Math.max(cover[pixel], pressure * depth ** 2 * (3 - 2 * depth));
      }
    }
  });
  cover.forEach((share, pixel) =>
    blendPixel(
      pixels,
      area.x + (pixel % area.width),
      area.y + Math.floor(pixel / area.width),
      colour,
      share * opacity,
    ),
  );
}

/** Whether the area round `seed` is the clear ground round the art. Filled, it would show as a box in every host. */
export const isGround = (pixels: Pixels, seed: Point, runs: readonly Run[]): boolean =>
  runs.length === 0 || (alphaAt(pixels, seed) <= VISIBLE_ALPHA && touchesEdge(regionOf(runs), pixels));

/** Art keeps its opacity, and its soft edges against other colours. A clear area is filled solid. */
export function fillFrom(
  pixels: Pixels,
  { colour, seed, tolerance }: { colour: Colour; seed: Point; tolerance: number },
): void {
  const before = copyOf(pixels);
  const runs = runsLike(pixels, seed, tolerance);
  // The art may have been cut afresh or redrawn since.
  if (isGround(pixels, seed, runs)) return;
  if (alphaAt(pixels, seed) <= VISIBLE_ALPHA) return fillBehind(pixels, colour, seed, runs);
  forEachPixel(runs, pixels.width, (pixel) => pixels.data.set(colour, 4 * pixel));
  if (!isPixelArt(before)) pixels.data.set(withBlendsRemixed(before, pixels, () => true).data);
}

/** Goes under the soft edge of the line round `hole`, up to where that is solid, unless the line is faint enough to leak. */
function fillBehind(pixels: Pixels, colour: Colour, seed: Point, hole: readonly Run[]): void {
  const seeThrough = regionAt(regionsIn(inverted(visibleStencil(pixels, 245)), 'sides'), seed);
  forEachPixel(
    seeThrough && !touchesEdge(seeThrough, pixels) ? seeThrough.runs : hole,
    pixels.width,
    (pixel) => {
      pixels.data.set(
        [...mixColours(colour, colourOf(pixels, pixel), pixels.data[4 * pixel + 3] / 255), 255],
        4 * pixel,
      );
    },
  );
}
