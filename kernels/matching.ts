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

/** The colour that is a share of the way from the pixel at `at` to the next. */
function between(at: usize, share: v128): v128 {
  const pair = v128.load8x8_u(at);
  const left = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(pair));
  return f32x4.add(
    left,
    f32x4.mul(f32x4.sub(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(pair)), left), share),
  );
}

/**
 * How much the points differ from the level, once an affine map has put them on it. No point counts for more than `most`.
 * It stops as soon as that is over `mostLost`.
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
  most: f32,
  mostLost: f64,
): f64 {
  const furthest = f32x4(<f32>width - 1.001, <f32>height - 1.001, 0, 0);
  const corner = f32x4(left, top, 0, 0);
  const byX = f32x4(xx, yx, 0, 0);
  const byY = f32x4(xy, yy, 0, 0);
  let lost = 0.0;
  for (let point = points; point < points + 24 * count && lost <= mostLost; point += 24) {
    const free = f32x4.add(
      corner,
      f32x4.add(f32x4.mul(v128.load32_splat(point), byX), f32x4.mul(v128.load32_splat(point + 4), byY)),
    );
    const place = f32x4.pmax(f32x4.splat(0), f32x4.pmin(furthest, free));
    const whole = f32x4.floor(place);
    const shares = f32x4.sub(place, whole);
    // Adding 2^23 leaves a small whole number in a float's low bits.
    const cell = v128.and(f32x4.add(whole, f32x4.splat(8388608)), i32x4.splat(0xffff));
    const at = level + 4 * (i32x4.extract_lane(cell, 1) * width + i32x4.extract_lane(cell, 0));
    const across = v128.shuffle<f32>(shares, shares, 0, 0, 0, 0);
    const upper = between(at, across);
    const seen = f32x4.add(
      upper,
      f32x4.mul(
        f32x4.sub(between(at + 4 * width, across), upper),
        v128.shuffle<f32>(shares, shares, 1, 1, 1, 1),
      ),
    );
    const gaps = f32x4.abs(f32x4.sub(seen, v128.load(point + 8)));
    const pairs = f32x4.add(gaps, v128.shuffle<f32>(gaps, gaps, 2, 3, 2, 3));
    lost += <f64>(
      f32x4.extract_lane(
        f32x4.pmin(f32x4.splat(most), f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 1, 1, 1))),
        0,
      )
    );
  }
  return lost;
}
