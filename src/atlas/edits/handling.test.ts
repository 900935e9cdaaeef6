import { expect, test } from 'vitest';
import { cellArt, cellOf, colourAt, markedSheet, paint } from '../../../test/support/art';
import { cellsOf, compositor, drop, markedPet, marksOf, sheetOf } from '../../../test/support/core';
import { zipOf } from '../../../test/support/files';
import { cellPicture } from '../../export/cellPictures';
import { PROJECT_ENTRY } from '../../import/projectFile';
import { encodePng } from '../../pixels/codecs';
import { samePixels } from '../../pixels/pixels';
import { standardCells } from '../actions';
import { inOrder, type Project } from '../project';
import { moveToTray } from './cells';
import { flipFrames, rotateFrames, scaleFrames } from './placement';
import { brush } from './retouch';
import { swapRows } from './rows';

const pet = await markedPet(1);
const pixelsAt = async (project: Project, cell: number) => cellOf(await sheetOf(project), cell);

test('swapping rows twice gives the first arrangement, less the frame that had no cell', async () => {
  const once = swapRows(3, 4)(pet);
  expect((await marksOf(once)).slice(24, 37)).toEqual([
    32,
    33,
    34,
    35,
    null,
    null,
    null,
    null,
    24,
    24,
    25,
    26,
    27,
  ]);
  expect(once.tray).toEqual([pet.cells[36]]);
  expect((await marksOf(swapRows(3, 4)(once))).slice(24, 28)).toEqual([24, 25, 26, 27]);
});

test('a quarter turn swaps width and height, and turning back loses nothing', async () => {
  const turned = rotateFrames([0], 90)(pet);
  expect((await cellsOf(turned))[0]?.box).toEqual({ x: 26, y: 80, width: 140, height: 100 });
  expect(rotateFrames([0], -90)(turned)).toEqual(pet);
});

test('a brush lands under the pointer on a turned, flipped and scaled frame', async () => {
  const posed = inOrder(rotateFrames([0], 30), flipFrames([0]), scaleFrames([0], 0.8))(pet);
  const erased = brush(0, { kind: 'erase' }, [{ x: 110, y: 130 }], 10)(posed);
  expect([
    colourAt(await pixelsAt(erased, 0), 110, 130)[3],
    colourAt(await pixelsAt(erased, 0), 100, 130)[3],
  ]).toEqual([0, 255]);
  expect(
    samePixels(
      await pixelsAt(brush(0, { kind: 'restore' }, [{ x: 110, y: 130 }], 20)(erased), 0),
      await pixelsAt(posed, 0),
    ),
  ).toBe(true);
});

test('the pencil paints beyond the art without moving it', async () => {
  const painted = brush(0, { kind: 'paint', colour: [9, 8, 7] }, [{ x: 10.5, y: 20.5 }], 1)(pet);
  expect(
    samePixels(
      await pixelsAt(painted, 0),
      paint(cellArt(0), (x, y) => (x === 10 && y === 20 ? [9, 8, 7] : null)),
    ),
  ).toBe(true);
});

test.each([[[25]], [standardCells(4)]])('the PNG of cells %j drops back into them', async (cells) => {
  const { name, pixels } = await cellPicture(pet, cells, compositor);
  const { project } = await drop({ [name]: await encodePng(pixels) }, { open: moveToTray(cells)(pet) });
  expect(samePixels(await sheetOf(project), markedSheet(1))).toBe(true);
});

test('a project file that lacks a source, or is newer, is refused by name', async () => {
  const fileOf = async (project: object) => ({ 'pip.petsmith': await zipOf({ [PROJECT_ENTRY]: project }) });
  await expect(drop(await fileOf(pet))).rejects.toThrow(/pip\.petsmith is damaged.*spritesheet\.webp/);
  await expect(drop(await fileOf({ ...pet, version: 99 }))).rejects.toThrow(/pip\.petsmith.*newer Petsmith/);
});
