import { bytesToHex } from '@noble/hashes/utils.js';
import { sum, sumBy } from 'es-toolkit';
import { groupBy, leastBy } from '../helpers/lists';
import { words, type Pixels } from './pixels';

export type Colour = readonly [red: number, green: number, blue: number];

export function colourOf({ data }: Pixels, pixel: number): Colour {
  return [data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]];
}

export function colourDistance(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function mixColours(from: Colour, to: Colour, share: number): Colour {
  const mix = (channel: number): number => Math.round(from[channel] + (to[channel] - from[channel]) * share);
  return [mix(0), mix(1), mix(2)];
}

export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

/** A colour that was chosen to be keyed out, such as green or magenta, rather than a paper white or grey. */
export const isVivid = (colour: Colour): boolean => chromaOf(colour) >= 110;

export const hexOf = (colour: Colour): string => `#${bytesToHex(Uint8Array.from(colour))}`;

export function parseHex(hex: string): Colour {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export type Lean = (red: number, green: number, blue: number) => number;

/** Measures how far a colour leans to a vivid key: by how much the key's strong channels exceed its weak ones. */
export function leanToward(key: Colour): Lean {
  const middle = (Math.max(...key) + Math.min(...key)) / 2;
  // Offsets put a channel out of the running with no branch, since this is asked of millions of pixels.
  const [r, g, b] = key.map((channel) => (channel > middle ? 0 : 255));
  return (red, green, blue) =>
    Math.min(red + r, green + g, blue + b) - Math.max(red + r, green + g, blue + b) + 255;
}

/** The mean of the most crowded cluster, and the share of `colours` that lie in it. */
export function commonestColour(colours: readonly Colour[], radius = 12): { colour: Colour; share: number } {
  const bins = [...groupBy(colours, ([r, g, b]) => ((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3)).values()];
  const seed = meanColour(leastBy(bins, (bin) => -bin.length));
  const cluster = colours.filter((colour) => colourDistance(colour, seed) <= radius);
  return { colour: meanColour(cluster), share: cluster.length / colours.length };
}

export function meanColour(colours: readonly Colour[]): Colour {
  const mean = (channel: number): number =>
    Math.round(sum(colours.map((colour) => colour[channel])) / colours.length);
  return [mean(0), mean(1), mean(2)];
}

/** The green and the magenta that generators are asked for, and that hardly anyone paints with. */
export const isPureKey = (red: number, green: number, blue: number): boolean =>
  (green > 215 && red < 45 && blue < 45) || (green < 45 && red > 215 && blue > 205);

/** Up to `most` colours, taken at even steps from the pixels that are all but opaque. */
export function solidColours(pictures: readonly Pixels[], most: number): Colour[] {
  let count = 0;
  for (const all of pictures.map(words))
    for (let at = 0; at < all.length; at++) if (all[at] >>> 24 > 200) count++;
  const colours: Colour[] = [];
  let seen = 0;
  for (const picture of pictures) {
    const all = words(picture);
    for (let at = 0; at < all.length; at++)
      if (all[at] >>> 24 > 200 && seen++ * most >= colours.length * count)
        colours.push(colourOf(picture, at));
  }
  return colours;
}

/** The one of them that most others are like. */
export const usualColour = (colours: readonly Colour[]): Colour =>
  leastBy(colours, (colour) => sumBy(colours, (other) => Math.min(40, colourDistance(colour, other))));

/** How light it looks, on the scale of its channels. */
export const toneOf = ([red, green, blue]: readonly number[]): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

/** As a kernel takes a colour. */
export const packed = ([red, green, blue]: Colour): number => red | (green << 8) | (blue << 16);
