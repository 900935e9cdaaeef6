import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import {
  avifFile,
  clipFiles,
  DURATIONS_MS,
  FRAMES,
  framesOf,
  packedAtlas,
} from '../../../test/support/clips';
import { drop, inputsOf } from '../../../test/support/core';
import { differenceBetween, samePixels } from '../../pixels/pixels';
import { stemOf } from '../../helpers/paths';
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
  const [json, picture] = inputsOf(atlas);
  const { bytes, tags } = await unpackAtlas(json, [picture]);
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

test('an atlas whose sheet was renamed finds it, and not the preview beside it', async () => {
  const { project } = await drop({
    'hero.json': atlas['pack.json'],
    'hero.gif': (await clipFiles())['a.gif'],
    'sheet.png': atlas['pack.png'],
  });
  expect(project.takes.map(({ name }) => name)).toContainEqual(expect.stringContaining('sheet.png/'));
});

test('a Phaser 3 atlas is read across its sheets', async () => {
  const { frames } = JSON.parse(new TextDecoder().decode(atlas['pack.json']));
  const textures = [
    { image: 'pack-0.png', frames: frames.slice(0, 1) },
    { image: 'pack-1.png', frames: frames.slice(1) },
  ];
  const { project } = await drop({
    'pack.json': { textures },
    'pack-0.png': atlas['pack.png'],
    'pack-1.png': atlas['pack.png'],
  });
  expect([project.takes.length, ...project.cells.slice(24, 28).map((frame) => frame?.art.page)]).toEqual([
    1, 0, 0, 1, 2,
  ]);
});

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
