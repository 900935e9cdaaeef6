import { withKernels } from './kernels';
import { createPixels, takePixels, words, type Pixels, type Size } from './pixels';

/** Draws the source `scale` times its size, with its top left corner at (`x`, `y`) of the result. */
interface Resampling extends Size {
  readonly scale: number;
  /** The height's scale is `scale` times this. */
  readonly stretch?: number;
  readonly x: number;
  readonly y: number;
}

/** Filters with premultiplied alpha, so that the colour of clear pixels cannot bleed into edges. The filter is at least `spread` source pixels wide. */
export function resampleSmooth(
  source: Pixels,
  { width, height, scale, stretch = 1, x, y }: Resampling,
  spread = 1,
): Pixels {
  const scales = [scale, scale * stretch];
  const spreads = scales.map((each) => Math.max(spread, 1 / each));
  const tapBytes =
    4 * (4 + Math.min(Math.max(source.width, source.height), Math.ceil(4 * Math.max(...spreads))));
  return withKernels(({ resample }, bench) => {
    const [from, to] = [bench.put(source.data), bench.room(4 * width * height)];
    const [line, taps] = [bench.room(16 * source.width), bench.room((width + 1) * tapBytes)];
    resample(
      from,
      source.width,
      source.height,
      to,
      width,
      height,
      x,
      y,
      ...scales,
      ...spreads,
      line,
      taps,
      tapBytes,
    );
    return takePixels(bench, to, { width, height });
  });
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
