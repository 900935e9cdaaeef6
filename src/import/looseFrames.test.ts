import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellArt, oval, paint } from '../../test/support/art';
import { cellsOf, drop, markedPet, marksOf } from '../../test/support/core';
import { present } from '../helpers/lists';
import { encodePng } from '../pixels/codecs';
import { bottomOf } from '../pixels/geometry';
import { createPixels, samePixels, type Pixels } from '../pixels/pixels';
import { destinationsOf } from './frameNames';

async function pngs(pictures: [string, Pixels][]) {
  return Object.fromEntries(
    await Promise.all(pictures.map(async ([name, art]) => [name, await encodePng(art)])),
  );
}

test.each([
  ['idle/00.png', { row: 0 }],
  ['Running_Right-3.png', { row: 1 }],
  ['run/left/1.png', { row: 2 }],
  ['wave (2).png', { row: 3 }],
  ['review-owl/jump_01.png', { row: 4 }],
  ['小猫等待1.png', { row: 6 }],
  ['022.5.png', { cell: 73 }],
  ['looks/down-left.png', { cell: 82 }],
  ['neutral.png', { cell: 6 }],
  ['IMG_2041.png', null],
])('%s goes to %j', (path, destination) => {
  expect(destinationsOf([path])).toEqual([destination]);
});

test('numbered frames are not mistaken for angles', () => {
  expect(destinationsOf(['000.png', '001.png', '045.png'])).toEqual([null, null, null]);
});

test('cell-sized frames go in untouched, in natural order', async () => {
  const names = ['wave.png', 'wave (2).png', 'wave (9).png', 'wave (10).png'];
  const { project } = await drop(
    await pngs(names.map((name, at) => [name, cellArt(at)] as [string, Pixels]).reverse()),
  );
  const row = present((await cellsOf(project)).slice(24, 32));
  expect(row.map((cell, at) => samePixels(cell.pixels, cellArt(at)))).toEqual([true, true, true, true]);
});

test('too few frames are held; too many are sampled, and the rest wait in the tray', async () => {
  const few = range(3).map((at): [string, Pixels] => [`idle/${at}.png`, cellArt(at)]);
  const many = range(8).map((at): [string, Pixels] => [`waving/${at}.png`, cellArt(10 + at)]);
  const { project } = await drop(await pngs([...few, ...many, ['logo.png', cellArt(99)]]));
  const marks = await marksOf(project);
  expect(marks.slice(0, 6)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(marks.slice(24, 28)).toEqual([10, 12, 14, 16]);
  expect(project.tray.map(({ name }) => name)).toEqual(
    [1, 3, 5, 7].map((at) => `waving/${at}.png`).concat('logo.png'),
  );
});

test('large frames share one scale, stand on the baseline and keep their lift', async () => {
  const at = (lift: number) => oval(600, 800, { x: 150, y: 300 - lift, width: 300, height: 400 });
  const jump = [0, 60, 120, 60, 0].map((lift, step): [string, Pixels] => [`jump-${step}.png`, at(lift)]);
  const { project } = await drop(await pngs([['idle-1.png', at(0)], ['idle-2.png', at(0)], ...jump]));
  const scales = new Set(present(project.cells).map(({ placement }) => placement.scale));
  const feet = (await cellsOf(project)).map((cell) => (cell?.box ? bottomOf(cell.box) : NaN));
  expect(scales.size).toBe(1);
  expect([feet[0], feet[32]]).toEqual([project.baselineY, project.baselineY]);
  expect(Math.abs(feet[32] - feet[34] - 120 * [...scales][0])).toBeLessThanOrEqual(1);
});

test('pixel art scales by a whole number', async () => {
  const sprite = paint(createPixels(32, 32), (x, y) =>
    Math.hypot(x - 16, y - 16) < 13 ? [(x % 3) * 99, y * 8, 0] : null,
  );
  const { project } = await drop(
    await pngs([
      ['idle-1.png', sprite],
      ['idle-2.png', sprite],
    ]),
  );
  expect(project.cells[0]?.placement).toMatchObject({ scale: 7, crisp: true });
});

test('frames added to an open pet leave what they replace as the row’s earlier take', async () => {
  const open = await markedPet(1);
  const { project, isNewPet } = await drop(await pngs([['wave.png', cellArt(222)]]), { open });
  expect(isNewPet).toBe(false);
  expect((await marksOf(project)).slice(23, 28)).toEqual([23, 222, 222, 222, 222]);
  expect(project.shelf).toEqual([{ row: 3, frames: open.cells.slice(24, 32), isFitted: true }]);
});
