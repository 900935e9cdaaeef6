import { standardCells } from '../src/atlas/actions';
import { encodeLosslessWebp, encodePng } from '../src/pixels/codecs';
import { cornersOf, distanceBetween } from '../src/pixels/geometry';
import { alphaAt, samePixels } from '../src/pixels/pixels';
import { carried } from '../src/pixels/similarity';
import { cellOf } from '../test/support/art';
import { MANIFEST } from '../test/support/core';
import { HAT_COLOUR, hatPicture, noddingPet, patchOf } from '../test/support/creatures';
import { cinderSheet, expect, test } from './support/fixtures';
import { Studio } from './support/studio';

const unfold = (studio: Studio, hasText: string) =>
  studio.page.locator('details:not([open]) > summary', { hasText }).click();
const openNodding = async (studio: Studio) => {
  const pet = noddingPet(1);
  await studio.drop({ 'pet.json': MANIFEST, 'spritesheet.webp': await encodeLosslessWebp(pet.sheet) });
  await studio.ready();
  return pet;
};

test('a swatch and an outline reach the whole pet, outlast a reload, and come off without a trace', async ({
  studio,
  page,
}) => {
  await studio.openSample();
  await unfold(studio, 'Colour');
  await page.getByRole('group', { name: 'Palette' }).getByRole('button').first().click();
  await page.getByLabel('Change to').fill('#2080e0');
  await unfold(studio, 'Finish');
  await page.getByRole('slider', { name: 'Outline' }).fill('12');
  await expect(page.getByText(/The pet is drawn at \d+%/)).toBeVisible();
  await studio.reload();
  const { sheet } = await studio.download();
  for (const colour of [
    [32, 128, 224],
    [255, 255, 255],
  ])
    expect(patchOf(cellOf(sheet, 66), colour, 20).area).toBeGreaterThan(1000);

  for (const part of ['Colour', 'Finish']) await unfold(studio, part);
  await studio.button('Reset colour').click();
  await studio.button('Reset outline and edge').click();
  expect(samePixels((await studio.download()).sheet, await cinderSheet())).toBe(true);
});

test('a picture dropped on a row is worn, placed once, and taken off by one undo for each step', async ({
  studio,
  page,
}) => {
  await openNodding(studio);
  const { sheet: plain } = await studio.download();
  await studio.dropOnRow(3, { 'IMG_7.png': await encodePng(hatPicture()) });
  await studio.button('Wear it').click();
  await expect(page.getByText(/No frame is in doubt|Tracking is unsure/)).toBeVisible({ timeout: 60_000 });
  const hatIn = async (cell: number) => patchOf(cellOf((await studio.download()).sheet, cell), HAT_COLOUR);
  const [first, before] = [await hatIn(0), await hatIn(57)];
  await studio.drag(await studio.pointOf(0, first), await studio.pointOf(0, { ...first, x: first.x + 8 }));
  expect((await hatIn(57)).x - before.x).toBeGreaterThan(5);

  await page.getByRole('checkbox', { name: 'Working' }).uncheck();
  expect((await hatIn(57)).area).toBe(0);
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  expect(samePixels((await studio.download()).sheet, plain)).toBe(true);
});

test('with “This frame” chosen, a hat is moved and taken off in that frame alone', async ({
  studio,
  page,
}) => {
  await openNodding(studio);
  await studio.dropOnRow(3, { 'hat.png': await encodePng(hatPicture()) });
  await studio.button('Wear it').click();
  await expect(page.getByText(/No frame is in doubt|Tracking is unsure/)).toBeVisible({ timeout: 60_000 });
  const hats = async () => {
    const { sheet } = await studio.download();
    return standardCells(0).map((cell) => patchOf(cellOf(sheet, cell), HAT_COLOUR));
  };
  const [first, ...others] = await hats();
  await page.getByRole('radio', { name: 'This frame' }).click();
  await studio.surface().press('Shift+ArrowRight');
  const [moved, ...unmoved] = await hats();
  expect([moved.x - first.x > 3, unmoved]).toEqual([true, others]);
  await expect(studio.button('Carry to other frames')).toBeVisible();

  await studio.surface().press('Delete');
  expect((await hats()).map(({ area }) => area > 0)).toEqual([false, true, true, true, true, true]);
});

test('a part is lassoed, copied to another frame and deleted; a fill is repeated along its row', async ({
  studio,
  page,
}) => {
  const { heads, radius } = await openNodding(studio);
  const eyeIn = (cell: number) => carried(heads.get(cell), { x: 0.5 * radius, y: -0.1 * radius });
  await studio.clickCell(0);
  await studio.button('Fill').click();
  await page.getByLabel('Colour', { exact: true }).fill('#00dc5a');
  await studio.clickCell(0, { within: eyeIn(0) });
  await studio.button('Repeat in this row').click();
  await studio.button('Repeat on 4 frames').click({ timeout: 60_000 });

  await studio.button('Lasso').click();
  const [a, b, c, d] = await Promise.all(
    cornersOf({ x: 125, y: 110, width: 35, height: 40 }).map((corner) => studio.pointOf(0, corner)),
  );
  await studio.press(a);
  for (const { x, y } of [b, d, c]) await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
  await expect(studio.button('Deselect')).toBeVisible();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Delete');
  await page.keyboard.press('PageDown');
  await studio.drop({}, 'paste');
  await expect(studio.button('Deselect')).toBeVisible();
  await studio.drag(await studio.pointOf(1, { x: 143, y: 128 }), await studio.pointOf(1, { x: 33, y: 38 }));

  const { sheet } = await studio.download();
  expect(distanceBetween(patchOf(cellOf(sheet, 4), [0, 220, 90]), eyeIn(4))).toBeLessThan(2);
  expect([
    alphaAt(cellOf(sheet, 0), { x: 145, y: 126 }),
    alphaAt(cellOf(sheet, 1), { x: 35, y: 36 }),
  ]).toEqual([0, 255]);
});
