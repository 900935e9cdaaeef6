// These decide exported pixels, so they work in doubles, which every engine rounds alike.
// Colour is weighted by alpha, so that the colour of clear pixels cannot bleed into edges.
import { channelOf, pixelAt, toByte } from './common';

/** Catmull-Rom: sharp, and with no second lobe to draw a ghost ring in the alpha. */
function catmullRom(distance: f64): f64 {
  const d = abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

function redAndGreenOf(colour: u32): v128 {
  return f64x2.convert_low_i32x4_s(i8x16.swizzle(i32x4.splat(colour), i32x4(0xffffff00, 0xffffff01, -1, -1)));
}

/** Blue, and a one that gathers the weights. */
function blueAndOneOf(colour: u32): v128 {
  return f64x2.convert_low_i32x4_s(
    i8x16.swizzle(i32x4.splat((colour & 0xffffff) | 0x1000000), i32x4(0xffffff02, 0xffffff03, -1, -1)),
  );
}

/** Zero if it is all but clear. */
function colourOfSums(redAndGreen: v128, blueAndAlpha: v128): u32 {
  const alpha = f64x2.extract_lane(blueAndAlpha, 1);
  if (alpha < 1) return 0;
  // Adding 2^52 + 2^51 leaves a double's nearest whole number in its low half.
  const rounder = f64x2.splat(6755399441055744);
  const low = f64x2.add(f64x2.div(redAndGreen, f64x2.splat(alpha)), rounder);
  const high = f64x2.add(f64x2.div(blueAndAlpha, f64x2(alpha, 1)), rounder);
  const lanes = v128.shuffle<i32>(low, high, 0, 2, 4, 6);
  const halves = i16x8.narrow_i32x4_s(lanes, lanes);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
}

/** Writes the first source position that feeds a target position, how many do, and their weights. Beyond the source is clear. */
function findTaps(position: i32, sourceLength: i32, scale: f64, offset: f64, spread: f64, taps: usize): void {
  const centre = (<f64>position + 0.5 - offset) / scale - 0.5;
  const from = ceil(centre - 2 * spread);
  const to = floor(centre + 2 * spread);
  let total = 0.0;
  for (let at = from; at <= to; at++) total += catmullRom((at - centre) / spread);
  const first = min(max(0, from), <f64>sourceLength);
  const count = <i32>max(0, min(<f64>sourceLength - 1, to) - first + 1);
  store<i32>(taps, <i32>first);
  store<i32>(taps + 4, count);
  for (let tap = 0; tap < count; tap++)
    store<f32>(taps + 8 + 4 * tap, <f32>(catmullRom((first + <f64>tap - centre) / spread) / total));
}

function addToSingles(at: usize, more: v128): void {
  v128.store64_lane(
    at,
    f32x4.demote_f64x2_zero(f64x2.add(f64x2.promote_low_f32x4(v128.load64_zero(at)), more)),
    0,
  );
}

function blendRows(source: usize, width: i32, taps: usize, line: usize): void {
  memory.fill(line, 0, 16 * width);
  for (let tap = 0; tap < load<i32>(taps + 4); tap++) {
    const row = source + 4 * (load<i32>(taps) + tap) * width;
    const weight = <f64>load<f32>(taps + 8 + 4 * tap);
    for (let x = 0; x < width; x++) {
      const colour = pixelAt(row, x);
      if (colour >> 24 == 0) continue;
      const alpha = f64x2.splat(<f64>(<i32>(colour >> 24)) * weight);
      addToSingles(line + 16 * x, f64x2.mul(redAndGreenOf(colour), alpha));
      addToSingles(line + 16 * x + 8, f64x2.mul(blueAndOneOf(colour), alpha));
    }
  }
}

function colourOfTaps(line: usize, taps: usize): u32 {
  let redAndGreen = f64x2.splat(0);
  let blueAndAlpha = f64x2.splat(0);
  for (let tap = 0, at = line + 16 * load<i32>(taps); tap < load<i32>(taps + 4); tap++, at += 16) {
    const weight = f64x2.splat(<f64>load<f32>(taps + 8 + 4 * tap));
    redAndGreen = f64x2.add(redAndGreen, f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(at)), weight));
    blueAndAlpha = f64x2.add(
      blueAndAlpha,
      f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(at + 8)), weight),
    );
  }
  return colourOfSums(redAndGreen, blueAndAlpha);
}

/** `line` has a vector for each of the source's columns. `taps` has `tapBytes` for each of the target's, and once more. */
export function resample(
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  target: usize,
  width: i32,
  height: i32,
  x: f64,
  y: f64,
  scaleX: f64,
  scaleY: f64,
  spreadX: f64,
  spreadY: f64,
  line: usize,
  taps: usize,
  tapBytes: i32,
): void {
  const rowTaps = taps + width * tapBytes;
  for (let column = 0; column < width; column++)
    findTaps(column, sourceWidth, scaleX, x, spreadX, taps + column * tapBytes);
  for (let row = 0; row < height; row++) {
    findTaps(row, sourceHeight, scaleY, y, spreadY, rowTaps);
    blendRows(source, sourceWidth, rowTaps, line);
    for (let column = 0; column < width; column++)
      store<u32>(target + 4 * (row * width + column), colourOfTaps(line, taps + column * tapBytes));
  }
}

const COLUMN_WEIGHTS = memory.data(32, 8);

/** The colour at a point, where pixel centres are at halves. `isCrisp` copies the nearest pixel. */
function sample(source: usize, width: i32, height: i32, pointX: f64, pointY: f64, isCrisp: bool): u32 {
  const reach: f64 = isCrisp ? 0 : 3;
  if (!(pointX >= -reach && pointY >= -reach && pointX < <f64>width + reach && pointY < <f64>height + reach))
    return 0;
  if (isCrisp) return pixelAt(source, <i32>pointY * width + <i32>pointX);
  const x = pointX - 0.5;
  const y = pointY - 0.5;
  const left = <i32>floor(x) - 1;
  const top = <i32>floor(y) - 1;
  let redAndGreen = f64x2.splat(0);
  let blueAndAlpha = f64x2.splat(0);
  for (let tap = 0; tap < 4; tap++) store<f64>(COLUMN_WEIGHTS + 8 * tap, catmullRom(<f64>(left + tap) - x));
  for (let row = max(0, top); row < min(height, top + 4); row++) {
    const rowWeight = catmullRom(<f64>row - y);
    for (let column = max(0, left); column < min(width, left + 4); column++) {
      const colour = pixelAt(source, row * width + column);
      const weight = f64x2.splat(
        rowWeight * load<f64>(COLUMN_WEIGHTS + 8 * (column - left)) * <f64>(<i32>(colour >> 24)),
      );
      redAndGreen = f64x2.add(redAndGreen, f64x2.mul(redAndGreenOf(colour), weight));
      blueAndAlpha = f64x2.add(blueAndAlpha, f64x2.mul(blueAndOneOf(colour), weight));
    }
  }
  return colourOfSums(redAndGreen, blueAndAlpha);
}

/** `points` has an x and a y for each pixel of the target. */
export function samplePoints(
  source: usize,
  width: i32,
  height: i32,
  points: usize,
  count: i32,
  isCrisp: bool,
  target: usize,
): void {
  for (let at = 0; at < count; at++)
    store<u32>(
      target + 4 * at,
      sample(source, width, height, load<f64>(points + 16 * at), load<f64>(points + 16 * at + 8), isCrisp),
    );
}

function layOver(at: usize, colour: u32): void {
  const below = load<u32>(at);
  if (colour >> 24 == 255 || below >> 24 == 0) {
    store<u32>(at, colour);
    return;
  }
  const opacity = <f64>channelOf(colour, 3) / 255;
  const under = (<f64>channelOf(below, 3) / 255) * (1 - opacity);
  for (let channel = 0; channel < 3; channel++)
    store<u8>(
      at + channel,
      toByte(
        (<f64>channelOf(colour, channel) * opacity + <f64>channelOf(below, channel) * under) /
          (opacity + under),
      ),
    );
  store<u8>(at + 3, toByte((opacity + under) * 255));
}

/** Two pictures of one size. */
export function drawOver(target: usize, source: usize, count: i32): void {
  for (let at = 0; at < count; at++)
    if (pixelAt(source, at) >> 24 != 0) layOver(target + 4 * at, pixelAt(source, at));
}

/** Draws columns of one `line` of a target. Column zero shows the source at (x + rowX, y + rowY), and each goes on by a step. */
export function drawRun(
  source: usize,
  width: i32,
  height: i32,
  isCrisp: bool,
  line: usize,
  first: i32,
  end: i32,
  x: f64,
  y: f64,
  stepX: f64,
  stepY: f64,
  rowX: f64,
  rowY: f64,
): void {
  for (let column = first; column < end; column++) {
    const colour = sample(
      source,
      width,
      height,
      x + <f64>column * stepX + rowX,
      y + <f64>column * stepY + rowY,
      isCrisp,
    );
    if (colour >> 24 == 0) continue;
    if (isCrisp) store<u32>(line + 4 * column, colour);
    else layOver(line + 4 * column, colour);
  }
}
