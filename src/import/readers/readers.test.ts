import { range } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  avifFile,
  clipFiles,
  DURATIONS_MS,
  FRAMES,
  framesOf,
  packedAtlas,
} from '../../../test/support/clips';
import { drop } from '../../../test/support/core';
import type { Bytes } from '../../helpers/bytes';
import { differenceBetween, samePixels } from '../../pixels/pixels';
import { stemOf } from '../paths';
import { unpackAtlas } from './spriteAtlas';

const files = await clipFiles();
const atlas = await packedAtlas();
const avif = await avifFile();

test.each(Object.keys(files))('%s gives its frames', async (name) => {
  const { frames, durationsMs } = await framesOf(files[name]);
  expect(frames.map((frame, at) => samePixels(frame, FRAMES[at]))).toEqual([true, true, true]);
  expect(durationsMs).toEqual(
    { 'a.piskel': [100, 100, 100], 'a.psd': [undefined, undefined, undefined] }[name] ?? DURATIONS_MS,
  );
});

test('an AVIF is read', async () =>
  expect(differenceBetween((await framesOf(avif)).frames[0], FRAMES[0])).toBeLessThan(0.5));

test('a packed sheet’s trimmed and turned sprites are put back', async () => {
  const { bytes, tags } = await unpackAtlas(atlas['pack.json'], 'pack.json', atlas['pack.png'], 'pack.png');
  expect((await framesOf(bytes)).frames.map((frame, at) => samePixels(frame, FRAMES[at]))).toEqual([
    true,
    true,
    true,
  ]);
  expect(tags).toEqual([{ name: 'wave', pages: [0, 1, 2] }]);
  expect((await drop(atlas)).project.cells.slice(24, 28).map((frame) => frame?.art.page)).toEqual([
    0, 0, 1, 2,
  ]);
});

test('tags pick the actions', async () => {
  const { project } = await drop({ 'hero.aseprite': files['a.aseprite'] });
  expect([0, 5, 8, 15].map((cell) => project.cells[cell]?.art.page)).toEqual([0, 1, 1, 2]);
});

test('of rivals for one action, the better format is taken', async () => {
  expect((await drop({ 'idle.gif': files['a.gif'], 'idle.webp': files['a.webp'] })).notes).toContain(
    'idle.webp was used instead of idle.gif',
  );
});

test.each([
  ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['a.mp4', '\0\0\0\x18ftypisom'],
])('%s needs a browser', (name, contents) =>
  expect(drop({ [name]: contents })).rejects.toThrow(/a\.\w+ was not read: \w+ needs a browser/),
);

test('a declared size is refused before anything is decoded', async () => {
  const huge = files['a.gif'].slice();
  huge.fill(0xff, 6, 10);
  await expect(framesOf(huge, 'huge.gif')).rejects.toThrow('huge.gif is 65535×65535');
});

test('a last chunk that claims a gigabyte is refused at once', async () => {
  const claiming = files['a.png'].slice();
  claiming[claiming.length - 12] = 0x48;
  await expect(framesOf(claiming, 'a.png')).rejects.toThrow('a.png is truncated');
});

const spoilings = fc.record({
  keptShare: fc.oneof(fc.constant(1), fc.double({ min: 0, max: 1, noNaN: true })),
  changes: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { maxLength: 4 }),
});
const read = {
  ...Object.fromEntries(
    Object.entries({ ...files, 'a.avif': avif }).map(([name, bytes]) => [name, [bytes, framesOf]] as const),
  ),
  'pack.json': [
    atlas['pack.json'],
    (json: Bytes, name: string) => unpackAtlas(json, name, atlas['pack.png'], 'pack.png'),
  ] as const,
};

test.each(Object.entries(read))(
  'a spoilt %s ends in frames or a plain refusal',
  async (name, [bytes, open]) => {
    vi.spyOn(console, 'log').mockReturnValue();
    await fc.assert(
      fc.asyncProperty(spoilings, async ({ keptShare, changes }) => {
        const spoilt = bytes.slice(0, Math.ceil(keptShare * bytes.length));
        for (const [at, value] of changes) spoilt[at % spoilt.length] = value;
        const failure = await open(spoilt, name).then(
          () => null,
          (error: unknown) => error,
        );
        if (failure)
          expect(failure).toMatchObject({ name: 'Problem', message: expect.stringContaining(name) });
      }),
      { numRuns: 150 },
    );
  },
);

test('a game’s run is to the side, and never the working row', async () => {
  const rowsOf = async (...names: string[]) => {
    const { project } = await drop(Object.fromEntries(names.map((name) => [name, files['a.webp']])));
    return range(9).filter((row) => project.cells[row * 8]);
  };
  expect([
    await rowsOf('run.webp'),
    await rowsOf('run.webp', 'walk.webp'),
    await rowsOf('running.webp'),
  ]).toEqual([[1, 2], [1, 2], [7]]);
});

test('PetGen’s row names each get an action, and say so', async () => {
  const { project, notes } = await drop(
    Object.fromEntries(
      ['idle', 'walk', 'run', 'sit', 'sleep', 'eat', 'play', 'happy'].map((name) => [
        `${name}.webp`,
        files['a.webp'],
      ]),
    ),
  );
  expect(
    range(9)
      .map((row) => stemOf(project.cells[row * 8]?.name ?? ''))
      .join(),
  ).toBe('idle,walk,walk,happy,play,sleep,sit,,eat');
  expect(project.shelf.map(({ row, frames }) => [row, frames[0]?.name])).toEqual([[1, 'run.webp']]);
  expect(notes).toContain('Hosts have no “sit” action, so it was put in Waiting');
});
