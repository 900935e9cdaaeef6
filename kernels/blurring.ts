// The mean of the square that reaches `radius` to each side, as far as it lies inside the picture.
import { colourOfLanes, lanesOf, pixelAt } from './common';

function lengthAbout(at: i32, radius: i32, length: i32): i32 {
  return min(length, at + radius + 1) - max(0, at - radius);
}

function blurLine(from: usize, to: usize, length: i32, step: i32, radius: i32, totals: usize): void {
  store<f64>(totals, 0);
  for (let at = 0; at < length; at++)
    store<f64>(totals + 8 * at + 8, load<f64>(totals + 8 * at) + <f64>load<f32>(from + 4 * at * step));
  for (let at = 0; at < length; at++) {
    const total =
      load<f64>(totals + 8 * min(length, at + radius + 1)) - load<f64>(totals + 8 * max(0, at - radius));
    store<f32>(to + 4 * at * step, <f32>(total / <f64>lengthAbout(at, radius, length)));
  }
}

/** In place. `totals` has room for one more double than the longer side. */
export function blurPlane(plane: usize, width: i32, height: i32, radius: i32, totals: usize): void {
  for (let y = 0; y < height; y++)
    blurLine(plane + 4 * y * width, plane + 4 * y * width, width, 1, radius, totals);
  for (let x = 0; x < width; x++) blurLine(plane + 4 * x, plane + 4 * x, height, width, radius, totals);
}

function addRow(row: usize, width: i32, sign: i32, columns: usize): void {
  for (let x = 0; x < width; x++)
    v128.store(
      columns + 16 * x,
      i32x4.add(v128.load(columns + 16 * x), i32x4.mul(lanesOf(pixelAt(row, x)), i32x4.splat(sign))),
    );
}

/** Alpha stays as it is. `columns` starts as a vector of zeros for each column. */
export function blurColours(
  pixels: usize,
  width: i32,
  height: i32,
  radius: i32,
  columns: usize,
  out: usize,
): void {
  for (let y = -radius; y < height; y++) {
    if (y + radius < height) addRow(pixels + 4 * (y + radius) * width, width, 1, columns);
    if (y > radius) addRow(pixels + 4 * (y - radius - 1) * width, width, -1, columns);
    let total = i32x4.splat(0);
    for (let x = -radius; y >= 0 && x < width; x++) {
      if (x + radius < width) total = i32x4.add(total, v128.load(columns + 16 * (x + radius)));
      if (x > radius) total = i32x4.sub(total, v128.load(columns + 16 * (x - radius - 1)));
      if (x < 0) continue;
      const area = <f32>(lengthAbout(x, radius, width) * lengthAbout(y, radius, height));
      const mean = colourOfLanes(
        i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.div(f32x4.convert_i32x4_s(total), f32x4.splat(area)))),
      );
      store<u32>(
        out + 4 * (y * width + x),
        (mean & 0xffffff) | (pixelAt(pixels, y * width + x) & 0xff000000),
      );
    }
  }
}
