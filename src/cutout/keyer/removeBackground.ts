import type { Background } from '../../atlas/project';
import { isVivid, leanToward, mixColours, type Colour } from '../../pixels/colour';
import { inset } from '../../pixels/geometry';
import { crop, wholeOf, words, type Pixels, type Size } from '../../pixels/pixels';
import {
  clipRuns,
  connectedRegions,
  createStencil,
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
import { gapsAmong } from './gaps';
import { sealLeaks } from './leaks';
import { middleOf, unlikeBackground, type Key } from './recipe';
import { unmixEdges } from './unmix';

const HAZE_REACH_PX = 3;
const DARKEST_SHADOW = 0.35;
/** Of the figure's height. */
const SHADOW_HEIGHT = 0.2;
/** Of the key's own lean. A crevice in shadow keeps at least this much. */
const CREVICE_LEAN = 0.3;
/** Key-tinted areas thicker than twice this are the figure's own. */
const CREVICE_HALF_PX = 3;
const MOST_CREVICE_PX = 24;

/** Clears the background in place. Whatever key colour reaches the picture's edge counts as open background. */
export function removeBackground(pixels: Pixels, background: Background): void {
  const { key } = background;
  const figure = unlikeBackground(pixels, background);
  if (!key) return clearBeyond(pixels, distancesTo(figure), HAZE_REACH_PX);

  const regions = connectedRegions(runsOf(inverted(figure)), 'sides');
  const isOpen = (region: Region): boolean => touchesEdge(region, pixels) || hasClearPixel(region, pixels);
  const holes = regions.filter((region) => !isOpen(region));
  const cleared = stencilOf(
    regions.filter(isOpen).flatMap(({ runs }) => runs),
    wholeOf(pixels),
  );
  if (!isVivid(middleOf(key)) && background.edges === 'soft') holes.push(...sealLeaks(figure, cleared));
  if (holes.length > 0 && background.gaps !== 'keep') {
    const gaps =
      background.gaps === 'clear' ? holes : gapsAmong(holes, pixels, key, background.tolerance, cleared);
    for (const { runs } of gaps) stamp(cleared, runs);
  }
  if (isVivid(middleOf(key))) clearShadows(pixels, cleared, background, middleOf(key));
  const all = words(pixels);
  for (const [y, from, to] of runsOf(cleared)) all.fill(0, y * pixels.width + from, y * pixels.width + to);
  if (background.edges === 'hard') return;

  // Art that was cropped tight has an edge along the picture's own.
  const depths = distancesTo(cleared);
  markBorder(depths, pixels);
  if (isVivid(middleOf(key))) markCrevices(pixels, depths, middleOf(key));
  unmixEdges(pixels, depths, background, key);
}

/** A shadow on a vivid key is the key, darker. It lies at the feet, and is open to the background. */
function clearShadows(pixels: Pixels, cleared: Stencil, background: Background, key: Colour): void {
  const shade: Key = [mixColours([0, 0, 0], key, DARKEST_SHADOW), key];
  const top = Math.floor(pixels.height * (1 - SHADOW_HEIGHT));
  const floor = crop(pixels, { x: 0, y: top, width: pixels.width, height: pixels.height - top });
  const shaded = inverted(
    unlikeBackground(floor, { ...background, key: shade, tolerance: Math.min(background.tolerance, 30) }),
  );
  const open = cleared.data.subarray(top * pixels.width);
  for (let at = 0; at < open.length; at++) if (open[at]) shaded.data[at] = 0;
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
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(mark);
  for (let y = 0; y < height; y++) [y * width, y * width + width - 1].forEach(mark);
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
  const lean = leanToward(key);
  const least = CREVICE_LEAN * lean(...key);
  const tinted = createStencil(pixels);
  const { data, width } = pixels;
  for (let pixel = 0, at = 0; pixel < depths.length; pixel++, at += 4) {
    if (
      depths[pixel] > 1 &&
      depths[pixel] <= MOST_CREVICE_PX &&
      lean(data[at], data[at + 1], data[at + 2]) > least
    )
      tinted.data[pixel] = 1;
  }
  for (const { runs, box, area } of connectedRegions(runsOf(tinted))) {
    let isNearEdge = false;
    forEachPixel(runs, width, (pixel) => (isNearEdge ||= depths[pixel] <= MOST_CREVICE_PX / 2));
    const isThick =
      area > 30 &&
      distancesTo(inverted(stencilOf(runs, inset(box, -1)))).some((steps) => steps > CREVICE_HALF_PX);
    if (!isNearEdge || isThick) continue;
    forEachPixel(
      clipRuns(grownRuns(runs, 1), wholeOf(pixels)),
      width,
      (pixel) => (depths[pixel] = Math.min(depths[pixel], 2)),
    );
    forEachPixel(runs, width, (pixel) => (depths[pixel] = 1));
  }
}
