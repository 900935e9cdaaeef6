// A checkerboard's tone is the product of a sign for its column and a sign for its row. See `checkerPattern.ts`.
import { channelOf, pixelAt } from './common';

/** From -1 where the channels add up to `from`, to 1 at `to`. Zero on the figure. */
export function toneOfSquares(
  pixels: usize,
  figure: usize,
  count: i32,
  from: f32,
  to: f32,
  tone: usize,
): void {
  for (let at = 0; at < count; at++) {
    const colour = pixelAt(pixels, at);
    const total = <f32>(channelOf(colour, 0) + channelOf(colour, 1) + channelOf(colour, 2));
    store<f32>(tone + 4 * at, load<u8>(figure + at) ? 0 : (2 * (total - from)) / (to - from) - 1);
  }
}

function votesAt(tone: usize, pixel: i32): v128 {
  return f32x4.pmin(f32x4.splat(1), f32x4.pmax(f32x4.splat(-1), v128.load(tone + 4 * pixel)));
}

function signOf(value: f32): f32 {
  return <f32>(<i32>(value > 0) - <i32>(value < 0));
}

/** `across` must be followed by zeros, to the end of a vector. */
export function signsOfRows(tone: usize, width: i32, height: i32, across: usize, down: usize): void {
  for (let y = 0; y < height; y++) {
    let votes = f32x4.splat(0);
    for (let x = 0; x < width; x += 4)
      votes = f32x4.add(votes, f32x4.mul(v128.load(across + 4 * x), votesAt(tone, y * width + x)));
    store<f32>(
      down + 4 * y,
      signOf(
        f32x4.extract_lane(votes, 0) +
          f32x4.extract_lane(votes, 1) +
          f32x4.extract_lane(votes, 2) +
          f32x4.extract_lane(votes, 3),
      ),
    );
  }
}

export function signsOfColumns(tone: usize, width: i32, height: i32, across: usize, down: usize): void {
  memory.fill(across, 0, 4 * width);
  for (let y = 0; y < height; y++) {
    const sign = f32x4.splat(load<f32>(down + 4 * y));
    for (let x = 0; x < width; x += 4)
      v128.store(
        across + 4 * x,
        f32x4.add(v128.load(across + 4 * x), f32x4.mul(sign, votesAt(tone, y * width + x))),
      );
  }
  for (let x = 0; x < width; x++) store<f32>(across + 4 * x, signOf(load<f32>(across + 4 * x)));
  v128.store(across + 4 * width, f32x4.splat(0));
}

function signAt(signs: usize, length: i32, at: i32): f32 {
  return <u32>at < <u32>length ? load<f32>(signs + 4 * at) : 0;
}

function isClearOfSides(signs: usize, length: i32, at: i32, margin: i32): bool {
  const sign = signAt(signs, length, at);
  return (
    sign != 0 && signAt(signs, length, at - margin) == sign && signAt(signs, length, at + margin) == sign
  );
}

function fits(tone: usize, figure: usize, pixel: i32, sign: f32, slack: f32): bool {
  return !load<u8>(figure + pixel) && abs(load<f32>(tone + 4 * pixel) - sign) <= slack;
}

/** Of the pixels that are `margin` clear of a square's sides: those that see the next square, and those that fit none. */
export function markSquares(
  tone: usize,
  figure: usize,
  width: i32,
  height: i32,
  across: usize,
  down: usize,
  margin: i32,
  slack: f32,
  shown: usize,
  misfits: usize,
): void {
  const step = margin + 2;
  for (let y = margin + 1; y < height - margin - 1; y++) {
    if (!isClearOfSides(down, height, y, margin)) continue;
    const ofRow = signAt(down, height, y);
    for (let x = margin + 1; x < width - margin - 1; x++) {
      const pixel = y * width + x;
      if (load<u8>(figure + pixel) || !isClearOfSides(across, width, x, margin)) continue;
      const ofColumn = signAt(across, width, x);
      const sign = ofColumn * ofRow;
      if (!fits(tone, figure, pixel, sign, slack)) store<u8>(misfits + pixel, 1);
      else
        for (let way = -step; way <= step; way += 2 * step) {
          const seesSide =
            (signAt(across, width, x + way) == -ofColumn && fits(tone, figure, pixel + way, -sign, slack)) ||
            (signAt(down, height, y + way) == -ofRow &&
              fits(tone, figure, pixel + way * width, -sign, slack));
          if (seesSide) store<u8>(shown + pixel, 1);
        }
    }
  }
}
