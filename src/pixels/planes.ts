// One number a pixel, for masks and for work on single channels.
import { clamp, range } from 'es-toolkit';
import { withKernels } from './kernels';
import { takePixels, type Pixels, type Rect, type Size } from './pixels';
import { createStencil, type Stencil } from './regions';

export interface Plane extends Size {
  readonly data: Float32Array;
}

export function createPlane({ width, height }: Size, valueAt?: (pixel: number) => number): Plane {
  const data = new Float32Array(width * height);
  for (let pixel = 0; valueAt && pixel < data.length; pixel++) data[pixel] = valueAt(pixel);
  return { width, height, data };
}

/** Red, green and blue of a part of the picture, each pixel the mean of those that it covers. */
export function colourPlanes({ data, width }: Pixels, area: Rect, size: Size): Plane[] {
  const planes = range(3).map(() => createPlane(size));
  const [red, green, blue] = planes.map((plane) => plane.data);
  const edge = (start: number, length: number, step: number, steps: number): number =>
    start + Math.floor((step * length) / steps);
  for (let row = 0, pixel = 0; row < size.height; row++) {
    const top = edge(area.y, area.height, row, size.height);
    const bottom = Math.max(top + 1, edge(area.y, area.height, row + 1, size.height));
    for (let column = 0; column < size.width; column++, pixel++) {
      const left = edge(area.x, area.width, column, size.width);
      const right = Math.max(left + 1, edge(area.x, area.width, column + 1, size.width));
      const share = 1 / ((bottom - top) * (right - left));
      for (let y = top; y < bottom; y++) {
        for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
          red[pixel] += data[at] * share;
          green[pixel] += data[at + 1] * share;
          blue[pixel] += data[at + 2] * share;
        }
      }
    }
  }
  return planes;
}

/** Bilinear, so it suits enlarging, and shrinking by up to half. */
export function resized(plane: Plane, size: Size): Plane {
  const { width, height, data } = plane;
  if (width === size.width && height === size.height) return plane;
  return createPlane(size, (pixel) => {
    const x = clamp((((pixel % size.width) + 0.5) * width) / size.width - 0.5, 0, width - 1);
    const y = clamp(((Math.floor(pixel / size.width) + 0.5) * height) / size.height - 0.5, 0, height - 1);
    const at = Math.floor(y) * width + Math.floor(x);
    const right = x < width - 1 ? 1 : 0;
    const below = y < height - 1 ? width : 0;
    const upper = data[at] + (data[at + right] - data[at]) * (x % 1);
    const lower = data[at + below] + (data[at + below + right] - data[at + below]) * (x % 1);
    return upper + (lower - upper) * (y % 1);
  });
}

/** The mean of the square that reaches `radius` to each side, as far as it lies inside the plane. */
export const blurred = ({ width, height, data }: Plane, radius: number): Plane =>
  withKernels(({ blurPlane }, bench) => {
    const at = bench.put(data);
    blurPlane(at, width, height, radius, bench.room(8 * (1 + Math.max(width, height))));
    return { width, height, data: bench.take(at, new Float32Array(data.length)) };
  });

export function stencilAbove({ width, height, data }: Plane, level: number): Stencil {
  const stencil = createStencil({ width, height });
  for (let pixel = 0; pixel < data.length; pixel++) if (data[pixel] > level) stencil.data[pixel] = 1;
  return stencil;
}

export const planeOf = (stencil: Stencil): Plane => createPlane(stencil, (pixel) => stencil.data[pixel]);

/** `size`, scaled down if need be so that neither side is over `most`. */
export function sizeWithin({ width, height }: Size, most: number): Size {
  const scale = Math.min(1, most / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** With each colour blurred. */
export const smoothed = (pixels: Pixels, radius: number): Pixels =>
  withKernels(({ blurColours }, bench) => {
    const out = bench.room(pixels.data.length);
    blurColours(
      bench.put(pixels.data),
      pixels.width,
      pixels.height,
      radius,
      bench.zeros(16 * pixels.width),
      out,
    );
    return takePixels(bench, out, pixels);
  });
