import { expect, test } from 'vitest';
import { colourAt, playedCells } from '../../test/support/art';
import { cellsOf, context, drop, inputsOf } from '../../test/support/core';
import { deltaE, drawLimb } from '../../test/support/creatures';
import { CELL, cellRect, sheetSize } from '../atlas/grid';
import { addSideView, brushMask, turnedCellOf } from '../atlas/style/dressing';
import { swapColour, WHOLE_PET } from '../atlas/style/edits';
import { addLayer, removeLayer } from '../atlas/style/layers';
import { readThing } from '../core/restyle';
import { encodeLosslessWebp, encodePng } from '../pixels/codecs';
import { createPixels, paste } from '../pixels/pixels';
import { shiftBy } from '../pixels/similarity';
import { withStyleSettled } from './settleStyle';
import { markRegion } from './trackRegions';

const [WHITE, FUR, RED] = [
  [250, 250, 250],
  [120, 80, 40],
  [220, 40, 40],
] as const;
const eyeIn = (cell: number) => ({ x: 84 + (cell % 5), y: 80 });
const coatIn = (cell: number) => ({ x: 96 + (cell % 5), y: 160 });

/** Its coat and the whites of its eyes are one colour, and it sways. */
async function coatedPet() {
  const sheet = createPixels(sheetSize(1).width, sheetSize(1).height);
  for (const cell of playedCells(1)) {
    const [art, eye, coat] = [createPixels(CELL.width, CELL.height), eyeIn(cell), coatIn(cell)];
    drawLimb(art, FUR, 42, { x: coat.x, y: 90 }, coat);
    drawLimb(art, WHITE, 26, coat, coat);
    for (const at of [eye, { ...eye, x: eye.x + 26 }]) drawLimb(art, WHITE, 7, at, at);
    paste(sheet, art, cellRect(cell).x, cellRect(cell).y);
  }
  return (await drop({ 'spritesheet.webp': await encodeLosslessWebp(sheet) })).project;
}

const pet = await coatedPet();
const click = (cell, adds, teaches) => ({ path: [coatIn(cell)], radius: 4, adds, teaches });
const colourIn = async (project, cell, { x, y }) =>
  colourAt((await cellsOf(project))[cell].pixels, x, y).slice(0, 3);

test('a recoloured part is followed through the frames, and its colour elsewhere is left alone', async () => {
  const swap = { from: WHITE, to: RED, region: 1 };
  const coated = await withStyleSettled(
    await markRegion(swapColour(WHOLE_PET, swap)(pet), swap, 0, click(0, true, true), context),
    context,
  );
  for (const cell of playedCells(1)) {
    expect(deltaE(await colourIn(coated, cell, coatIn(cell)), RED)).toBeLessThan(3);
    expect(await colourIn(coated, cell, eyeIn(cell))).toEqual(WHITE);
  }
  const without = async (teaches) =>
    withStyleSettled(await markRegion(coated, swap, 0, click(0, false, teaches), context), context);
  expect(await colourIn(await without(true), 9, coatIn(9))).toEqual(WHITE);
  const corrected = await without(false);
  expect([await colourIn(corrected, 0, coatIn(0)), await colourIn(corrected, 9, coatIn(9))]).toEqual([
    WHITE,
    await colourIn(coated, 9, coatIn(9)),
  ]);
});

const thingOfColour = async (colour) => {
  const art = createPixels(80, 80);
  drawLimb(art, colour, 36, { x: 40, y: 40 }, { x: 40, y: 40 });
  return readThing(inputsOf({ 'thing.png': await encodePng(art) })[0], context);
};
const bare = await context.compositor.renderBare(pet);
const badged = await withStyleSettled(
  addLayer(await thingOfColour(RED), 0, bare[0], { ...shiftBy({ x: 96, y: 120 }), scale: 0.5 })(pet),
  context,
);

test('the pet passes in front of a masked part, in every frame or in one', async () => {
  const masking = (isHere) => brushMask(1, 0, [{ x: 86, y: 120 }], { size: 14, masks: true, isHere })(badged);
  const seen = (project, cell) =>
    Promise.all([86, 106].map((x) => colourIn(project, cell, { x: x + cell, y: 120 })));
  expect([await seen(masking(false), 2), await seen(masking(true), 0), await seen(masking(true), 2)]).toEqual(
    [
      [FUR, RED],
      [FUR, RED],
      [RED, RED],
    ],
  );
});

test('a side view takes a thing’s place in the runs, and goes with it', async () => {
  const [green, run] = [[40, 200, 60], turnedCellOf(badged, 1)];
  const turned = await withStyleSettled(
    addSideView(1, await thingOfColour(green), run, bare[run])(badged),
    context,
  );
  expect(await Promise.all([0, 9, 17, 25].map((cell) => colourIn(turned, cell, { x: 98, y: 120 })))).toEqual([
    RED,
    green,
    green,
    RED,
  ]);
  expect(removeLayer(1)(turned).layers).toBeUndefined();
});
