// Which colours some art has, and how much of each.
import { partition, sumBy } from 'es-toolkit';
import { leastBy } from '../helpers/lists';
import type { Colour } from './colour';
import { labGap, toLab, type Lab } from './perceptual';
import type { Pixels } from './pixels';
import { isShadeOf, type ColourSwap } from './recolour';

export interface Swatch {
  readonly colour: Colour;
  readonly lab: Lab;
  /** Of all the pixels that were counted. */
  readonly share: number;
}

/** Sums of red, green and blue, and a count, for each small cube of RGB that has any pixels. */
export type Tally = ReadonlyMap<number, readonly number[]>;

/** A pixel that differs by more from those on both sides, over its three channels, is part of a soft edge. */
const MOST_FLAT_STEP = 30;

/** Counts the solid pixels that are not a blend of their neighbours. */
export function tallyOf({ data, width, height }: Pixels): Tally {
  const [sums, keys] = [new Int32Array(4 * 2 ** 12), [] as number[]];
  const isFlat = (at: number, step: number): boolean =>
    Math.abs(data[at] - data[at + step]) +
      Math.abs(data[at + 1] - data[at + step + 1]) +
      Math.abs(data[at + 2] - data[at + step + 2]) <=
    MOST_FLAT_STEP;
  for (let y = 1; y < height - 1; y++) {
    // Every third pixel, on a slant, which no upright line can hide from.
    for (let at = 4 * (y * width + 1 + (y % 3)); at < 4 * ((y + 1) * width - 1); at += 12) {
      if (data[at + 3] < 250 || !(isFlat(at, 4) || isFlat(at, 4 * width))) continue;
      const key = ((data[at] >> 4) << 8) | (data[at + 1] & 0xf0) | (data[at + 2] >> 4);
      sums[4 * key] += data[at];
      sums[4 * key + 1] += data[at + 1];
      sums[4 * key + 2] += data[at + 2];
      if (sums[4 * key + 3]++ === 0) keys.push(key);
    }
  }
  return new Map(
    keys.map((key) => [key, [sums[4 * key], sums[4 * key + 1], sums[4 * key + 2], sums[4 * key + 3]]]),
  );
}

/** The commonest first. */
export function swatchesIn(tallies: readonly Tally[], most: number): Swatch[] {
  const all = new Map<number, readonly number[]>();
  for (const tally of tallies) {
    for (const [key, sums] of tally) all.set(key, all.get(key)?.map((total, at) => total + sums[at]) ?? sums);
  }
  const total = sumBy([...all.values()], (sums) => sums[3]);
  return [...all.values()]
    .sort((a, b) => b[3] - a[3])
    .slice(0, most)
    .map(([red, green, blue, count]) => {
      const colour: Colour = [Math.round(red / count), Math.round(green / count), Math.round(blue / count)];
      return { colour, lab: toLab(colour), share: count / total };
    });
}

const PALETTE = { mostCounted: 600, leastShare: 0.002, mostMain: 10 };

/** One swatch for each colour that an artist would name. `goesWith` says which go with it. */
function gathered(
  tallies: readonly Tally[],
  most: number,
  goesWith: (base: Swatch, other: Swatch) => boolean,
): Swatch[] {
  const palette: Swatch[] = [];
  for (let left = swatchesIn(tallies, PALETTE.mostCounted); left.length > 0;) {
    const [base, ...others] = left;
    const [shades, rest] = partition(others, (other) => goesWith(base, other));
    palette.push({ ...base, share: base.share + sumBy(shades, ({ share }) => share) });
    left = rest;
  }
  return palette
    .filter(({ share }) => share >= PALETTE.leastShare)
    .sort((a, b) => b.share - a.share)
    .slice(0, most);
}

/** Each stands for the shades that would change with it. */
export const mainColoursOf = (tallies: readonly Tally[]): Swatch[] =>
  gathered(tallies, PALETTE.mostMain, (base, other) => isShadeOf(base.colour, other.colour));

/** Shades apart, as paint needs them. */
export const paintsOf = (tallies: readonly Tally[], most: number): Swatch[] =>
  gathered(tallies, most, (base, other) => labGap(base.lab, other.lab) < 12);

/** The swap, told to leave the palette's other colours as they are. */
export function sparing(palette: readonly Colour[], swap: ColourSwap): ColourSwap {
  const own = leastBy(palette, (colour) => labGap(toLab(colour), toLab(swap.from)));
  const spares = palette.filter(
    (colour) =>
      colour !== own &&
      isShadeOf(swap.from, colour, 0) &&
      !(isShadeOf(swap.from, colour) && isShadeOf(colour, swap.from)),
  );
  return spares.length > 0 ? { ...swap, spares } : swap;
}
