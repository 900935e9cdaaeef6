import type { Workbench } from './kernels';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** Eight-bit RGBA with straight (not premultiplied) alpha, row by row. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Alpha above this counts as art when measuring; hatch-pet uses the same line. */
export const VISIBLE_ALPHA = 16;

export function createPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** One number per pixel, for copying and comparing. Shares memory with `pixels`. */
export function words({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Replaces the pixels under `source`, without blending. What falls outside `target` is skipped. */
export function paste(target: Pixels, source: Pixels, left: number, top: number): void {
  const from = Math.max(0, -left);
  const to = Math.min(source.width, target.width - left);
  if (to <= from) return;
  for (let y = Math.max(0, -top); y < Math.min(source.height, target.height - top); y++) {
    const row = source.data.subarray((y * source.width + from) * 4, (y * source.width + to) * 4);
    target.data.set(row, ((y + top) * target.width + left + from) * 4);
  }
}

export function crop(source: Pixels, { x, y, width, height }: Rect): Pixels {
  const part = createPixels(width, height);
  paste(part, source, -x, -y);
  return part;
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** The smallest rectangle around every pixel of `within` whose alpha is above `floor`. */
export function boundsOf(pixels: Pixels, floor = 0, within: Rect = wholeOf(pixels)): Rect | null {
  const { data, width } = pixels;
  let left = width;
  let right = -1;
  let top = -1;
  let bottom = -1;
  for (let y = within.y; y < within.y + within.height; y++) {
    let first = within.x;
    let last = within.x + within.width - 1;
    while (first <= last && data[(y * width + first) * 4 + 3] <= floor) first++;
    if (first > last) continue;
    while (data[(y * width + last) * 4 + 3] <= floor) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    if (top < 0) top = y;
    bottom = y;
  }
  return top < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export const copyOf = (pixels: Pixels): Pixels => ({ ...pixels, data: pixels.data.slice() });

/** How many pixels are not fully clear. */
export function countFilled(pixels: Pixels): number {
  const all = words(pixels);
  let filled = 0;
  for (let at = 0; at < all.length; at++) filled += ((all[at] >>> 24) + 255) >> 8;
  return filled;
}

export function totalAlpha(pixels: Pixels): number {
  const all = words(pixels);
  let total = 0;
  for (let at = 0; at < all.length; at++) total += all[at] >>> 24;
  return total;
}

/** Zeroes the colour of fully clear pixels in place, and says how many had any. */
export function clearHiddenColour(pixels: Pixels): number {
  const all = words(pixels);
  let cleared = 0;
  for (let at = 0; at < all.length; at++) {
    if (all[at] >>> 24 === 0 && all[at] !== 0) {
      all[at] = 0;
      cleared++;
    }
  }
  return cleared;
}

export function samePixels(a: Pixels, b: Pixels): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const [left, right] = [words(a), words(b)];
  for (let at = 0; at < left.length; at++) if (left[at] !== right[at]) return false;
  return true;
}

export function mirror(source: Pixels): Pixels {
  const mirrored = copyOf(source);
  const all = words(mirrored);
  for (let y = 0; y < source.height; y++) all.subarray(y * source.width, (y + 1) * source.width).reverse();
  return mirrored;
}

/** How unlike two pictures of one size look, from 0 to 255. Colour counts as much as it is opaque. */
export function differenceBetween({ data: a }: Pixels, { data: b }: Pixels): number {
  let total = 0;
  for (let at = 0; at < a.length; at += 4) {
    const [x, y] = [a[at + 3], b[at + 3]];
    if (x === 0 && y === 0) continue;
    total +=
      Math.abs(x - y) +
      (Math.abs(a[at] * x - b[at] * y) +
        Math.abs(a[at + 1] * x - b[at + 1] * y) +
        Math.abs(a[at + 2] * x - b[at + 2] * y)) /
        255;
  }
  return total / a.length;
}

/** Zero beyond the edges. */
export function alphaAt({ data, width, height }: Pixels, { x, y }: Point): number {
  return x >= 0 && y >= 0 && x < width && y < height
    ? data[4 * (Math.floor(y) * width + Math.floor(x)) + 3]
    : 0;
}

/** The picture at an address among the kernels. */
export function takePixels(bench: Workbench, at: number, { width, height }: Size): Pixels {
  const pixels = createPixels(width, height);
  bench.take(at, pixels.data);
  return pixels;
}
