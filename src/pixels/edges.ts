// Finishes for a figure on a clear ground. Each gives a copy of the same size.
import { range } from 'es-toolkit';
import type { Colour } from './colour';
import { drawOver } from './painting';
import { copyOf, clearHiddenColour, createPixels, type Pixels, type Size } from './pixels';
import { blurred, createPlane } from './planes';

export interface Outline {
  readonly width: number;
  readonly colour: Colour;
  /** With square corners and no soft edge, as pixel art wants. */
  readonly isSquare: boolean;
}

/** Fainter art, such as a glow or a shadow, is not outlined. */
const LEAST_OUTLINED_ALPHA = 64;

/** How opaque each pixel would be if what `alphaAt` covers were fatter by `by` pixels. */
function spread(
  size: Size,
  alphaAt: (pixel: number) => number,
  by: number,
  isSquare: boolean,
): Uint8ClampedArray {
  const { width, height } = size;
  const own = new Uint8ClampedArray(width * height);
  for (let pixel = 0; pixel < own.length; pixel++) own[pixel] = alphaAt(pixel);
  const cover = own.slice();
  const reach = Math.ceil(by);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const alpha = own[pixel];
      if (alpha === 0) continue;
      // Only the rim has anything to add.
      if (
        Math.min(own[pixel - 1], own[pixel + 1], own[pixel - width], own[pixel + width]) >=
        Math.min(alpha, 250)
      )
        continue;
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
        for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
          const at = row * width + column;
          if (cover[at] === 255) continue;
          // A pixel's opacity says how far through it the edge runs.
          const level = isSquare ? 255 : alpha + 255 * (by - Math.sqrt((row - y) ** 2 + (column - x) ** 2));
          if (level > cover[at]) cover[at] = level;
        }
      }
    }
  }
  return cover;
}

/** `pixels` must have clear room for it all round. */
export function outlined(pixels: Pixels, { width, colour, isSquare }: Outline): Pixels {
  const least = isSquare ? 128 : LEAST_OUTLINED_ALPHA;
  const alphaAt = (pixel: number): number => {
    const alpha = pixels.data[4 * pixel + 3];
    return alpha < least ? 0 : isSquare ? 255 : alpha;
  };
  const result = createPixels(pixels.width, pixels.height);
  spread(pixels, alphaAt, width, isSquare).forEach((alpha, pixel) => {
    if (alpha === 0) return;
    for (let channel = 0; channel < 3; channel++) result.data[4 * pixel + channel] = colour[channel];
    result.data[4 * pixel + 3] = alpha;
  });
  drawOver(result, pixels, 0, 0);
  return result;
}

function withAlpha(pixels: Pixels, change: (alpha: number, pixel: number) => number): Pixels {
  const result = copyOf(pixels);
  for (let at = 3; at < result.data.length; at += 4) result.data[at] = change(pixels.data[at], at >> 2);
  clearHiddenColour(result);
  return result;
}

/** Takes `by` pixels off the edge. `pixels` must have a clear pixel all round. */
export function shrunk(pixels: Pixels, by: number, isSquare: boolean): Pixels {
  const clearness = (pixel: number): number => {
    const alpha = pixels.data[4 * pixel + 3];
    // What is nearly solid, or glassy all over, is no edge to be eaten from.
    return alpha < (isSquare ? 128 : 192) ? 255 - (isSquare ? 0 : alpha) : 0;
  };
  const ground = spread(pixels, clearness, by, isSquare);
  return withAlpha(pixels, (alpha, pixel) => Math.min(alpha, 255 - ground[pixel]));
}

/** At a `share` of 1, each pixel is either clear or solid. */
export const hardened = (pixels: Pixels, share: number): Pixels =>
  withAlpha(pixels, (alpha) => 127.5 + (alpha - 127.5) / Math.max(1e-3, 1 - share));

/** The most that sharpening adds, as a multiple of what a blur takes away. */
const MOST_SHARPENING = 1.6;

/** An unsharp mask about two pixels wide, which is what one pixel of a 112 px pet covers. `share` runs from 0 to 1. */
export function sharpened(pixels: Pixels, share: number): Pixels {
  const { data } = pixels;
  const result = data.slice();
  const soft = (valueAt: (pixel: number) => number): Float32Array =>
    blurred(createPlane(pixels, valueAt), 1).data;
  const opacity = soft((pixel) => data[4 * pixel + 3]);
  for (const channel of range(3)) {
    soft((pixel) => data[4 * pixel + channel] * data[4 * pixel + 3]).forEach((mean, pixel) => {
      const at = 4 * pixel + channel;
      if (data[4 * pixel + 3] > 0) result[at] += share * MOST_SHARPENING * (data[at] - mean / opacity[pixel]);
    });
  }
  return { ...pixels, data: result };
}
