// Decides which of the areas that a figure encloses are background. It starts from the keyer's opinion.
import { difference, range } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { shareOf } from '../../helpers/lists';
import { colourDistance, colourOf, isPureKey, mixColours } from '../../pixels/colour';
import { areaOf } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';
import {
  areaOfRuns,
  coloursUnder,
  distancesTo,
  forEachPixel,
  inverted,
  runsOf,
  stamp,
  type Region,
  type Run,
  type Stencil,
} from '../../pixels/regions';
import { countIn, regionsIn } from '../../pixels/stencils';
import { gapsAmong, hasPupil } from '../keyer/gaps';
import { ALREADY_CLEAR, distanceFromKey, middleOf, unlikeBackground, type Key } from '../keyer/recipe';
import { openAndEnclosed } from '../keyer/removeBackground';

const ENCLOSED = {
  /** On a plain key, an area this large is measured well enough to overrule the keyer. */
  leastMeasuredPx: 24,
  /** Its mean is the background's within the first of these, or paint beyond the second, in levels. */
  sameMean: 1.6,
  otherMean: 4,
  /** A background with this much grain shows it in every gap, within this factor, where paint is smooth or shaded. */
  leastGrain: 0.6,
  sameGrain: 1.35,
  /** An eye's white is no longer than this many times its breadth, or this share of the figure's size. A gap that curves round a cheek is. */
  eyeAspect: 2.4,
  eyeShare: 0.45,
  /** This share of what lies this far round a gap is plainly art. A patch that fades into its surroundings is paint. */
  boundedShare: 0.6,
  boundedPx: 3,
  /** An edge goes this many tolerances from the key within this far. */
  edgeTolerances: 2,
  fadePx: 5,
  /** A gap is less than this share of the figure. */
  largestGap: 1 / 8,
  /** This many pixels of a checkerboard's sides make a gap. */
  leastShownPx: 6,
  /** On a vivid key, a crevice is the key in shade: this near its hue, in RGB, and at least this bright. */
  creviceTint: 26,
  darkestCrevice: 0.4,
  /** It is no more than this share of the figure. */
  largestCrevice: 0.04,
};

interface Measure {
  readonly mean: readonly number[];
  readonly grain: number;
}

/** Of the pixels well inside `runs`, clear of the blend at their rim. Null if there are too few. */
export function measure(runs: readonly Run[], { data, width }: Pixels, depths: Uint8Array): Measure | null {
  const totals = [0, 0, 0];
  let [count, change] = [0, 0];
  forEachPixel(runs, width, (pixel) => {
    if (depths[pixel] < 2 || pixel % width === 0) return;
    for (let channel = 0; channel < 3; channel++) {
      totals[channel] += data[pixel * 4 + channel];
      change += Math.abs(data[pixel * 4 + channel] - data[pixel * 4 - 4 + channel]);
    }
    count++;
  });
  return count < ENCLOSED.leastMeasuredPx
    ? null
    : { mean: totals.map((total) => total / count), grain: change / (3 * count) };
}

/** Whether an area is the very background, is paint, or could be either. */
export function weigh(inside: Measure | null, outside: Measure | null, key: Key): 'same' | 'other' | 'open' {
  if (!inside || !outside) return 'open';
  const offset =
    Math.hypot(...inside.mean.map((value, channel) => value - outside.mean[channel])) -
    colourDistance(...key) / 2;
  if (offset > ENCLOSED.otherMean) return 'other';
  if (outside.grain < ENCLOSED.leastGrain) return 'open';
  if (Math.abs(Math.log(inside.grain / outside.grain)) > Math.log(ENCLOSED.sameGrain)) return 'other';
  return offset <= ENCLOSED.sameMean ? 'same' : 'open';
}

/** The figure on a plain key, with the enclosed areas that are its own filled in. `shown` is where a checkerboard shows. */
export function withOwnHoles(
  pixels: Pixels,
  figure: Stencil,
  background: Background & { key: Key },
  shown: Stencil | null,
): Stencil {
  const { open, holes } = openAndEnclosed(pixels, figure, true);
  const { key, tolerance, gaps: choice } = background;
  const judged = new Set(
    choice === 'judge' && holes.length > 0 ? gapsAmong(holes, pixels, key, tolerance, open) : [],
  );
  const unlike = unlikeBackground(pixels, background);
  const depths = distancesTo(unlike);
  const isGap = (hole: Region): boolean => {
    if (choice !== 'judge') return choice === 'clear';
    if (shown)
      return (
        countIn(hole.runs, shown) >= ENCLOSED.leastShownPx ||
        (judged.has(hole) && hole.area < 8 * ENCLOSED.leastMeasuredPx)
      );
    const evidence = weigh(measure(hole.runs, pixels, depths), outside, key);
    if (evidence === 'same')
      return (
        judged.has(hole) ||
        (hole.area < ENCLOSED.largestGap * figureArea &&
          !isEye(hole, figureArea) &&
          isPlainlyBounded(hole, unlike))
      );
    return evidence === 'open' && judged.has(hole) && !fadesAway(hole, pixels, key, tolerance);
  };
  const outside = measure(runsOf(open), pixels, depths);
  const figureArea = areaOf(pixels) - areaOfRuns(runsOf(open));

  stamp(
    open,
    holes.filter(isGap).flatMap(({ runs }) => runs),
  );
  return inverted(open);
}

function isEye(hole: Region, figureArea: number): boolean {
  const [breadth, length] = [hole.box.width, hole.box.height].sort((a, b) => a - b);
  return (
    length <= Math.min(ENCLOSED.eyeAspect * breadth, ENCLOSED.eyeShare * Math.sqrt(figureArea)) &&
    hasPupil(hole)
  );
}

/** Whether enough of a hole's runs end within `reachPx` of a pixel that bounds it. */
function isBounded(
  { runs }: Region,
  width: number,
  reachPx: number,
  bounds: (pixel: number) => boolean,
): boolean {
  const meets = (y: number, x: number, way: number): boolean =>
    range(reachPx).some((step) => bounds(y * width + x + way * step));
  const ends = runs.flatMap(([y, from, to]) => [meets(y, from - 1, -1), meets(y, to, 1)]);
  return shareOf(ends, Boolean) >= ENCLOSED.boundedShare;
}

/** Shading that passes through the key's colour leaves it as slowly as it came. A gap ends at an edge. */
function fadesAway(hole: Region, pixels: Pixels, key: Key, tolerance: number): boolean {
  const isEdge = (pixel: number): boolean =>
    distanceFromKey(key, colourOf(pixels, pixel)) > ENCLOSED.edgeTolerances * tolerance;
  return !isBounded(hole, pixels.width, ENCLOSED.fadePx, isEdge);
}

function isPlainlyBounded(hole: Region, { data, width }: Stencil): boolean {
  return isBounded(hole, width, ENCLOSED.boundedPx, (pixel) => data[pixel] > 0);
}

/** On a vivid key: what the keyer would leave of it in small gaps, and in the shade between the legs. */
export function crevicesIn(pixels: Pixels, figure: Stencil, background: Background & { key: Key }): Run[] {
  if (background.gaps === 'keep') return [];
  const { key, protect, tolerance } = background;
  const lit = middleOf(key);
  const shade: Key = [mixColours([0, 0, 0], lit, ENCLOSED.darkestCrevice), lit];
  const shaded = inverted(
    unlikeBackground(pixels, {
      ...ALREADY_CLEAR,
      key: shade,
      tolerance: Math.min(tolerance, ENCLOSED.creviceTint),
      protect,
    }),
  );
  const figureArea = areaOfRuns(runsOf(figure));
  const { open, holes } = openAndEnclosed(pixels, figure, false);
  const judged = holes.length > 0 ? gapsAmong(holes, pixels, key, tolerance, open) : [];
  const isRawKey = (hole: Region): boolean =>
    shareOf(coloursUnder(hole, pixels), (colour) => isPureKey(...colour)) >= 0.5;
  const missed = difference(holes, judged).filter(isRawKey);
  stamp(shaded, [...runsOf(open), ...judged.flatMap(({ runs }) => runs)], 0);
  // One pixel thick is a blended edge, which the keyer unmixes.
  const crevices = regionsIn(shaded, 'sides').filter(
    ({ area, runs, box }) =>
      area <= ENCLOSED.largestCrevice * figureArea && area >= 2 * Math.max(runs.length, box.width),
  );
  return [...missed, ...crevices].flatMap(({ runs }) => runs);
}
