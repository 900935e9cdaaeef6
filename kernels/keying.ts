// A key is a line between two colours. Colours are packed as pixels are, with red in the lowest byte.
import { channelOf, findByte, pixelAt, storeMasks, toByte } from './common';

function offsetsOf(four: v128, from: u32, channel: i32): v128 {
  const values = v128.and(i32x4.shr_u(four, 8 * channel), i32x4.splat(255));
  return f32x4.convert_i32x4_s(i32x4.sub(values, i32x4.splat(channelOf(from, channel))));
}

function dot(r: v128, g: v128, b: v128, x: v128, y: v128, z: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(r, x), f32x4.mul(g, y)), f32x4.mul(b, z));
}

/** Marks the pixels with an alpha over `floor` that are further from the key than `tolerance`. */
export function markFarFromKey(
  pixels: usize,
  count: i32,
  from: u32,
  to: u32,
  tolerance: f32,
  floor: i32,
  out: usize,
): void {
  const end = i32x4.splat(to);
  const dr = offsetsOf(end, from, 0);
  const dg = offsetsOf(end, from, 1);
  const db = offsetsOf(end, from, 2);
  const perLength = f32x4.div(f32x4.splat(1), f32x4.pmax(f32x4.splat(1), dot(dr, dg, db, dr, dg, db)));
  for (let at = 0; at < count; at += 4) {
    const four = v128.load(pixels + 4 * at);
    let r = offsetsOf(four, from, 0);
    let g = offsetsOf(four, from, 1);
    let b = offsetsOf(four, from, 2);
    const along = f32x4.pmin(
      f32x4.splat(1),
      f32x4.pmax(f32x4.splat(0), f32x4.mul(dot(r, g, b, dr, dg, db), perLength)),
    );
    r = f32x4.sub(r, f32x4.mul(along, dr));
    g = f32x4.sub(g, f32x4.mul(along, dg));
    b = f32x4.sub(b, f32x4.mul(along, db));
    const isFar = v128.and(
      f32x4.gt(dot(r, g, b, r, g, b), f32x4.splat(tolerance * tolerance)),
      i32x4.gt_s(i32x4.shr_u(four, 24), i32x4.splat(floor)),
    );
    storeMasks(out + at, isFar, isFar, isFar, isFar);
  }
}

/** The channels of a vivid key that are strong, as a colour with 255 in each. */
function strongChannelsOf(key: u32): u32 {
  const r = channelOf(key, 0);
  const g = channelOf(key, 1);
  const b = channelOf(key, 2);
  const twiceMiddle = max(r, max(g, b)) + min(r, min(g, b));
  return (
    (2 * r > twiceMiddle ? 0xff : 0) |
    (2 * g > twiceMiddle ? 0xff00 : 0) |
    (2 * b > twiceMiddle ? 0xff0000 : 0)
  );
}

/** By how much the `strong` channels exceed the others, as `leanToward` measures it. */
function leanOf(colour: u32, strong: u32): i32 {
  const highs = colour | ~strong;
  const lows = colour & ~strong;
  return (
    min(channelOf(highs, 0), min(channelOf(highs, 1), channelOf(highs, 2))) -
    max(channelOf(lows, 0), max(channelOf(lows, 1), channelOf(lows, 2)))
  );
}

/** Replaces each depth by whether it is from `least` to `most`, and its pixel leans to the key by more than `leastLean`. */
export function markLeaning(
  pixels: usize,
  count: i32,
  depths: usize,
  least: i32,
  most: i32,
  key: u32,
  leastLean: f64,
): void {
  const strong = strongChannelsOf(key);
  for (let at = 0; at < count; at++) {
    const depth = <i32>load<u8>(depths + at);
    store<u8>(
      depths + at,
      depth >= least && depth <= most && <f64>leanOf(pixelAt(pixels, at), strong) > leastLean,
    );
  }
}

/** How far to look inward for the figure's own colour. */
const REACH_PX = 3;
/** Under this opacity, what unmixing leaves is mostly noise. */
const LEAST_TRUSTED = 0.6;
const LEAST_OPACITY = 0.08;
/** More lean than this reads as a fringe, even on a figure of a like colour. */
const MOST_LEAN = 45.0;

// What `lookInward` finds, as a function can return only one number.
/** The pixel nearby whose colour, mixed with the background, best explains the edge pixel, or -1; and its share of the mix. */
let purePixel = -1;
let pureShare = 1.0;
/** How far the figure itself leans to the key there, as moss does to green. */
let ownLean = 0.0;

/** `strong` is zero for a key that is not vivid. */
function lookInward(
  source: usize,
  width: i32,
  height: i32,
  depths: usize,
  pixel: i32,
  behind: u32,
  strong: u32,
  blendPx: i32,
): void {
  const x = pixel % width;
  const y = pixel / width;
  const depth = load<u8>(depths + pixel);
  const r = channelOf(pixelAt(source, pixel), 0) - channelOf(behind, 0);
  const g = channelOf(pixelAt(source, pixel), 1) - channelOf(behind, 1);
  const b = channelOf(pixelAt(source, pixel), 2) - channelOf(behind, 2);
  const length = <f64>(r * r + g * g + b * b);
  // Without a lean to fall back on, the outermost pixel takes a looser match rather than stay as a pale halo.
  const slack = !strong && depth == 1 ? 16 + 0.35 * sqrt(length) : 10 + 0.1 * sqrt(length);
  const reach = strong && depth == 1 ? REACH_PX : REACH_PX - 1;
  let leanTotal = 0;
  let leanCount = 0;
  purePixel = -1;
  pureShare = 1;
  for (let row = max(0, y - reach); row <= min(height - 1, y + reach); row++) {
    for (
      let other = row * width + max(0, x - reach);
      other <= row * width + min(width - 1, x + reach);
      other++
    ) {
      const otherDepth = load<u8>(depths + other);
      if (otherDepth <= depth) continue;
      const colour = pixelAt(source, other);
      if (<i32>otherDepth > blendPx) {
        leanTotal += leanOf(colour, strong);
        leanCount++;
      }
      const fr = channelOf(colour, 0) - channelOf(behind, 0);
      const fg = channelOf(colour, 1) - channelOf(behind, 1);
      const fb = channelOf(colour, 2) - channelOf(behind, 2);
      const along = <f64>(r * fr + g * fg + b * fb);
      const share = along / <f64>max(1, fr * fr + fg * fg + fb * fb);
      if (along > 0 && share < pureShare && length - along * share <= slack * slack) {
        purePixel = other;
        pureShare = share;
      }
    }
  }
  ownLean = strong && leanCount > 0 ? max(0, <f64>leanTotal / <f64>leanCount) : 0;
}

/** Takes `excess` off the key's strong channels. */
function removeSpill(at: usize, key: u32, excess: f64): void {
  const strong = strongChannelsOf(key);
  for (let channel = 0; excess > 0 && channel < 3; channel++)
    if (channelOf(strong, channel)) store<u8>(at + channel, toByte(<f64>load<u8>(at + channel) - excess));
}

function unmixPixel(at: usize, colour: u32, pure: u32, behind: u32, strong: u32): void {
  const mixedLean = <f64>leanOf(colour, strong);
  const byLean = strong ? 1 - (mixedLean - ownLean) / max(1, <f64>leanOf(behind, strong) - ownLean) : 1;
  // Shading inside the figure also looks like a mix, but does not lean to the key.
  const opacity = strong && byLean >= 1 && pureShare > 0.8 ? 1 : min(1, min(pureShare, byLean));
  if (opacity > 0.97) {
    if (strong) removeSpill(at, behind, mixedLean - MOST_LEAN);
  } else if (opacity < LEAST_OPACITY) store<u32>(at, 0);
  else {
    for (let channel = 0; channel < 3; channel++) {
      const unmixed =
        (<f64>channelOf(colour, channel) - (1 - opacity) * <f64>channelOf(behind, channel)) / opacity;
      store<u8>(
        at + channel,
        purePixel >= 0 && opacity < LEAST_TRUSTED ? <u8>channelOf(pure, channel) : toByte(unmixed),
      );
    }
    store<u8>(at + 3, toByte(<f64>load<u8>(at + 3) * opacity));
    if (strong) removeSpill(at, behind, <f64>leanOf(load<u32>(at), strong) - min(ownLean, MOST_LEAN));
  }
}

function nearestOnKey(from: u32, to: u32, colour: u32): u32 {
  let along = 0;
  let length = 0;
  for (let channel = 0; channel < 3; channel++) {
    const span = channelOf(to, channel) - channelOf(from, channel);
    along += (channelOf(colour, channel) - channelOf(from, channel)) * span;
    length += span * span;
  }
  const share = min(1, max(0, <f64>along / <f64>max(1, length)));
  let mixed: u32 = 0;
  for (let channel = 0; channel < 3; channel++) {
    const start = <f64>channelOf(from, channel);
    mixed |= (<u32>floor(start + (<f64>channelOf(to, channel) - start) * share + 0.5)) << (8 * channel);
  }
  return mixed;
}

function isFaintOutside(pixels: usize, depths: usize, pixel: i32, other: i32): bool {
  return load<u8>(depths + other) < load<u8>(depths + pixel) && pixelAt(pixels, other) >> 24 < 150;
}

/**
 * Softens the edge of `pixels` from the outside in. `source` is a copy of them, in which what is to be left alone is clear.
 * No pixel on the picture's border may be deeper than 1. `vividKey` is zero unless the key is vivid.
 */
export function unmixEdges(
  pixels: usize,
  source: usize,
  width: i32,
  height: i32,
  depths: usize,
  blendPx: i32,
  from: u32,
  to: u32,
  vividKey: u32,
): void {
  const count = width * height;
  const strong = strongChannelsOf(vividKey);
  for (let depth = 1; depth <= blendPx; depth++) {
    for (
      let pixel = findByte(depths, 0, count, depth);
      pixel < count;
      pixel = findByte(depths, pixel + 1, count, depth)
    ) {
      const colour = pixelAt(source, pixel);
      if (colour >> 24 == 0) continue;
      // Further in, a pale pixel is as likely a highlight. It counts only if it leans to the key, or follows a faint one.
      const isMixed =
        depth == 1 ||
        (strong != 0 && leanOf(colour, strong) > 8) ||
        isFaintOutside(pixels, depths, pixel, pixel - 1) ||
        isFaintOutside(pixels, depths, pixel, pixel + 1) ||
        isFaintOutside(pixels, depths, pixel, pixel - width) ||
        isFaintOutside(pixels, depths, pixel, pixel + width);
      if (!isMixed) continue;
      const behind = nearestOnKey(from, to, colour);
      lookInward(source, width, height, depths, pixel, behind, strong, blendPx);
      unmixPixel(pixels + 4 * pixel, colour, pixelAt(source, max(0, purePixel)), behind, strong);
    }
  }
}
