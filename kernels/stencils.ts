// One byte a pixel: 1 inside, and 0 outside.
import { storeMasks } from './common';

function isAbove(pixels: usize, floor: v128): v128 {
  return i32x4.gt_s(i32x4.shr_u(v128.load(pixels), 24), floor);
}

export function markVisible(pixels: usize, count: i32, floor: i32, out: usize): void {
  const least = i32x4.splat(floor);
  for (let at = 0; at < count; at += 16) {
    const from = pixels + 4 * at;
    storeMasks(
      out + at,
      isAbove(from, least),
      isAbove(from + 16, least),
      isAbove(from + 32, least),
      isAbove(from + 48, least),
    );
  }
}

/** Marks the bytes from `least` to `most`. */
export function markWithin(bytes: usize, count: i32, least: i32, most: i32, out: usize): void {
  for (let at = 0; at < count; at += 16) {
    const values = v128.load(bytes + at);
    const isWithin = v128.and(
      i8x16.ge_u(values, i8x16.splat(<i8>least)),
      i8x16.le_u(values, i8x16.splat(<i8>most)),
    );
    v128.store(out + at, v128.and(isWithin, i8x16.splat(1)));
  }
}

/** Writes three numbers for each run: its row, its start and its end. Returns how many numbers. */
export function findRuns(stencil: usize, width: i32, height: i32, out: usize): i32 {
  let count = 0;
  for (let y = 0; y < height; y++) {
    let wasInside = 0;
    // One step past the row's end, which closes a run that reaches it.
    for (let x = 0; x <= width; x += 16) {
      const inRow = width - x < 16 ? (1 << (width - x)) - 1 : 0xffff;
      const inside = i8x16.bitmask(i8x16.ne(v128.load(stencil + y * width + x), i8x16.splat(0))) & inRow;
      for (let edges = (inside ^ ((inside << 1) | wasInside)) & 0xffff; edges != 0; edges &= edges - 1) {
        if (inside & edges & -edges) store<i32>(out + 4 * count++, y);
        store<i32>(out + 4 * count++, x + ctz(edges));
      }
      wasInside = inside >> 15;
    }
  }
  return count;
}

function nearer(own: v128, other: v128, steps: i8): v128 {
  return i8x16.min_u(own, i8x16.add_sat_u(other, i8x16.splat(steps)));
}

/** Takes in the three pixels of the row before. */
function withRowBefore(at: usize, before: usize): v128 {
  return nearer(
    v128.load(at),
    i8x16.min_u(v128.load(before), i8x16.min_u(v128.load(before - 1), v128.load(before + 1))),
    1,
  );
}

/** A distance is carried along a vector in four doubling shifts, and from one vector to the next by its last lane. */
function sweepRight(row: usize, before: usize, width: i32): void {
  const far = i8x16.splat(-1);
  let carried = far;
  for (let x = 0; x < width; x += 16) {
    let steps = withRowBefore(row + x, before + x);
    // prettier-ignore
    {
      steps = nearer(steps, i8x16.shuffle(far, steps, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30), 1);
      steps = nearer(steps, i8x16.shuffle(far, steps, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29), 2);
      steps = nearer(steps, i8x16.shuffle(far, steps, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27), 4);
      steps = nearer(steps, i8x16.shuffle(far, steps, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23), 8);
      steps = i8x16.min_u(steps, i8x16.add_sat_u(carried, i8x16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)));
    }
    v128.store(row + x, steps);
    carried = i8x16.splat(i8x16.extract_lane_s(steps, 15));
  }
}

function sweepLeft(row: usize, before: usize, width: i32): void {
  const far = i8x16.splat(-1);
  let carried = far;
  for (let x = (width - 1) & ~15; x >= 0; x -= 16) {
    let steps = withRowBefore(row + x, before + x);
    // prettier-ignore
    {
      steps = nearer(steps, i8x16.shuffle(steps, far, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16), 1);
      steps = nearer(steps, i8x16.shuffle(steps, far, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17), 2);
      steps = nearer(steps, i8x16.shuffle(steps, far, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19), 4);
      steps = nearer(steps, i8x16.shuffle(steps, far, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23), 8);
      steps = i8x16.min_u(steps, i8x16.add_sat_u(carried, i8x16(16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)));
    }
    v128.store(row + x, steps);
    carried = i8x16.splat(i8x16.extract_lane_s(steps, 0));
  }
}

/**
 * Replaces each byte by the steps, up to 255, to the nearest pixel inside the stencil, or with `toOutside`, outside it.
 * `padded` has room for two more rows, and 32 more columns, which spares the sweeps any care for edges.
 */
export function distances(stencil: usize, width: i32, height: i32, toOutside: bool, padded: usize): void {
  const stride = width + 32;
  const first = padded + stride + 16;
  memory.fill(padded, 255, stride * (height + 2) + 16);
  for (let y = 0; y < height; y++) {
    const row = first + y * stride;
    for (let x = 0; x < width; x += 16)
      v128.store(
        row + x,
        v128.xor(
          i8x16.eq(v128.load(stencil + y * width + x), i8x16.splat(0)),
          i8x16.splat(toOutside ? -1 : 0),
        ),
      );
    v128.store(row + width, i8x16.splat(-1));
    sweepRight(row, row - stride, width);
  }
  for (let y = height - 1; y >= 0; y--) {
    sweepLeft(first + y * stride, first + (y + 1) * stride, width);
    memory.copy(stencil + y * width, first + y * stride, width);
  }
}
