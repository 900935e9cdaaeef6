// The key shows through sheer cloth. Its colours then lie along one line from the key, as no opaque paint's do.
import { median, range, sum, sumBy } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { dot, quantile } from '../../helpers/numbers';
import { colourOf, leanToward, type Colour } from '../../pixels/colour';
import { wholeOf, type Pixels } from '../../pixels/pixels';
import {
  areaOfRuns,
  coloursUnder,
  createStencil,
  forEachPixel,
  runsOf,
  stamp,
  stencilOf,
  stencilWithin,
} from '../../pixels/regions';
import { countIn, regionsIn, stencilWhere } from '../../pixels/stencils';
import { leaningTo } from './recipe';
import { USUAL_BLEND_PX } from './unmix';

const SHEER = {
  leastLean: 8,
  /** Of the figure's area. */
  leastShare: 0.01,
  /** The cosines of how far most of its tinted colours stray from the line, and how far any of the cloth may. */
  mostlyWithin: 0.993,
  within: 0.985,
  /** Along the line they spread by this many levels, and this many times as much as they do across it. */
  leastSpread: 16,
  spreadOverStray: 1.2,
  /** It has no outline, so this many of its pixels, for each of its rows, lie this near the background. */
  leastOpenRim: 0.5,
  rimPx: 2,
  /** Where no fold is opaque, the cloth is taken to lean this share as far from the key as the key leans. */
  ownLean: -0.2,
  /** Dark cloth cannot be told from shading, in the sum of its channels. */
  leastLight: 450,
};

/** Gives such cloth its own colour, and its opacity, in place. `depths` are steps from the background. */
export function unmixSheer(pixels: Pixels, source: Pixels, depths: Uint8Array, key: Colour): void {
  const [{ width }, inside] = [source, [USUAL_BLEND_PX + 1, 255] as const];
  const tinted = leaningTo(key, SHEER.leastLean, source, depths, inside);
  const area = areaOfRuns(runsOf(stencilWithin({ ...source, data: depths }, ...inside)));
  const fromKey = (colour: Colour): number[] => colour.map((value, channel) => value - key[channel]);
  const done = createStencil(source);
  for (const patch of regionsIn(tinted).filter(
    (each) => each.area >= Math.max(60, SHEER.leastShare * area),
  )) {
    const offsets = coloursUnder(patch, source).map(fromKey);
    const line = lineThrough(offsets);
    if (!line || countIn(patch.runs, done) > 0) continue;
    const isOnLine = (offset: readonly number[]): boolean =>
      dot(offset, line) >= SHEER.within * Math.hypot(...offset);
    const alike = stencilWhere(
      source,
      (pixel) => depths[pixel] > 0 && isOnLine(fromKey(colourOf(source, pixel))),
    );
    const seeds = stencilOf(patch.runs, wholeOf(source));
    const cloth = leastBy(regionsIn(alike), ({ runs }) => -countIn(runs, seeds));
    let rim = 0;
    forEachPixel(cloth.runs, width, (pixel) => (rim += Number(depths[pixel] <= SHEER.rimPx)));
    const reach = reachOfCloth(
      coloursUnder(cloth, source).map((colour) => dot(fromKey(colour), line)),
      line,
      key,
    );
    if (rim < SHEER.leastOpenRim * cloth.box.height || sum(key) + reach * sum(line) < SHEER.leastLight)
      continue;
    stamp(done, cloth.runs);
    forEachPixel(cloth.runs, width, (pixel) => {
      const offset = fromKey(colourOf(source, pixel));
      const opacity = Math.min(1, dot(offset, line) / reach);
      pixels.data.set(
        [...offset.map((value, channel) => key[channel] + value / opacity), 255 * opacity],
        pixel * 4,
      );
    });
  }
}

/** The direction that the offsets share, if they differ mostly in their length. */
function lineThrough(offsets: readonly (readonly number[])[]): number[] | null {
  const total = range(3).map((channel) => sumBy(offsets, (offset) => offset[channel]));
  const line = total.map((value) => value / Math.hypot(...total));
  const along = offsets.map((offset) => dot(offset, line));
  const across = offsets.map((offset, at) => Math.sqrt(Math.max(0, dot(offset, offset) - along[at] ** 2)));
  const [spread, stray] = [quantile(along, 0.9) - quantile(along, 0.1), quantile(across, 0.8)];
  const isLine =
    spread >= Math.max(SHEER.leastSpread, SHEER.spreadOverStray * stray) &&
    Math.cos(Math.atan2(stray, median(along))) >= SHEER.mostlyWithin;
  return isLine ? line : null;
}

/** How far along the line the cloth's own colour lies. */
function reachOfCloth(along: readonly number[], line: readonly number[], key: Colour): number {
  const lean = leanToward(key);
  const colourAt = (reach: number): number[] => key.map((value, channel) => value + reach * line[channel]);
  const isFarEnough = (reach: number): boolean => {
    const [red, green, blue] = colourAt(reach);
    return (
      Math.max(red, green, blue) > 258 ||
      Math.min(red, green, blue) < -3 ||
      lean(red, green, blue) <= SHEER.ownLean * lean(...key)
    );
  };
  return range(Math.round(quantile(along, 0.9)), 442).find(isFarEnough) ?? 442;
}
