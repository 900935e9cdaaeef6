/** As a `Uint8ClampedArray` stores a number. */
export function toByte(value: f64): u8 {
  return <u8>nearest(min(max(value, 0), 255));
}

export function channelOf(colour: u32, channel: i32): i32 {
  return (colour >> (8 * channel)) & 255;
}

export function pixelAt(pixels: usize, pixel: i32): u32 {
  return load<u32>(pixels + 4 * pixel);
}

/** Red, green, blue and alpha, one to a lane. */
export function lanesOf(colour: u32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(colour)));
}

export function colourOfLanes(lanes: v128): u32 {
  const halves = i16x8.narrow_i32x4_s(lanes, lanes);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
}

/** One byte for each lane of four masks: 1 where it is set. */
export function storeMasks(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  const bytes = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
  v128.store(out, v128.and(bytes, i8x16.splat(1)));
}

/** The first position from `from` on that holds `value`, or `count` or more if none does. */
export function findByte(bytes: usize, from: i32, count: i32, value: i32): i32 {
  const wanted = i8x16.splat(<i8>value);
  for (let at = from; at < count; at += 16) {
    const found = i8x16.bitmask(i8x16.eq(v128.load(bytes + at), wanted));
    if (found != 0) return at + ctz(found);
  }
  return count;
}
