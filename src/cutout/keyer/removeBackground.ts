import { partition } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { isVivid, leanToward, mixColours, type Colour } from '../../pixels/colour';
import { inset } from '../../pixels/geometry';
import { crop, wholeOf, words, type Pixels, type Size } from '../../pixels/pixels';
import {
  clipRuns,
  connectedRegions,
  distancesTo,
  forEachPixel,
  grownRuns,
  inverted,
  runsOf,
  stamp,
  stencilOf,
  touchesEdge,
  type Region,
  type Stencil,
} from '../../pixels/regions';
import { regionsIn } from '../../pixels/stencils';
import type { Cut } from '../cut';
import { gapsAmong } from './gaps';
import { sealLeaks } from './leaks';
import { leaningTo, middleOf, unlikeBackground, type Key } from './recipe';
import { unmixSheer } from './sheer';
import { unmixEdges } from './unmix';

const KEYER = {
  /** In a transparent picture, faint pixels further than this from visible ones are haze. */
  hazeReachPx: 3,
  /** A shadow is the key at no less than this share of its brightness, in this bottom share of the figure. */
  darkestShadow: 0.35,
  shadowHeight: 0.2,
  /** A crevice in shadow keeps at least this share of the key's lean. */
  creviceLean: 0.3,
  /** Key-tinted areas thicker than twice this are the figure's own. */
  creviceHalfPx: 3,
  deepestCrevicePx: 24,
};

/** The open background, which is whatever reaches the picture's edge, and the key-coloured areas that `figure` encloses. */
export function openAndEnclosed(
  pixels: Pixels,
  figure: Stencil,
  sealsLeaks: boolean,
): { open: Stencil; holes: Region[] } {
  const isOpen = (region: Region): boolean => touchesEdge(region, pixels) || hasClearPixel(region, pixels);
  const [outside, holes] = partition(regionsIn(inverted(figure), 'sides'), isOpen);
  const open = stencilOf(
    outside.flatMap(({ runs }) => runs),
    wholeOf(pixels),
  );
  return { open, holes: sealsLeaks ? [...holes, ...sealLeaks(figure, open)] : holes };
}

/** Clears the background in place. */
export function removeBackground(pixels: Pixels, background: Background, decided: Cut): void {
  const { key } = background;
  const figure = unlikeBackground(pixels, background);
  stamp(figure, decided.cleared ?? [], 0, decided.crop);
  stamp(figure, decided.kept ?? [], 1, decided.crop);
  const cleared = stencilOf(decided.cleared ?? [], decided.crop);
  const all = words(pixels);
  const clear = (): void =>
    runsOf(cleared).forEach((run) =>
      all.fill(0, run[0] * pixels.width + run[1], run[0] * pixels.width + run[2]),
    );
  if (!key) {
    clear();
    return clearBeyond(pixels, distancesTo(figure), KEYER.hazeReachPx);
  }
  const { open, holes } = openAndEnclosed(
    pixels,
    figure,
    !isVivid(middleOf(key)) && background.edges === 'soft',
  );
  const gaps =
    background.gaps === 'judge' && holes.length > 0
      ? gapsAmong(holes, pixels, key, background.tolerance, open)
      : background.gaps === 'clear'
        ? holes
        : [];
  for (const runs of [runsOf(open), ...gaps.map((gap) => gap.runs)]) stamp(cleared, runs);
  if (isVivid(middleOf(key))) clearShadows(pixels, cleared, background, middleOf(key));
  stamp(cleared, decided.kept ?? [], 0, decided.crop);
  clear();
  if (background.edges === 'hard') return;

  // Art that was cropped tight has an edge along the picture's own.
  const depths = distancesTo(cleared);
  markBorder(depths, pixels);
  if (!isVivid(middleOf(key))) return unmixEdges(pixels, depths, background, key);
  const [source, outerDepths] = [crop(pixels, wholeOf(pixels)), depths.slice()];
  markCrevices(pixels, depths, middleOf(key));
  unmixEdges(pixels, depths, background, key);
  if (background.protect.length === 0) unmixSheer(pixels, source, outerDepths, middleOf(key));
}

/** A shadow on a vivid key is the key, darker. It lies at the feet, and is open to the background. */
function clearShadows(pixels: Pixels, cleared: Stencil, background: Background, key: Colour): void {
  const shade: Key = [mixColours([0, 0, 0], key, KEYER.darkestShadow), key];
  const top = Math.floor(pixels.height * (1 - KEYER.shadowHeight));
  const floor = crop(pixels, { x: 0, y: top, width: pixels.width, height: pixels.height - top });
  const shaded = inverted(
    unlikeBackground(floor, { ...background, key: shade, tolerance: Math.min(background.tolerance, 30) }),
  );
  stamp(
    shaded,
    runsOf({ width: floor.width, height: floor.height, data: cleared.data.subarray(top * pixels.width) }),
    0,
  );
  for (const { runs, box, area } of connectedRegions(runsOf(shaded, { x: 0, y: top }))) {
    const isOpen = runs.some(
      ([y, from, to]) => cleared.data[y * pixels.width + from - 1] || cleared.data[y * pixels.width + to],
    );
    // A blended edge is thinner, and a green leg is upright.
    if (isOpen && box.width > 1.5 * box.height && area > 3 * box.width) stamp(cleared, runs);
  }
}

function markBorder(depths: Uint8Array, { width, height }: Size): void {
  const mark = (pixel: number): void => void (depths[pixel] = Math.min(depths[pixel], 1));
  for (let x = 0; x < width; x++) {
    mark(x);
    mark((height - 1) * width + x);
  }
  for (let y = 0; y < height; y++) {
    mark(y * width);
    mark(y * width + width - 1);
  }
}

function clearBeyond(pixels: Pixels, distances: Uint8Array, reach: number): void {
  const all = words(pixels);
  for (let pixel = 0; pixel < all.length; pixel++) if (distances[pixel] > reach) all[pixel] = 0;
}

function hasClearPixel({ runs }: Region, { data, width }: Pixels): boolean {
  return runs.some(
    ([y, from, to]) => data[(y * width + from) * 4 + 3] === 0 || data[(y * width + to - 1) * 4 + 3] === 0,
  );
}

/** Where two parts nearly meet, the key shows darkly between them. Such pixels are edge, however deep they lie. */
function markCrevices(pixels: Pixels, depths: Uint8Array, key: Colour): void {
  const { width } = pixels;
  const tinted = leaningTo(key, KEYER.creviceLean * leanToward(key)(...key), pixels, depths, [
    2,
    KEYER.deepestCrevicePx,
  ]);
  for (const { runs, box, area } of connectedRegions(runsOf(tinted))) {
    let isNearEdge = false;
    forEachPixel(runs, width, (pixel) => (isNearEdge ||= depths[pixel] <= KEYER.deepestCrevicePx / 2));
    const isThick =
      area > 30 &&
      distancesTo(inverted(stencilOf(runs, inset(box, -1)))).some((steps) => steps > KEYER.creviceHalfPx);
    if (!isNearEdge || isThick) continue;
    forEachPixel(
      clipRuns(grownRuns(runs, 1), wholeOf(pixels)),
      width,
      (pixel) => (depths[pixel] = Math.min(depths[pixel], 2)),
    );
    forEachPixel(runs, width, (pixel) => (depths[pixel] = 1));
  }
}
