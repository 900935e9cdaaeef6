import { createPixels, words, type Pixels, type Point, type Size } from './pixels';
import { catmullRom } from './resample';

/** For a point of the result, the point of the source that shows there. Pixel centres are at halves. */
export type PullBack = (x: number, y: number) => Point;

/** Bends or turns a picture without changing its scale by much. `crisp` copies the nearest pixel. */
export function warp(source: Pixels, size: Size, pullBack: PullBack, crisp: boolean): Pixels {
  const target = createPixels(size.width, size.height);
  const [from, to] = [words(source), words(target)];
  for (let row = 0, pixel = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++, pixel++) {
      const { x, y } = pullBack(column + 0.5, row + 0.5);
      if (x < -2 || y < -2 || x > source.width + 2 || y > source.height + 2) continue;
      if (!crisp) sampleSmoothly(from, source.width, x - 0.5, y - 0.5, target.data, pixel * 4);
      else if (x >= 0 && y >= 0 && x < source.width && y < source.height)
        to[pixel] = from[Math.floor(y) * source.width + Math.floor(x)];
    }
  }
  return target;
}

const columnWeights = new Float64Array(4);

/** Writes the colour at (x, y), where pixel centres are whole, to `out`, unless it is clear. `source` is the picture's words. */
export function sampleSmoothly(
  source: Uint32Array,
  width: number,
  x: number,
  y: number,
  out: Pixels['data'],
  to: number,
): void {
  let red = 0;
  let green = 0;
  let blue = 0;
  let alpha = 0;
  const left = (Math.floor(x) - 1) | 0;
  const top = (Math.floor(y) - 1) | 0;
  const end = Math.min(width, left + 4);
  for (let tap = 0; tap < 4; tap++) columnWeights[tap] = catmullRom(left + tap - x);
  for (let row = Math.max(0, top); row < top + 4 && row * width < source.length; row++) {
    const rowWeight = catmullRom(row - y);
    if (rowWeight === 0) continue;
    for (let column = Math.max(0, left); column < end; column++) {
      const word = source[row * width + column] | 0;
      const weight = rowWeight * columnWeights[column - left] * (word >>> 24);
      red += (word & 255) * weight;
      green += ((word >> 8) & 255) * weight;
      blue += ((word >> 16) & 255) * weight;
      alpha += weight;
    }
  }
  if (alpha < 1) return;
  out[to] = red / alpha;
  out[to + 1] = green / alpha;
  out[to + 2] = blue / alpha;
  out[to + 3] = alpha;
}
