import { encodePng } from '../src/pixels/codecs';
import { bottomOf, centreYOf, rightOf } from '../src/pixels/geometry';
import { boundsOf, samePixels, type Pixels } from '../src/pixels/pixels';
import { cellOf, markedSheet } from '../test/support/art';
import { inLine, strip, stripSet } from '../test/support/strips';
import { expect, test } from './support/fixtures';

test('the first strip plays while the rest are read', async ({ studio, page }) => {
  const firstStrip = page.getByRole('img', { name: 'The first strip, cut out' });
  const letThrough = await studio.holdBack('review.png');
  await studio.drop(await stripSet());
  await expect(firstStrip).toBeVisible();
  await expect(studio.surface()).toHaveCount(0);

  await letThrough();
  await studio.ready();
  await expect(firstStrip).toHaveCount(0);
});

test('strips become a pet, and their cuts can be changed after a reload', async ({ studio, page }) => {
  await studio.drop(await stripSet());
  await studio.ready();
  await studio.expectNote('Running right mirrored');
  const before = (await studio.download()).sheet;
  await studio.reload();

  await studio.clickCell(24);
  await studio.button('Cuts and background').click();
  const cuts = page.getByRole('button', { name: /^Cut \d/ });
  await expect(cuts).toHaveCount(4);
  await cuts.nth(0).click();
  await cuts.nth(1).click({ modifiers: ['Shift'] });
  await studio.button('Merge').click();
  await expect(cuts).toHaveCount(3);
  const merged = await studio.boxOf(cuts.first());
  await studio.button('Remove').click();
  // Round the second pose, the one with its arm out, and then drag the last cut's edge over its arm.
  await studio.drag(
    { x: merged.x + merged.width / 2.5, y: merged.y - 12 },
    { x: rightOf(merged) + 8, y: bottomOf(merged) + 8 },
  );
  const last = await studio.boxOf(cuts.last());
  await studio.drag(
    { x: rightOf(last), y: centreYOf(last) },
    { x: last.x + 0.63 * last.width, y: centreYOf(last) },
  );
  await studio.button('Apply').click();
  await studio.expectNote('Waving has 3 frames for 4 cells');

  const { sheet } = await studio.download();
  const hasArm = (from: Pixels, cell: number) => (boundsOf(cellOf(from, cell), 16)?.width ?? 0) > 125;
  expect([24, 25, 26, 27].map((cell) => hasArm(before, cell))).toEqual([false, true, false, true]);
  expect([24, 25, 26, 27].map((cell) => hasArm(sheet, cell))).toEqual([true, true, false, false]);
  expect(samePixels(cellOf(sheet, 0), cellOf(before, 0))).toBe(true);
});

test('a colour that the key took is brought back by protecting it', async ({ studio, page }) => {
  await studio.drop({
    'idle.png': await encodePng(strip(inLine(6, 150, () => ({ patch: [22, 228, 30] })))),
  });
  await studio.ready();
  const chest = () =>
    studio
      .preview()
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')?.getImageData(96, 130, 1, 1).data[3]);
  await expect.poll(chest).toBe(0);
  await (await studio.details()).getByRole('button', { name: 'Cuts and background' }).click();
  await studio.button('Protect a colour').click();
  const picture = page.locator('.cuts-stage canvas');
  await expect(page.locator('.cuts-stage')).toHaveAttribute('aria-busy', 'false');
  const { width } = await studio.boxOf(picture);
  await picture.click({ position: { x: (100 * width) / 990, y: (190 * width) / 990 } });
  await studio.button('Apply').click();
  await expect.poll(chest).toBe(255);
});

test('Make steady puts a finished pet back on its feet', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.clickCell(2);
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await studio.button('Make steady').click();
  await expect(studio.field('X')).toHaveValue('0');
  expect(samePixels((await studio.download()).sheet, markedSheet(1))).toBe(true);
});
