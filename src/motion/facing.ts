// Which way a figure faces, from its pixels. Every cue changes its sign in a mirror. See docs/importing.md for the method.
import { countBy, inRange, mapValues, median, range, sum } from 'es-toolkit';
import { spreadEvenly } from '../atlas/edits/cells';
import { binOf } from '../cutout/figures/palette';
import { present, shareOf } from '../helpers/lists';
import { dot, smallest } from '../helpers/numbers';
import { colourDistance, colourOf } from '../pixels/colour';
import { centreOfPixel, depthsOf } from '../pixels/depths';
import { areaOf, centreXOf, distanceBetween } from '../pixels/geometry';
import { boundsOf, differenceBetween, mirror, type Pixels, type Point, type Rect } from '../pixels/pixels';
import type { Plane } from '../pixels/planes';
import { visibleStencil } from '../pixels/regions';
import { resampleSmooth } from '../pixels/resample';
import { withoutHoles } from '../pixels/stencils';
import { headOf, type Disc } from './tracking/head';

const SIDE_PX = 56;
const MOST_POSES = 4;
const SOLID_ALPHA = 160;
/** Detail this near the outline is the outline's own. */
const OUTLINE_PX = 2.2;
const MOST_ASYMMETRY = 0.08;

/** Of `facingOf`: enough to act on unasked, and enough to overrule a name. */
export const FACING = { sure: 1.5, plain: 2.2 };

type Weigh = (pixel: number) => number;

/** A small copy, with what each cue needs to know of it. */
interface Sitter {
  readonly pixels: Pixels;
  readonly solid: readonly number[];
  readonly depths: Plane['data'];
  readonly box: Rect;
  readonly head: Disc;
}

function sitterOf(picture: Pixels): Sitter | null {
  const whole = boundsOf(picture, SOLID_ALPHA);
  if (!whole) return null;
  const [scale, side] = [SIDE_PX / Math.max(whole.width, whole.height), SIDE_PX + 4];
  const at = { x: side / 2 - centreXOf(whole) * scale, y: 2 - whole.y * scale };
  const pixels = resampleSmooth(picture, { width: side, height: side, scale, ...at });
  const figure = visibleStencil(pixels, SOLID_ALPHA);
  const [box, head] = [boundsOf(pixels, SOLID_ALPHA), headOf(pixels)];
  const solid = range(figure.data.length).filter((pixel) => figure.data[pixel]);
  return box && head && { pixels, solid, depths: depthsOf(withoutHoles(figure)).data, box, head };
}

/** For each cue: what it weighs, and how far off it must be to count for most of that, as a share of the figure's size. */
const CUES = {
  lean: [1.65, 0.192],
  toes: [0.7, 0.097],
  bulk: [0.9, 0.089],
  rareColours: [0.93, 0.064],
  rareColoursInHead: [1.11, 0.035],
  detailInHead: [1.12, 0.089],
  spotsInHead: [1, 0.126],
  spotsAbove: [0.99, 0.169],
} as const;

function cuesOf({ pixels, solid, depths, box, head }: Sitter): Record<keyof typeof CUES, number> {
  const { width } = pixels;
  const placeOf = (pixel: number): Point => centreOfPixel(pixels, pixel);
  const middleOf = (some: readonly number[], weigh: Weigh = () => 1): number => {
    const weights = some.map(weigh);
    return (
      dot(
        weights,
        some.map((pixel) => placeOf(pixel).x),
      ) / sum(weights)
    );
  };
  const offsetOf = (weigh: Weigh, some: readonly number[]): number => middleOf(some, weigh) - middleOf(some);
  const band = (from: number, to: number): number[] =>
    solid.filter((pixel) => inRange((placeOf(pixel).y - box.y) / box.height, from, to));
  const inner = (some: readonly number[]): number[] => some.filter((pixel) => depths[pixel] > OUTLINE_PX);
  const inHead = solid.filter((pixel) => distanceBetween(placeOf(pixel), head) < 1.25 * head.radius);

  const gap = (a: number, b: number): number => colourDistance(colourOf(pixels, a), colourOf(pixels, b));
  const detail: Weigh = (pixel) => (gap(pixel - 1, pixel + 1) + gap(pixel - width, pixel + width)) ** 3;
  // An eye is unlike what lies on every side of it, where a line goes on in one direction.
  const around = [1, width - 1, width, width + 1].flatMap((step) => [2 * step, -2 * step]);
  const spot: Weigh = (pixel) => smallest(around.map((step) => gap(pixel, pixel + step))) ** 3;
  const counts = countBy(solid, (pixel) => binOf(pixels, pixel));
  const rarity: Weigh = (pixel) => 1 / (counts[binOf(pixels, pixel)] + 6);
  const cues = {
    lean: middleOf(band(0, 0.45)) - middleOf(band(0.72, 1)),
    toes: middleOf(band(0.94, 1)) - middleOf(band(0.84, 0.92)),
    bulk: middleOf(solid) - centreXOf(box),
    rareColours: offsetOf(rarity, solid),
    rareColoursInHead: offsetOf(rarity, inHead),
    detailInHead: offsetOf(detail, inner(inHead)),
    spotsInHead: offsetOf(spot, inner(inHead)),
    spotsAbove: offsetOf(spot, inner(band(0, 0.6))),
  };
  return mapValues(cues, (pixelsOff) => pixelsOff / Math.sqrt(solid.length) || 0);
}

/** The logarithm of the odds that these poses face right, and not left. */
export function facingOf(poses: readonly Pixels[]): number {
  const some = spreadEvenly(poses.length, Math.min(poses.length, MOST_POSES)).map((at) => poses[at]);
  const seen = present(some.map(sitterOf)).map(cuesOf);
  const weighed = mapValues(
    CUES,
    ([weight, off], cue) => weight * Math.tanh(median(seen.map((each) => each[cue])) / off),
  );
  return sum(Object.values(weighed)) || 0;
}

/** Whether a mirror would change it too little to matter. */
export function isSymmetric(pose: Pixels): boolean {
  const sitter = sitterOf(pose);
  const change = sitter ? differenceBetween(sitter.pixels, mirror(sitter.pixels)) * areaOf(sitter.pixels) : 0;
  return change <= MOST_ASYMMETRY * 255 * (sitter?.solid.length ?? 0);
}

export function hasEvenOutline(pose: Pixels): boolean {
  const sitter = sitterOf(pose);
  if (!sitter) return true;
  const mirrored = visibleStencil(mirror(sitter.pixels), SOLID_ALPHA).data;
  return shareOf(sitter.solid, (pixel) => !mirrored[pixel]) <= MOST_ASYMMETRY / 2;
}
