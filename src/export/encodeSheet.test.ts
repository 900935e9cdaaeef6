import { expect, test } from 'vitest';
import { paint } from '../../test/support/art';
import { encodeLosslessWebp } from '../pixels/codecs';
import { farRepeatShare } from '../pixels/farRepeats';
import { hasNovelPixels } from '../pixels/novelty';
import { createPixels, paste, type Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { encodeSheet } from './encodeSheet';

const speckle = (x: number, y: number) => (Math.imul(x * 7919 + y * 104729, 0x9e3779b1) >>> 13) % 251;

test('repeats are not novel, and noise is', () => {
  const noise = paint(createPixels(100, 100), (x, y) => [speckle(x, y), speckle(y, x), x, 255]);
  const twice = createPixels(230, 100);
  for (const x of [0, 117]) paste(twice, noise, x, 0);
  expect(hasNovelPixels(noise, 9900)).toBe(true);
  expect(hasNovelPixels(twice, 10_700)).toBe(false);
});

test('a frame that comes again in another row is stored once', async () => {
  const noise = (seed: number) =>
    paint(createPixels(128, 128), (x, y) => [
      speckle(x + seed, y),
      speckle(y, x + seed),
      speckle(x, x * y),
      255,
    ]);
  const sheetOf = (...frames: Pixels[]) => {
    const sheet = createPixels(128, 640);
    frames.forEach((frame, row) => paste(sheet, frame, 0, 512 * row));
    return sheet;
  };
  const [repeating, varied] = [sheetOf(noise(0), noise(0)), sheetOf(noise(0), noise(500))];
  expect(farRepeatShare(repeating)).toBeGreaterThan(0.4);
  expect(farRepeatShare(varied)).toBeLessThan(0.01);
  expect((await encodeSheet(repeating)).length).toBeLessThan(
    0.8 * (await encodeLosslessWebp(repeating)).length,
  );
});

test('pixel art that was scaled with smoothing is stored by its repeats', async () => {
  const sprite = paint(createPixels(16, 16), (x, y) => [
    (speckle(x, y) % 3) * 120,
    (speckle(y, x) % 3) * 120,
    90,
    255,
  ]);
  const sheet = createPixels(960, 800);
  for (let at = 0; at < 80; at++)
    paste(sheet, scaled(sprite, 5.5), (at % 10) * 96 + (at % 7), Math.floor(at / 10) * 100 + (at % 3));
  expect((await encodeSheet(sheet)).length).toBeLessThan((await encodeLosslessWebp(sheet)).length / 2);
}, 60_000);
