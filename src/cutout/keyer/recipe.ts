import { clamp } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { colourDistance, colourOf, mixColours, packed, type Colour } from '../../pixels/colour';
import { areaOf } from '../../pixels/geometry';
import { withKernels } from '../../pixels/kernels';
import { VISIBLE_ALPHA, type Pixels } from '../../pixels/pixels';
import { takeStencil, visibleStencil, type Stencil } from '../../pixels/regions';

export type Key = NonNullable<Background['key']>;

export const ALREADY_CLEAR: Background = {
  key: null,
  tolerance: 0,
  protect: [],
  gaps: 'judge',
  edges: 'soft',
};

const PROTECTED_WITHIN = 24;

export const middleOf = ([from, to]: Key): Colour => mixColours(from, to, 0.5);

/** Where the colour nearest to this one lies between the key's ends, from 0 to 1. */
export function positionOnKey({ 0: from, 1: to }: Key, colour: Colour): number {
  let along = 0;
  for (let channel = 0; channel < 3; channel++)
    along += (colour[channel] - from[channel]) * (to[channel] - from[channel]);
  return clamp(along / (colourDistance(from, to) ** 2 || 1), 0, 1);
}

const nearestOnKey = (key: Key, colour: Colour): Colour =>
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
  const [from, to] = background.key.map(packed);
  const stencil = withKernels(({ markFarFromKey }, bench) => {
    const out = bench.room(areaOf(pixels));
    markFarFromKey(
      bench.put(pixels.data),
      areaOf(pixels),
      from,
      to,
      background.tolerance,
      VISIBLE_ALPHA,
      out,
    );
    return takeStencil(bench, out, pixels);
  });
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

/** The pixels at one of these `depths` that lean to a vivid key by more than `leastLean`. */
export const leaningTo = (
  key: Colour,
  leastLean: number,
  pixels: Pixels,
  depths: Uint8Array,
  [least, most]: readonly number[],
): Stencil =>
  withKernels(({ markLeaning }, bench) => {
    const out = bench.put(depths);
    markLeaning(bench.put(pixels.data), depths.length, out, least, most, packed(key), leastLean);
    return takeStencil(bench, out, pixels);
  });
