import { converter } from 'culori';
import { writePsdUint8Array } from 'ag-psd';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { markedSheet, paint } from '../../../test/support/art';
import { ase } from '../../../test/support/aseprite';
import { ascii, big, pngChunk, zeros } from '../../../test/support/bytes';
import { clipFiles, FRAMES, framesOf } from '../../../test/support/clips';
import { drop, MANIFEST, sheetOf } from '../../../test/support/core';
import { DISPLAY_P3, layeredTiff, SRGB, writtenAs } from '../../../test/support/profiles';
import type { Bytes } from '../../helpers/bytes';
import { greatest } from '../../helpers/numbers';
import { encodePng } from '../../pixels/codecs';
import { createPixels, samePixels, type Pixels } from '../../pixels/pixels';
import { EDITIONS } from '../../migrations/readers/editions';

const SIZE = { width: 32, height: 16 };
const ORANGE = [240, 120, 30];
const p3 = converter('p3')({ mode: 'rgb', r: ORANGE[0] / 255, g: ORANGE[1] / 255, b: ORANGE[2] / 255 });
const filled = (colour: number[]) => paint(createPixels(SIZE.width, SIZE.height), () => colour);
const inP3 = filled([p3.r, p3.g, p3.b].map((share) => Math.round(255 * share)));

const withChunk = (png: Bytes, chunk: number[]) =>
  Uint8Array.from([...png.subarray(0, 33), ...chunk, ...png.subarray(33)]);
const levelsOff = ({ data }: Pixels, colour = ORANGE) =>
  greatest(colour.map((level, at) => Math.abs(data[at] - level)));

const IN_P3: Record<string, () => Promise<Bytes> | Bytes> = {
  ...Object.fromEntries(
    (['PNG', 'JPEG', 'WEBP', 'GIF', 'TIFF', 'BMP', 'AVIF'] as const).map((format) => [
      format,
      () => writtenAs(format, inP3, { icc: DISPLAY_P3 }),
    ]),
  ),
  'PNG, by its codes': async () => withChunk(await encodePng(inP3), pngChunk('cICP', [12, 13, 0, 1])),
  PSD: () =>
    writePsdUint8Array({
      ...SIZE,
      imageResources: { iccProfile: DISPLAY_P3 },
      children: [{ imageData: inP3 }],
    } as never),
  Aseprite: () => ase.file(SIZE, [[ase.profile(DISPLAY_P3), ase.layer(), ase.cel(0, SIZE, inP3.data)]]),
};

test.each(Object.keys(IN_P3))('Display P3 in %s comes out in sRGB, and says so', async (format) => {
  const { frames, caveats } = await framesOf(await IN_P3[format]());
  expect(levelsOff(inP3)).toBeGreaterThan(10);
  expect(levelsOff(frames[0])).toBeLessThanOrEqual(3);
  expect(caveats).toEqual(['converted']);
});

test('a TIFF that is cut off in its profile says so, and one that never had any does not', async () => {
  const files = [(await IN_P3.TIFF()).slice(0, -50), await writtenAs('TIFF', inP3)];
  expect(await Promise.all(files.map(async (file) => (await framesOf(file)).caveats))).toEqual([
    ['profileUnread'],
    [],
  ]);
});

test('a stored frame keeps the colours that its background was keyed by', async () => {
  expect(samePixels((await framesOf(await IN_P3.PNG(), 'a.png', EDITIONS.first)).frames[0], inP3)).toBe(true);
});

describe('a finished pet', () => {
  const opened = async (icc: Bytes) =>
    drop({
      'pet.json': MANIFEST,
      'spritesheet.png': withChunk(
        await encodePng(markedSheet(1)),
        pngChunk('iCCP', [97, 0, 0, ...zlibSync(icc)]),
      ),
    });

  test.each([
    ['sRGB’s profile', SRGB, /^(?![^]*colour)/],
    ['a damaged profile', DISPLAY_P3.slice(0, 140), /colour profile of spritesheet.png is damaged/],
  ])('with %s keeps its pixels', async (_, icc, note) => {
    const { project, notes } = await opened(icc);
    expect([samePixels(await sheetOf(project), markedSheet(1)), notes]).toEqual([
      true,
      expect.stringMatching(note),
    ]);
  });

  test('in Display P3 is converted', async () => {
    const { project, notes } = await opened(DISPLAY_P3);
    expect([samePixels(await sheetOf(project), markedSheet(1)), notes]).toEqual([
      false,
      expect.stringContaining('converted to sRGB'),
    ]);
  });
});

test.each(['JPEG', 'TIFF', 'PSD'] as const)('CMYK in a %s is read', async (format) => {
  expect(
    levelsOff((await framesOf(await writtenAs(format, filled(ORANGE), { isInk: true }))).frames[0]),
  ).toBeLessThanOrEqual(3);
});

test.each(['BMP', 'TIFF', 'ICO'] as const)('a %s keeps its transparency', async (format) => {
  expect(samePixels((await framesOf(await writtenAs(format, FRAMES[0]))).frames[0], FRAMES[0])).toBe(true);
});

test('the layers of a TIFF are not taken for frames', async () => {
  const { frames, caveats } = await framesOf(await layeredTiff(FRAMES[0], FRAMES.slice(1)));
  expect([frames.map((frame) => samePixels(frame, FRAMES[0])), caveats]).toEqual([[true], []]);
});

test.each(['PNG', 'WEBP', 'TIFF', 'AVIF'] as const)('a %s is turned as its tag says', async (format) => {
  const exif = Uint8Array.from([
    ...ascii('Exif\0\0MM\0*'),
    ...big(4, 8),
    ...big(2, 1, 0x112, 3),
    ...big(4, 1),
    ...big(2, 6, 0),
    ...zeros(4),
  ]);
  const prepare = (image) => void (image.setProfile('exif', exif), (image.orientation = 6));
  expect((await framesOf(await writtenAs(format, filled(ORANGE), { prepare }))).frames[0]).toMatchObject({
    width: 16,
    height: 32,
  });
});

test('an animation is turned too, but not in a stored pet', async () => {
  const exif = [
    ...ascii('MM\0*'),
    ...big(4, 8),
    ...big(2, 1, 0x112, 3),
    ...big(4, 1),
    ...big(2, 6, 0),
    ...zeros(4),
  ];
  const file = withChunk((await clipFiles())['a.png'], pngChunk('eXIf', exif));
  const [now, stored] = [await framesOf(file), await framesOf(file, 'a', EDITIONS.turnsPngAndWebp)];
  expect(now.frames.map(({ width, height }) => [height, width])).toEqual(Array(3).fill([24, 20]));
  expect(stored.frames).toEqual(FRAMES);
});
