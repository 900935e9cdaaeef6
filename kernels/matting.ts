import { channelOf, colourOfLanes, findByte, lanesOf, pixelAt } from './common';

/** Colours are compared within this many samples to each side. */
const SAMPLES = 2;
/** A pixel is a blend if it lies this near the line from backdrop to figure: so many levels, and this share of its length. */
const OFF_LINE = 8.0;
const OFF_LINE_SHARE = 0.25;
/** Resampling and compression ring round a strong edge, by this share of its contrast. */
const RINGING = 0.1;
/** Further in, a pixel is a blend only if one outside it is fainter than this. Otherwise it is a pale rim or a highlight. */
const FAINT_OUTSIDE = 0.25;
const LEAST_OPACITY = 0.06;
/** A colour nearer the backdrop's than this, as cream is to white, says nothing of how much of it there is. */
const LEAST_CONTRAST = 40;

/** The least share of any deeper colour nearby that, mixed with the backdrop, gives the pixel's. */
function opacityOf(
  pixels: usize,
  width: i32,
  height: i32,
  depths: usize,
  pixel: i32,
  behind: u32,
  stride: i32,
): f64 {
  const r = channelOf(pixelAt(pixels, pixel), 0) - channelOf(behind, 0);
  const g = channelOf(pixelAt(pixels, pixel), 1) - channelOf(behind, 1);
  const b = channelOf(pixelAt(pixels, pixel), 2) - channelOf(behind, 2);
  const length = r * r + g * g + b * b;
  const slack = OFF_LINE + OFF_LINE_SHARE * sqrt(<f64>length);
  const x = pixel % width;
  const y = pixel / width;
  let least = 1.0;
  for (let row = y - SAMPLES * stride; row <= y + SAMPLES * stride; row += stride) {
    for (let column = x - SAMPLES * stride; column <= x + SAMPLES * stride; column += stride) {
      const other = row * width + column;
      if (
        <u32>row >= <u32>height ||
        <u32>column >= <u32>width ||
        load<u8>(depths + other) <= load<u8>(depths + pixel)
      )
        continue;
      const fr = channelOf(pixelAt(pixels, other), 0) - channelOf(behind, 0);
      const fg = channelOf(pixelAt(pixels, other), 1) - channelOf(behind, 1);
      const fb = channelOf(pixelAt(pixels, other), 2) - channelOf(behind, 2);
      const contrast = fr * fr + fg * fg + fb * fb;
      if (contrast <= max(length, LEAST_CONTRAST * LEAST_CONTRAST)) continue;
      const along = <f64>max(0, r * fr + g * fg + b * fb);
      const opacity = along / <f64>contrast;
      const mostError = slack + RINGING * sqrt(<f64>contrast);
      if (opacity < least && <f64>length - along * opacity <= mostError * mostError) least = opacity;
    }
  }
  return least;
}

/** Lowers `matte`, which starts solid wherever the depth is over 0. `backdrops` starts as a copy of the pixels. */
export function softEdge(
  pixels: usize,
  width: i32,
  height: i32,
  depths: usize,
  blendPx: i32,
  stride: i32,
  backdrops: usize,
  matte: usize,
): void {
  const count = width * height;
  for (let depth = 1; depth <= blendPx; depth++) {
    for (
      let pixel = findByte(depths, 0, count, depth);
      pixel < count;
      pixel = findByte(depths, pixel + 1, count, depth)
    ) {
      const x = pixel % width;
      const y = pixel / width;
      let total = i32x4.splat(0);
      let outerCount = 0;
      let faintest = 255;
      for (let row = max(0, y - 1); row <= min(height - 1, y + 1); row++) {
        for (let other = row * width + max(0, x - 1); other <= row * width + min(width - 1, x + 1); other++) {
          if (<i32>load<u8>(depths + other) >= depth) continue;
          total = i32x4.add(total, lanesOf(pixelAt(backdrops, other)));
          faintest = min(faintest, <i32>load<u8>(matte + other));
          outerCount++;
        }
      }
      const mean = f32x4.div(f32x4.convert_i32x4_s(total), f32x4.splat(<f32>outerCount));
      const behind = colourOfLanes(i32x4.trunc_sat_f32x4_s(f32x4.add(mean, f32x4.splat(0.5))));
      store<u32>(backdrops + 4 * pixel, behind);
      const outside = <f64>faintest / 255;
      if (outside >= (stride > 1 ? 1 : FAINT_OUTSIDE)) continue;
      const opacity = max(outside, opacityOf(pixels, width, height, depths, pixel, behind, stride));
      store<u8>(matte + pixel, opacity < LEAST_OPACITY ? 0 : <u8>floor(255 * opacity + 0.5));
    }
  }
}

/** What a step costs beside its change of colour, so that in a flat area the nearer side wins. */
const STEP_COST = 1;
/** Noise and shading change the colour by less than this in a step, and cost nothing. */
const FREE_CHANGE = 4;
/** Each way in turn. */
const SWEEPS = 6;

function reach(pixels: usize, labels: usize, costs: usize, pixel: i32, from: i32): void {
  const before = load<u32>(costs + 4 * from);
  if (before >= load<u32>(costs + 4 * pixel)) return;
  const a = pixelAt(pixels, pixel);
  const b = pixelAt(pixels, from);
  const change =
    abs(channelOf(a, 0) - channelOf(b, 0)) +
    abs(channelOf(a, 1) - channelOf(b, 1)) +
    abs(channelOf(a, 2) - channelOf(b, 2));
  const cost = before + STEP_COST + max(0, change - FREE_CHANGE);
  if (cost >= load<u32>(costs + 4 * pixel)) return;
  store<u32>(costs + 4 * pixel, cost);
  store<u8>(labels + pixel, load<u8>(labels + from));
}

/** See `src/cutout/contest.ts`. `costs` and `open` each have room for a number a pixel. */
export function contest(
  pixels: usize,
  width: i32,
  height: i32,
  labels: usize,
  openLabel: i32,
  wallLabel: i32,
  costs: usize,
  open: usize,
): void {
  let count = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const label = <i32>load<u8>(labels + pixel);
    store<i32>(costs + 4 * pixel, label == openLabel || label == wallLabel ? -1 : 0);
    if (label == openLabel) store<i32>(open + 4 * count++, pixel);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let at = 0; at < count; at++) {
      const pixel = load<i32>(open + 4 * (sweep & 1 ? count - 1 - at : at));
      const x = pixel % width;
      if (x > 0) reach(pixels, labels, costs, pixel, pixel - 1);
      if (x < width - 1) reach(pixels, labels, costs, pixel, pixel + 1);
      if (pixel >= width) reach(pixels, labels, costs, pixel, pixel - width);
      if (pixel < (height - 1) * width) reach(pixels, labels, costs, pixel, pixel + width);
    }
  }
}
