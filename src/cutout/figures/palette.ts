import type { Pixels } from '../../pixels/pixels';
import type { Region } from '../../pixels/regions';

/** The share of a region's pixels in each of 64 coarse colours. */
type Palette = Float32Array;

const MOST_SAMPLES = 1500;

export function paletteOf({ runs, area }: Region, { data, width }: Pixels): Palette {
  const shares = new Float32Array(64);
  const step = Math.ceil(area / MOST_SAMPLES);
  let [skip, count] = [0, 0];
  for (const [y, from, to] of runs) {
    let x = from + skip;
    for (; x < to; x += step, count++) {
      const at = (y * width + x) * 4;
      shares[((data[at] >> 6) << 4) | ((data[at + 1] >> 6) << 2) | (data[at + 2] >> 6)]++;
    }
    skip = x - to;
  }
  return shares.map((share) => share / count);
}

/** From 0, for no colour in common, to 1. */
export function paletteLikeness(a: Palette, b: Palette): number {
  return a.reduce((total, share, colour) => total + Math.min(share, b[colour]), 0);
}
