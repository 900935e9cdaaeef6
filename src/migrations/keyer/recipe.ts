import { clamp } from 'es-toolkit';
import type { Background } from '../version2';
import { colourDistance, colourOf, mixColours, type Colour } from '../../pixels/colour';
import { VISIBLE_ALPHA, words, type Pixels } from '../../pixels/pixels';
import { createStencil, visibleStencil, type Stencil } from '../../pixels/regions';

export type Key = NonNullable<Background['key']>;

const PROTECTED_WITHIN = 24;

export const middleOf = ([from, to]: Key): Colour => mixColours(from, to, 0.5);

/** Where the colour nearest to this one lies between the key's ends, from 0 to 1. */
export function positionOnKey({ 0: from, 1: to }: Key, colour: Colour): number {
  let along = 0;
  for (let channel = 0; channel < 3; channel++)
    along += (colour[channel] - from[channel]) * (to[channel] - from[channel]);
  return clamp(along / (colourDistance(from, to) ** 2 || 1), 0, 1);
}

export const nearestOnKey = (key: Key, colour: Colour): Colour =>
  mixColours(key[0], key[1], positionOnKey(key, colour));
export const distanceFromKey = (key: Key, colour: Colour): number =>
  colourDistance(colour, nearestOnKey(key, colour));

/** A protected colour wins over the key only where it is the nearer of the two. */
export function isProtected({ key, protect }: Background, colour: Colour): boolean {
  const most = Math.min(PROTECTED_WITHIN, key ? distanceFromKey(key, colour) : Infinity);
  return protect.some((kept) => colourDistance(kept, colour) <= most);
}

/** The pixels that are neither clear nor key-coloured. */
export function unlikeBackground(pixels: Pixels, background: Background): Stencil {
  if (!background.key) return visibleStencil(pixels);
  const stencil = createStencil(pixels);
  const [[r0, g0, b0], [r1, g1, b1]] = background.key;
  const line = Int32Array.of(r0, g0, b0, r1 - r0, g1 - g0, b1 - b0);
  const [all, mostSquared] = [words(pixels), background.tolerance ** 2];
  // A row at a time, so that the loop is a small function that is soon compiled, and stays so.
  for (let start = 0, end = pixels.width; start < all.length; start = end, end += pixels.width)
    markFarFrom(line, mostSquared, all.subarray(start, end), stencil.data.subarray(start, end));
  if (background.protect.length > 0)
    stencil.data.forEach((isUnlike, pixel) => {
      if (
        !isUnlike &&
        pixels.data[pixel * 4 + 3] > VISIBLE_ALPHA &&
        isProtected(background, colourOf(pixels, pixel))
      )
        stencil.data[pixel] = 1;
    });
  return stencil;
}

/** `distanceFromKey`, written out: this loop sees every pixel of every import. `line` is the key's start and its span. */
function markFarFrom(line: Int32Array, mostSquared: number, row: Uint32Array, far: Uint8Array): void {
  const r0 = line[0];
  const g0 = line[1];
  const b0 = line[2];
  const dr = line[3];
  const dg = line[4];
  const db = line[5];
  const perLength = 1 / (dr * dr + dg * dg + db * db || 1);
  for (let pixel = 0; pixel < row.length; pixel++) {
    const word = row[pixel] | 0;
    if (word >>> 24 <= VISIBLE_ALPHA) continue;
    const r = (word & 255) - r0;
    const g = ((word >> 8) & 255) - g0;
    const b = ((word >> 16) & 255) - b0;
    if (r * r + g * g + b * b <= mostSquared) continue;
    const along = (r * dr + g * dg + b * db) * perLength;
    const t = along < 0 ? 0 : along > 1 ? 1 : along;
    const x = r - t * dr;
    const y = g - t * dg;
    const z = b - t * db;
    if (x * x + y * y + z * z > mostSquared) far[pixel] = 1;
  }
}
