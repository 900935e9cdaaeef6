import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, markedPet, marksOf, sheetOf } from '../../../test/support/core';
import { present } from '../../helpers/lists';
import { bottomOf } from '../../pixels/geometry';
import { mirror, samePixels } from '../../pixels/pixels';
import { frameKey, inOrder, type Project } from '../project';
import { copyCell, moveCells, moveToTray, setLayout } from './cells';
import { flipFrames, moveFrames, scaleFrames } from './placement';
import { snapToBaseline } from './snapping';

const pet = await markedPet(2);
const held = (project: Project) =>
  new Set(present([...project.cells, ...project.tray, project.parkedNeutral]).map(frameKey));

describe('cells', () => {
  test('no run of moves, copies and layout switches loses a frame', () => {
    const cell = fc.integer({ min: 0, max: 87 });
    const edit = fc.oneof(
      fc.tuple(cell, cell).map(([a, b]) => moveCells([a], [b])),
      fc.tuple(cell, cell).map(([a, b]) => copyCell(a, b)),
      fc.array(cell).map(moveToTray),
      fc.constantFrom(setLayout(1), setLayout(2)),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
        expect(held(inOrder(...edits)(pet))).toEqual(held(pet));
      }),
    );
  });

  test('frames moved along a row push the one in the way into the gap', async () => {
    expect((await marksOf(moveCells([8, 9], [9, 10])(pet))).slice(8, 12)).toEqual([10, 8, 9, 11]);
  });

  test('v1 clears the neutral cell, and v2 brings it and the looks back', async () => {
    const v1 = setLayout(1)(pet);
    expect(await marksOf(v1)).toHaveLength(72);
    expect((await marksOf(v1))[6]).toBeNull();
    expect(setLayout(2)(v1)).toEqual(pet);
  });
});

describe('placement', () => {
  test('art pushed out of its cell, shrunk and flipped comes back pixel for pixel', async () => {
    const away = inOrder(moveFrames([0], 150, -90), scaleFrames([0], 0.25), flipFrames([0]));
    const back = inOrder(flipFrames([0]), scaleFrames([0], 4), moveFrames([0], -150, 90));
    expect(samePixels(await sheetOf(away(pet)), await sheetOf(pet))).toBe(false);
    expect(samePixels(await sheetOf(back(away(pet))), await sheetOf(pet))).toBe(true);
  });

  test('a flip mirrors the whole cell', async () => {
    const shifted = moveFrames([0], 17, 0)(pet);
    const [[before], [after]] = [await cellsOf(shifted), await cellsOf(flipFrames([0])(shifted))];
    expect(before && after && samePixels(after.pixels, mirror(before.pixels))).toBe(true);
  });

  test('snapping stands the art on the baseline', async () => {
    const lifted = moveFrames([3], 0, -23)(pet);
    const box = (await cellsOf(snapToBaseline([3], await cellsOf(lifted))(lifted)))[3]?.box;
    expect(box && bottomOf(box)).toBe(200);
  });

  test('an edit renders only the cells that it changed', async () => {
    const [before, after] = [await cellsOf(pet), await cellsOf(moveFrames([9], 1, 0)(pet))];
    expect(after.flatMap((cell, at) => (cell === before[at] ? [] : [at]))).toEqual([9]);
  });
});
