// Looping animations, from frames of one size. `modern-gif` is newer than `gifenc`, but slower, with larger files.
import { uniq } from 'es-toolkit';
import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Bytes } from '../helpers/bytes';
import { encodeLosslessWebp } from './codecs';
import { areaOf } from './geometry';
import { words, type Pixels } from './pixels';

export interface TimedPixels {
  readonly pixels: Pixels;
  readonly durationMs: number;
}

/** Rounds the running total rather than each frame, so that the cycle keeps its length. */
function wholeDurations(frames: readonly { durationMs: number }[], unitMs: number): number[] {
  let [exactMs, roundedMs] = [0, 0];
  return frames.map(({ durationMs }) => {
    const before = roundedMs;
    roundedMs = Math.round((exactMs += durationMs) / unitMs) * unitMs;
    return roundedMs - before;
  });
}

const GIF_TICK_MS = 10;
/** Browsers play anything shorter at a tenth of a second. */
const LEAST_GIF_DELAY_MS = 20;
/** A GIF's pixel is either there or not. */
const GIF_LEAST_ALPHA = 128;

/** Of the pixels that a palette is chosen from. */
const MOST_SAMPLES = 4_000_000;

/** All frames share one palette, so that colours do not flicker. */
export function encodeGif(frames: readonly TimedPixels[]): Bytes {
  const distinct = uniq(frames.map((frame) => frame.pixels));
  const total = distinct.length * areaOf(distinct[0]);
  // An odd step does not fall on the same columns in every line.
  const step = Math.floor(total / MOST_SAMPLES) | 1;
  const shown = new Uint32Array(Math.ceil(total / step) + distinct.length);
  let count = 0;
  for (const pixels of distinct) {
    const all = words(pixels);
    for (let at = 0; at < all.length; at += step)
      if (pixels.data[at * 4 + 3] >= GIF_LEAST_ALPHA) shown[count++] = all[at];
  }
  const palette = quantize(new Uint8ClampedArray(shown.slice(0, Math.max(1, count)).buffer), 255);
  const transparentIndex = palette.length;

  const encoder = GIFEncoder();
  wholeDurations(frames, GIF_TICK_MS).forEach((delayMs, position) => {
    const { data, width, height } = frames[position].pixels;
    const indices = applyPalette(data, palette).map((index, at) =>
      data[at * 4 + 3] >= GIF_LEAST_ALPHA ? index : transparentIndex,
    );
    encoder.writeFrame(indices, width, height, {
      palette: position === 0 ? [...palette, [0, 0, 0]] : undefined,
      delay: Math.max(LEAST_GIF_DELAY_MS, delayMs),
      transparent: true,
      transparentIndex,
    });
  });
  encoder.finish();
  return encoder.bytes();
}

const RIFF_HEADER_BYTES = 12;
const HAS_ALPHA_AND_ANIMATION = 0x12;
const DO_NOT_BLEND = 0x02;

const littleEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, at) => (value >>> (8 * at)) & 0xff);

export function riffChunk(tag: string, ...parts: (readonly number[] | Blob)[]): Blob {
  const body = new Blob(parts.map((part) => (part instanceof Blob ? part : Uint8Array.from(part))));
  return new Blob([tag, Uint8Array.from(littleEndian(body.size, 4)), body, new Uint8Array(body.size % 2)]);
}

/** The codec writes only stills, so they are wrapped as developers.google.com/speed/webp/docs/riff_container says. */
export async function encodeAnimatedWebp(
  timed: Iterable<TimedPixels> | AsyncIterable<TimedPixels>,
): Promise<Bytes> {
  // Each is encoded as it comes, so that a long video is never in memory all at once.
  const stills = new WeakMap<Pixels, Blob>();
  const frames: { still: Blob; durationMs: number }[] = [];
  let size: number[] = [];
  for await (const { pixels, durationMs } of timed) {
    const still =
      stills.get(pixels) ??
      new Blob([(await encodeLosslessWebp(pixels, 'quick')).subarray(RIFF_HEADER_BYTES)]);
    stills.set(pixels, still);
    frames.push({ still, durationMs });
    size = [...littleEndian(pixels.width - 1, 3), ...littleEndian(pixels.height - 1, 3)];
  }
  const origin = littleEndian(0, 3).concat(littleEndian(0, 3));
  const file = riffChunk(
    'RIFF',
    new Blob(['WEBP']),
    riffChunk('VP8X', [HAS_ALPHA_AND_ANIMATION, 0, 0, 0], size),
    // A clear background, looping for ever.
    riffChunk('ANIM', littleEndian(0, 4), littleEndian(0, 2)),
    ...wholeDurations(frames, 1).map((durationMs, at) =>
      riffChunk('ANMF', origin, size, littleEndian(durationMs, 3), [DO_NOT_BLEND], frames[at].still),
    ),
  );
  return new Uint8Array(await file.arrayBuffer());
}
