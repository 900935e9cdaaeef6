// Paints in what a part of a picture hid, from patches of the rest (Criminisi, Pérez and Toyama, 2004).
import { range } from 'es-toolkit';
import { leastBy } from '../helpers/lists';
import { colourOf, usualColour } from './colour';
import { centreOfPixel } from './depths';
import { distanceBetween } from './geometry';
import { clearHiddenColour, words, type Pixels } from './pixels';
import { planeOf } from './planes';
import { distancesTo, visibleStencil, type Stencil } from './regions';
import { stencilWhere } from './stencils';

/** As shares of the picture's longer side: how far a patch reaches, and how far off it may be taken from. */
const PATCH = { reach: 0.016, search: 0.17 };
/** In squared levels: a pixel that is on the wrong side of the outline, and each patch's reach of distance. */
const COST = { wrongSide: 6000, distance: 60 };
/** How much a patch's likeness to the guess counts, against its likeness to what is known. */
const GUIDANCE = 0.35;
/** Over a half, as too little behind a limb looks better than too much. */
const LEAST_INSIDE = 0.7;
const SETTLING = { rounds: 160, overshoot: 1.8 };

/** The part of `hole` that lies inside `figure`, if its outline carries on through the hole as smoothly as it can. */
export function hiddenShape(hole: Stencil, figure: Stencil): Stencil {
  const [{ width }, { data: level }] = [hole, planeOf(figure)];
  const open = range(level.length).filter((pixel) => hole.data[pixel]);
  const at = (pixel: number): number => level[pixel] ?? 0;
  for (let round = 0; round < SETTLING.rounds; round++)
    for (const pixel of open) {
      const around = (at(pixel - 1) + at(pixel + 1) + at(pixel - width) + at(pixel + width)) / 4;
      level[pixel] += SETTLING.overshoot * (around - level[pixel]);
    }
  return stencilWhere(hole, (pixel) => hole.data[pixel] === 1 && level[pixel] > LEAST_INSIDE);
}

/** Gives each pixel of `wanted` the usual colour beside the nearest known one, so that no stray badge is copied into it. */
function guess(
  picture: Pixels,
  wanted: Stencil,
  around: readonly number[],
  farnessOf: (pixel: number) => number,
): void {
  const [known, steps] = [visibleStencil(picture, 127), distancesTo(wanted)];
  const shore = range(steps.length)
    .filter((pixel) => steps[pixel] === 1 && known.data[pixel])
    .map((pixel) => ({
      ...centreOfPixel(picture, pixel),
      farness: farnessOf(pixel),
      colour: usualColour(
        around.filter((step) => known.data[pixel + step]).map((step) => colourOf(picture, pixel + step)),
      ),
    }));
  for (const pixel of range(steps.length).filter((each) => wanted.data[each] && shore.length > 0)) {
    const point = centreOfPixel(picture, pixel);
    picture.data.set(leastBy(shore, (each) => each.farness * distanceBetween(each, point)).colour, 4 * pixel);
  }
}

/**
 * Colours `wanted`, which must be clear, in place. Edges are filled first, so that lines carry on, and every colour is one
 * that the picture has. Nothing is taken from `spared`. The greater a pixel's `farnessOf`, the less far its colour spreads.
 */
export function fillIn(
  picture: Pixels,
  wanted: Stencil,
  spared: Stencil,
  farnessOf: (pixel: number) => number,
): void {
  const { width, height, data } = picture;
  const side = Math.max(width, height);
  const [reach, search] = [Math.max(1, Math.round(PATCH.reach * side)), Math.ceil(PATCH.search * side)];
  const [colours, isDue, isKnown] = [words(picture), wanted.data.slice(), visibleStencil(picture, 127).data];
  const isInside = isKnown.map((known, pixel) => known | isDue[pixel]);
  const clearance = distancesTo(stencilWhere(picture, (pixel) => !!(isDue[pixel] || spared.data[pixel])));
  const steps = range(-reach, reach + 1).flatMap((y) => range(-reach, reach + 1).map((x) => y * width + x));
  const costPerPx = (COST.distance * steps.length) / reach;
  const sides = [1, -1, width, -width];
  guess(picture, wanted, steps, farnessOf);

  /** More the better it is surrounded, and the stronger the line that runs into it. */
  function urgencyOf(pixel: number): number {
    let [count, darkest, lightest] = [0, 765, 0];
    for (const step of steps) {
      const at = 4 * (pixel + step);
      if (!isKnown[pixel + step]) continue;
      const tone = data[at] + data[at + 1] + data[at + 2];
      [count, darkest, lightest] = [count + 1, Math.min(darkest, tone), Math.max(lightest, tone)];
    }
    return count * (300 + lightest - darkest);
  }

  function misfitOf(pixel: number, source: number, start: number, most: number): number {
    let misfit = start;
    for (let each = 0; each < steps.length && misfit < most; each++) {
      const own = pixel + steps[each];
      const other = source + steps[each];
      if (isInside[own] !== isInside[other]) misfit += COST.wrongSide;
      else if (isInside[own])
        for (let channel = 0; channel < 3; channel++)
          misfit +=
            (isKnown[own] ? 1 : GUIDANCE) * (data[4 * own + channel] - data[4 * other + channel]) ** 2;
    }
    return misfit;
  }

  /** Of the patches up to `most` away that fit better than `worst`. */
  function bestWithin(
    pixel: number,
    most: number,
    worst: number,
  ): [source: number | undefined, misfit: number] {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    let [best, least]: [number | undefined, number] = [undefined, worst];
    for (let row = Math.max(0, y - most); row < Math.min(height, y + most); row++)
      for (let column = Math.max(0, x - most); column < Math.min(width, x + most); column++) {
        const source = row * width + column;
        if (clearance[source] <= reach || !isInside[source]) continue;
        const far = costPerPx * Math.sqrt((column - x) ** 2 + (row - y) ** 2);
        const misfit = misfitOf(pixel, source, far, least);
        if (misfit < least) [best, least] = [source, misfit];
      }
    return [best, least];
  }

  /** A good patch nearby rules out those that are so far off that their distance alone costs more. */
  function sourceFor(pixel: number): number | undefined {
    const [, nearby] = bestWithin(pixel, Math.min(search, 4 * reach), Infinity);
    return bestWithin(pixel, Math.min(search, Math.ceil(nearby / costPerPx) + 1), nearby + 1)[0];
  }

  for (let due = range(isDue.length); (due = due.filter((pixel) => isDue[pixel])).length > 0;) {
    const front = due.filter((pixel) => sides.some((step) => isKnown[pixel + step]));
    if (front.length === 0) break;
    const pixel = leastBy(front, (each) => -urgencyOf(each));
    const source = sourceFor(pixel);
    if (source === undefined) {
      [data[4 * pixel + 3], isDue[pixel], isKnown[pixel]] = [255, 0, 1];
      continue;
    }
    for (const step of steps.filter((each) => isDue[pixel + each] && isInside[source + each])) {
      colours[pixel + step] = colours[source + step];
      [isDue[pixel + step], isKnown[pixel + step]] = [0, 1];
    }
  }
  clearHiddenColour(picture);
}
