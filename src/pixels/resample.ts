import { createPixels, words, type Pixels, type Size } from './pixels';

/** Draws the source `scale` times its size, with its top left corner at (`x`, `y`) of the result. */
interface Resampling extends Size {
  readonly scale: number;
  /** The height's scale is `scale` times this. */
  readonly stretch?: number;
  readonly x: number;
  readonly y: number;
}

/** Catmull-Rom: sharp, and with no second lobe to draw a ghost ring in the alpha. */
export function catmullRom(distance: number): number {
  const d = Math.abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

interface Taps {
  readonly first: number;
  readonly weights: Float32Array;
}

/** For each target position, the source positions that feed it. Beyond the source is clear. */
function tapsAlong(
  sourceLength: number,
  targetLength: number,
  scale: number,
  offset: number,
  spread: number,
): Taps[] {
  return Array.from({ length: targetLength }, (_, position) => {
    const centre = (position + 0.5 - offset) / scale - 0.5;
    const [from, to] = [Math.ceil(centre - 2 * spread), Math.floor(centre + 2 * spread)];
    let total = 0;
    for (let at = from; at <= to; at++) total += catmullRom((at - centre) / spread);
    const first = Math.max(0, from);
    const weights = new Float32Array(Math.max(0, Math.min(sourceLength - 1, to) - first + 1));
    for (let tap = 0; tap < weights.length; tap++)
      weights[tap] = catmullRom((first + tap - centre) / spread) / total;
    return { first, weights };
  });
}

/** Filters with premultiplied alpha, so that the colour of clear pixels cannot bleed into edges. The filter is at least `spread` source pixels wide. */
export function resampleSmooth(
  source: Pixels,
  { width, height, scale, stretch = 1, x, y }: Resampling,
  spread = 1,
): Pixels {
  const target = createPixels(width, height);
  const columns = tapsAlong(source.width, width, scale, x, Math.max(spread, 1 / scale));
  const [all, line] = [words(source), new Float32Array(source.width * 4)];
  tapsAlong(source.height, height, scale * stretch, y, Math.max(spread, 1 / (scale * stretch))).forEach(
    (rows, row) => {
      blendRows(all, rows, line);
      writeRow(line, columns, target.data, row * width * 4);
    },
  );
  return target;
}

function blendRows(all: Uint32Array, { first, weights }: Taps, line: Float32Array): void {
  line.fill(0);
  for (let tap = 0; tap < weights.length; tap++) {
    const start = (first + tap) * (line.length >> 2);
    addRow(all.subarray(start, start + (line.length >> 2)), weights[tap], line);
  }
}

function addRow(row: Uint32Array, weight: number, line: Float32Array): void {
  for (let pixel = 0, at = 0; pixel < row.length; pixel++, at += 4) {
    const word = row[pixel] | 0;
    if (word >>> 24 === 0) continue;
    const alpha = (word >>> 24) * weight;
    line[at] += (word & 255) * alpha;
    line[at + 1] += ((word >> 8) & 255) * alpha;
    line[at + 2] += ((word >> 16) & 255) * alpha;
    line[at + 3] += alpha;
  }
}

function writeRow(line: Float32Array, columns: readonly Taps[], out: Uint8ClampedArray, start: number): void {
  for (let column = 0, to = start; column < columns.length; column++, to += 4) {
    const { first, weights } = columns[column];
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let tap = 0, at = first * 4; tap < weights.length; tap++, at += 4) {
      red += line[at] * weights[tap];
      green += line[at + 1] * weights[tap];
      blue += line[at + 2] * weights[tap];
      alpha += line[at + 3] * weights[tap];
    }
    if (alpha < 1) continue;
    out[to] = red / alpha;
    out[to + 1] = green / alpha;
    out[to + 2] = blue / alpha;
    out[to + 3] = alpha;
  }
}

/** Copies the nearest source pixel, which keeps pixel art crisp. */
export function resampleNearest(
  source: Pixels,
  { width, height, scale, stretch = 1, x, y }: Resampling,
): Pixels {
  const target = createPixels(width, height);
  const [from, to] = [words(source), words(target)];
  for (let row = 0; row < height; row++) {
    const sourceRow = Math.floor((row + 0.5 - y) / (scale * stretch));
    if (sourceRow < 0 || sourceRow >= source.height) continue;
    for (let column = 0; column < width; column++) {
      const sourceColumn = Math.floor((column + 0.5 - x) / scale);
      if (sourceColumn >= 0 && sourceColumn < source.width) {
        to[row * width + column] = from[sourceRow * source.width + sourceColumn];
      }
    }
  }
  return target;
}

export function scaled(source: Pixels, scale: number, resample = resampleSmooth): Pixels {
  const [width, height] = [Math.round(source.width * scale), Math.round(source.height * scale)];
  return resample(source, { width, height, scale, x: 0, y: 0 });
}
