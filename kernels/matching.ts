// See `src/motion/matcher.ts`.
import { colourOfLanes, lanesOf, pixelAt } from './common';

function floatsOf(colour: u32): v128 {
  return f32x4.convert_i32x4_s(lanesOf(colour));
}

/** In 255ths. */
function premultiplied(colour: u32, isAlready: bool): v128 {
  const alpha = isAlready ? <f32>255 : <f32>(colour >> 24);
  return f32x4.mul(floatsOf(colour), f32x4(alpha, alpha, alpha, 255));
}

/** Each pixel of `out` is the premultiplied mean of four. */
export function halve(pixels: usize, width: i32, height: i32, isPremultiplied: bool, out: usize): void {
  for (let y = 0, to = out; y < height >> 1; y++) {
    for (let x = 0, at = 2 * y * width; x < width >> 1; x++, at += 2, to += 4) {
      const upper = f32x4.add(
        premultiplied(pixelAt(pixels, at), isPremultiplied),
        premultiplied(pixelAt(pixels, at + 1), isPremultiplied),
      );
      const lower = f32x4.add(
        premultiplied(pixelAt(pixels, at + width), isPremultiplied),
        premultiplied(pixelAt(pixels, at + width + 1), isPremultiplied),
      );
      const isClear = f32x4.extract_lane(f32x4.add(upper, lower), 3) == 0;
      const mean = f32x4.nearest(f32x4.div(f32x4.add(upper, lower), f32x4.splat(1020)));
      store<u32>(to, isClear ? 0 : colourOfLanes(i32x4.trunc_sat_f32x4_s(mean)));
    }
  }
}

/** For each of four pixels, the sum of its channels' differences. */
function gapsBetween(a: usize, b: usize): v128 {
  const one = v128.load(a);
  const other = v128.load(b);
  const gaps = v128.or(i8x16.sub_sat_u(one, other), i8x16.sub_sat_u(other, one));
  return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(gaps));
}

/** Sixteen bits for each pixel but those of the first and last rows: how unlike its neighbours are, across and down. */
export function measureContrast(pixels: usize, width: i32, height: i32, out: usize): void {
  for (let pixel = width; pixel < (height - 1) * width; pixel += 4) {
    const at = pixels + 4 * pixel;
    const sums = i32x4.add(gapsBetween(at - 4, at + 4), gapsBetween(at - 4 * width, at + 4 * width));
    v128.store64_lane(out + 2 * pixel, i16x8.narrow_i32x4_u(sums, sums), 0);
  }
}

/** Colours are compared in 64ths, which leaves room in sixteen bits for the difference of two. */
const FRACTION_BITS = 6;

/** Each share is in 32768ths. */
function between(from: v128, to: v128, shares: v128): v128 {
  return i16x8.add(from, i16x8.q15mulr_sat_s(i16x8.sub(to, from), shares));
}

/** The colours that lie part of the way from the pixels at `a` and `b` to those on their right. */
function alongRow(a: usize, b: usize, shares: v128): v128 {
  const both = v128.shuffle<i32>(v128.load64_zero(a), v128.load64_zero(b), 0, 4, 1, 5);
  return between(
    i16x8.shl(i16x8.extend_low_i8x16_u(both), FRACTION_BITS),
    i16x8.shl(i16x8.extend_high_i8x16_u(both), FRACTION_BITS),
    shares,
  );
}

/** For each of two points, two lanes that add up to how much it differs from the level. */
function gapsOfPair(a: usize, b: usize, rowBytes: i32, across: v128, down: v128, colours: usize): v128 {
  const seen = between(alongRow(a, b, across), alongRow(a + rowBytes, b + rowBytes, across), down);
  return i32x4.extadd_pairwise_i16x8_s(i16x8.abs(i16x8.sub(seen, v128.load(colours))));
}

/** Adding 2^23 leaves a small whole number in a float's low bits. */
function wholeOf(values: v128): v128 {
  return v128.and(f32x4.add(values, f32x4.splat(8388608)), i32x4.splat(0x7fffff));
}

function sharesOf(places: v128, floors: v128): v128 {
  return wholeOf(f32x4.mul(f32x4.sub(places, floors), f32x4.splat(32767)));
}

function ofFirstPair(shares: v128): v128 {
  return v128.shuffle<i16>(shares, shares, 0, 0, 0, 0, 2, 2, 2, 2);
}

function ofSecondPair(shares: v128): v128 {
  return v128.shuffle<i16>(shares, shares, 4, 4, 4, 4, 6, 6, 6, 6);
}

function placesOf(group: usize, start: f32, byX: f32, byY: f32, side: i32): v128 {
  const free = f32x4.add(
    f32x4.splat(start),
    f32x4.add(
      f32x4.mul(v128.load(group), f32x4.splat(byX)),
      f32x4.mul(v128.load(group + 16), f32x4.splat(byY)),
    ),
  );
  return f32x4.pmax(f32x4.splat(0), f32x4.pmin(f32x4.splat(<f32>side - 1.001), free));
}

/**
 * How much the points differ from the level, once an affine map has put them on it. No point counts for more than `most`.
 * It stops as soon as that is over `mostLost`. Points come in fours: their xs, their ys, and their colours in 64ths.
 */
export function lossOfMatch(
  points: usize,
  count: i32,
  level: usize,
  width: i32,
  height: i32,
  left: f32,
  top: f32,
  xx: f32,
  xy: f32,
  yx: f32,
  yy: f32,
  most: i32,
  mostLost: f64,
): f64 {
  const unit = <f64>(1 << FRACTION_BITS);
  const limit = <i32>min(mostLost * unit, <f64>i32.MAX_VALUE);
  let lost = 0;
  for (let first = 0, group = points; first < count && lost <= limit; first += 4, group += 64) {
    const xs = placesOf(group, left, xx, xy, width);
    const ys = placesOf(group, top, yx, yy, height);
    const columns = f32x4.floor(xs);
    const rows = f32x4.floor(ys);
    const across = sharesOf(xs, columns);
    const down = sharesOf(ys, rows);
    const pixels = wholeOf(f32x4.add(f32x4.mul(rows, f32x4.splat(<f32>width)), columns));
    const at = i32x4.add(i32x4.shl(pixels, 2), i32x4.splat(<i32>level));
    const a = gapsOfPair(
      i32x4.extract_lane(at, 0),
      i32x4.extract_lane(at, 1),
      4 * width,
      ofFirstPair(across),
      ofFirstPair(down),
      group + 32,
    );
    const b = gapsOfPair(
      i32x4.extract_lane(at, 2),
      i32x4.extract_lane(at, 3),
      4 * width,
      ofSecondPair(across),
      ofSecondPair(down),
      group + 48,
    );
    const gaps = i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
    const isPoint = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - first));
    const losses = v128.and(i32x4.min_s(gaps, i32x4.splat(most << FRACTION_BITS)), isPoint);
    const halves = i32x4.add(losses, v128.shuffle<i32>(losses, losses, 2, 3, 2, 3));
    lost += i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
  }
  return <f64>lost / unit;
}
