import type { Pixels } from '../../pixels/pixels';
import type { Region } from '../../pixels/regions';

/** The share of a region's pixels in each of 64 coarse colours. */
export type Palette = Float32Array;

const MOST_SAMPLES = 1500;

export const binOf = ({ data }: Pixels, pixel: number): number =>
  ((data[pixel * 4] >> 6) << 4) | ((data[pixel * 4 + 1] >> 6) << 2) | (data[pixel * 4 + 2] >> 6);

export function paletteOf({ runs, area }: Region, picture: Pixels): Palette {
  const shares = new Float32Array(64);
  const step = Math.ceil(area / MOST_SAMPLES);
  let [skip, count] = [0, 0];
  for (const [y, from, to] of runs) {
    let x = from + skip;
    for (; x < to; x += step, count++) {
      shares[binOf(picture, y * picture.width + x)]++;
    }
    skip = x - to;
  }
  return shares.map((share) => share / count);
}

/** From 0, for no colour in common, to 1. */
export function paletteLikeness(a: Palette, b: Palette): number {
  return a.reduce((total, share, colour) => total + Math.min(share, b[colour]), 0);
}
