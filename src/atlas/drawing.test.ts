import { expect, test } from 'vitest';
import { cellArt, markOf } from '../../test/support/art';
import { compositor, markedPet } from '../../test/support/core';
import { areaOf, shifted } from '../pixels/geometry';
import { countFilled, crop, samePixels } from '../pixels/pixels';
import { drawSprite, FURTHEST } from './drawing';
import { changeFrames, placed } from './edits/placement';
import { CELL } from './grid';
import { parseProject } from './storedProject';

const pet = await markedPet(1);
const scaledBy = (scale: number, rotation = 0) =>
  changeFrames([1], (frame) => placed(frame, { scale, rotation, x: 96 - 50 * scale, y: 104 - 70 * scale }))(
    pet,
  );

test.each([0, 30])(
  'art at 150 times its size, turned by %i°, is drawn only round its cell',
  async (rotation) => {
    const { pixels, sprite } = await compositor.renderCell(parseProject(scaledBy(150, rotation)), 1);
    expect([markOf(pixels), countFilled(pixels)]).toEqual([1, areaOf(CELL)]);
    expect(areaOf(sprite)).toBeLessThanOrEqual(areaOf(FURTHEST));
  },
);

test.each([{}, { crisp: true }, { rotation: 25, flipped: true }, { stretch: 1.3 }])(
  'a window on %j shows what the whole does',
  (more) => {
    const placement = { x: 0.25, y: 0.5, scale: 4, flipped: false, crisp: false, ...more };
    const window = { x: 100, y: 300, width: 200, height: 200 };
    const [whole, part] = [undefined, window].map((each) => drawSprite(cellArt(9), placement, each));
    expect(
      samePixels(part.pixels, crop(whole.pixels, shifted(window, -whole.offset.x, -whole.offset.y))),
    ).toBe(true);
    expect(countFilled(part.pixels)).toBeGreaterThan(1000);
  },
);

test.each([1e6, 1e-8])('a scale of %d is damage', (scale) => {
  expect(() => parseProject(scaledBy(scale))).toThrow('cells.1.placement');
});

test.each([{ margin: 60_000 }, { crop: { x: 0, y: 0, width: 60_000, height: 60_000 } }])(
  'so is art with %j',
  (change) => {
    const spoilt = changeFrames([1], (frame) => ({ ...frame, art: { ...frame.art, ...change } }))(pet);
    expect(() => parseProject(spoilt)).toThrow('cells.1.art');
  },
);

test('art at 150 times its size is drawn only round its cell on a pixel grid too', async () => {
  const pixelGrid = { pitch: 8, palette: [[0, 0, 0]] };
  const { sprite } = await compositor.renderCell({ ...scaledBy(150), pixelGrid }, 1);
  expect(areaOf(sprite)).toBeLessThan(1.2 * areaOf(FURTHEST));
});
