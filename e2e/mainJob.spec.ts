import { range } from 'es-toolkit';
import { standardCells } from '../src/atlas/actions';
import { encodePng } from '../src/pixels/codecs';
import { centreOf } from '../src/pixels/geometry';
import { boundsOf, mirror, samePixels } from '../src/pixels/pixels';
import { cellArt, cellOf, markedSheet, markOf, STANDING } from '../test/support/art';
import { MANIFEST, sheetFile } from '../test/support/core';
import { zipOf } from '../test/support/files';
import { CINDER, cinderSheet, expect, test } from './support/fixtures';

test('drop, move a frame, change the fps, reload, download', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.drag(await studio.pointOf(25), await studio.pointOf(25, { x: 96 + 20, y: 104 - 30 }));
  await studio.type('fps', '12');
  await studio.inspectPet();
  await studio.field('Name').fill('<b>小皮</b>');
  await studio.reload();

  const { fileName, names, manifest, sheet } = await studio.download();
  expect([fileName, names]).toEqual(['pip.zip', ['pet.json', 'spritesheet.webp']]);
  expect(manifest).toEqual({
    ...MANIFEST,
    displayName: '<b>小皮</b>',
    animations: { waving: { frames: [24, 25, 26, 27], fps: 12 } },
  });
  expect(samePixels(cellOf(sheet, 25), cellArt(25, { ...STANDING, x: 66, y: 30 }))).toBe(true);
  const original = markedSheet(1);
  expect(range(72).filter((cell) => !samePixels(cellOf(sheet, cell), cellOf(original, cell)))).toEqual([25]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>小皮</b>');
  await page.getByRole('radio', { name: 'Windows' }).click();
  await expect(page.getByText('%USERPROFILE%\\.codex\\pets\\pip\\')).toBeVisible();
});

test('frames swap, nudge, flip, scale and snap; Escape and undo take them back', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.drag(await studio.pointOf(0), await studio.pointOf(9));
  await studio.clickCell(1);
  for (const key of ['ArrowRight', 'Shift+ArrowUp']) await page.keyboard.press(key);
  await studio.clickCell(2);
  await page.keyboard.press('Shift+H');
  await studio.clickCell(3);
  await studio.type('Scale', '50');
  await studio.inspectPet();
  await studio.type('Baseline', '180');
  await studio.clickCell(4);
  await studio.button('Stand on the baseline').click();
  await studio.press(await studio.pointOf(5));
  await page.mouse.move((await studio.pointOf(5)).x + 20, (await studio.pointOf(5)).y);
  await page.keyboard.press('Escape');
  await page.mouse.up();

  const { sheet } = await studio.download();
  expect([markOf(cellOf(sheet, 0)), markOf(cellOf(sheet, 9))]).toEqual([9, 0]);
  expect(boundsOf(cellOf(sheet, 1))).toEqual({ ...STANDING, x: 47, y: 55 });
  expect(samePixels(cellOf(sheet, 2), mirror(cellArt(2)))).toBe(true);
  expect(boundsOf(cellOf(sheet, 3), 16)).toEqual({ x: 71, y: 130, width: 50, height: 70 });
  expect(boundsOf(cellOf(sheet, 4))).toEqual({ ...STANDING, y: 40 });
  expect(boundsOf(cellOf(sheet, 5))).toEqual(STANDING);

  for (let step = 0; step < 7; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(samePixels((await studio.download()).sheet, markedSheet(1))).toBe(true);
});

test('the baseline can be dragged, and the sheet zoomed and panned', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.button('Fit width').click();
  await studio.drag(await studio.pointOf(0, { x: 12, y: 200 }), await studio.pointOf(0, { x: 12, y: 170 }));
  await expect(studio.field('Baseline')).toHaveValue('170');
  const before = await studio.pointOf(32);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await studio.pointOf(32)).y).toBeCloseTo(before.y - 200);
  await page.keyboard.press('ControlOrMeta+0');
  await expect(page.locator('.zoom-level')).toHaveText('100%');
});

test('a pasted picture waits in the tray, and drags into a cell', async ({ studio }) => {
  await studio.openOvals();
  await studio.drop({ 'image.png': await encodePng(cellArt(222)) }, 'paste');
  await studio.button("Use it as the pet's art").click();
  await expect(studio.trayFrames()).toHaveCount(1);
  const box = (await studio.trayFrames().first().boundingBox()) ?? { x: 0, y: 0 };
  await studio.drag({ x: box.x + 30, y: box.y + 30 }, await studio.pointOf(10));
  await expect(studio.trayFrames()).toHaveText(['Running right 3']);
  expect(markOf(cellOf((await studio.download()).sheet, 10))).toBe(222);
});

test('the frame list is edited while the preview plays', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.showAction('Waving');
  const marksPlayed = async () => {
    const { manifest, sheet } = await studio.download();
    const markIn = (cell: number) => markOf(cellOf(sheet, cell));
    return [standardCells(3).map(markIn), manifest.animations?.waving.frames.map(markIn)];
  };
  const third = await studio.boxOf(studio.steps().nth(2));
  await studio.drag(centreOf(await studio.boxOf(studio.steps().first())), {
    ...centreOf(third),
    x: third.x + 0.8 * third.width,
  });
  expect(await marksPlayed()).toEqual([
    [25, 26, 24, 27],
    [25, 26, 24, 27],
  ]);
  await studio.steps().nth(3).click();
  await studio.button('Remove from the list').click();
  await studio.button('More commands').click();
  await page.getByRole('menuitem', { name: 'Ping-pong' }).click();
  expect(await marksPlayed()).toEqual([
    [25, 26, 24, 26],
    [25, 26, 24, 26],
  ]);
  for (const cell of ['24', '27']) await page.waitForSelector(`[data-cell="${cell}"]`);
  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  expect(await marksPlayed()).toEqual([[24, 25, 26, 27], undefined]);
});

test('a finding selects its cells, and Download offers to fix it', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.clickCell(25);
  await page.keyboard.press('Delete');
  await studio.clickCell(0);
  await studio.showTab('Checks');
  await page.getByRole('button', { name: /Waving: frame 2 is empty/ }).click();
  await expect(studio.selection()).toHaveAttribute('data-selected-cells', '25');
  await expect(page.getByRole('list', { name: 'Producer checklist' }).getByRole('listitem')).toHaveCount(6);

  await studio.button('Download').click();
  expect(markOf(cellOf((await studio.download('Download anyway')).sheet, 25))).toBeNull();
  await studio.button('Download').click();
  expect(markOf(cellOf((await studio.download('Fix and download')).sheet, 25))).toBe(24);
});

test('looks outlive a switch to v1 and a reload', async ({ studio, page }) => {
  await studio.openSample();
  await page.getByRole('radio', { name: 'v1' }).click();
  await studio.reload();
  expect((await studio.download()).sheet.height).toBe(1872);
  await page.getByRole('radio', { name: 'v2' }).click();
  expect(samePixels((await studio.download()).sheet, await cinderSheet())).toBe(true);
});

test('a bad file is named and changes nothing; of several pets, the artist picks', async ({
  studio,
  page,
}) => {
  await studio.openOvals();
  await studio.drop({
    'idle-1.png': await encodePng(cellArt(1)),
    'cut.webp': CINDER['spritesheet.webp'].subarray(0, 999),
  });
  await expect(page.getByRole('alert')).toContainText('cut.webp is truncated');
  expect(samePixels((await studio.download()).sheet, markedSheet(1))).toBe(true);

  const buffer = Buffer.from(
    await zipOf({ 'one/a.webp': await sheetFile(1), 'two.zip': await zipOf(CINDER) }),
  );
  await page
    .getByLabel('Import files')
    .setInputFiles({ name: 'pets.zip', mimeType: 'application/zip', buffer });
  await page.getByRole('dialog', { name: 'Which pet?' }).getByRole('option', { name: /two/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cinder');
});

test('a dropped pet plays while its exact pixels are still being decoded', async ({ studio, page }) => {
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value !== 'readSheet') post.call(this, message, ...rest);
    };
  }`);
  await studio.drop(CINDER);
  const shown = () =>
    studio
      .preview()
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  const seen = new Set();
  // Blank at first, and then one frame after another.
  await expect.poll(async () => seen.add(await shown()).size, { intervals: [100] }).toBeGreaterThan(2);
  await expect(studio.surface()).toHaveCount(0);
});
