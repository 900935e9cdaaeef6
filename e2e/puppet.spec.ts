import { encodePng } from '../src/pixels/codecs';
import { centreOf, distanceBetween } from '../src/pixels/geometry';
import { differenceBetween, samePixels, type Pixels } from '../src/pixels/pixels';
import { cellOf } from '../test/support/art';
import { CHARACTER, characterLayers, flatCharacter, POINTS } from '../test/support/character';
import { drop } from '../test/support/core';
import { patchOf } from '../test/support/creatures';
import { drawFigure, PARTS } from '../test/support/figures';
import { expect, test } from './support/fixtures';

const handIn = (sheet: Pixels, cell: number) => patchOf(cellOf(sheet, cell), PARTS.rightHand);

test('a rig is changed while the pet plays, and then one frame is posed by hand', async ({
  studio,
  page,
}) => {
  await studio.drop({ 'x.png': await encodePng(drawFigure('biped', 2)) });
  await studio.ready();
  await studio.command('Animate a still');
  const tips = page.getByRole('button', { name: 'Arm: tip' });
  await expect(tips).toHaveCount(2, { timeout: 20_000 });
  await page.getByTitle('Move pins').click();

  // Escape ends a drag, and leaves the dialog open.
  const tip = centreOf(await studio.boxOf(tips.first()));
  await studio.press(tip);
  await page.mouse.move(tip.x + 40, tip.y, { steps: 2 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(distanceBetween(centreOf(await studio.boxOf(tips.first())), tip)).toBeLessThan(2);

  // With the right arm gone, the left one waves. Undo in the dialog is the dialog's own.
  const xs = await Promise.all([0, 1].map(async (at) => (await studio.boxOf(tips.nth(at))).x));
  await tips.nth(xs[0] > xs[1] ? 0 : 1).click();
  await studio.button('Remove: Arm').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(tips).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(tips).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Running right: variant' }).selectOption({ label: 'Walk' });
  await studio.button('Apply').click();
  const { sheet } = await studio.download();
  const leftHandIn = (from: Pixels, cell: number) => patchOf(cellOf(from, cell), PARTS.leftHand);
  expect(leftHandIn(sheet, 0).y - leftHandIn(sheet, 25).y).toBeGreaterThan(25);
  expect(Math.abs(handIn(sheet, 0).y - handIn(sheet, 25).y)).toBeLessThan(12);

  await studio.reload();
  await studio.clickCell(0, { clickCount: 2 });
  await page.keyboard.press('j');
  await expect(studio.button('Change the pins')).toBeVisible({ timeout: 20_000 });
  const hand = leftHandIn(sheet, 0);
  const pin = { x: hand.x - 4, y: hand.y + 4 };
  await studio.drag(await studio.pointOf(0, pin), await studio.pointOf(0, { x: pin.x - 6, y: pin.y - 40 }));
  const posed = (await studio.download()).sheet;
  expect(hand.y - leftHandIn(posed, 0).y).toBeGreaterThan(30);
  expect(samePixels(cellOf(posed, 25), cellOf(sheet, 25))).toBe(true);
});

test('a pet that becomes v2 is offered looks', async ({ studio, page }) => {
  await studio.openOvals();
  await page.getByRole('radio', { name: 'v2' }).click();
  await studio.button('Make them by turning the head').click();
  await expect(page.getByText(/All sixteen looks were made/)).toBeVisible({ timeout: 30_000 });
  await page.keyboard.press('Escape');
  const { sheet, manifest } = await studio.download();
  expect(manifest.spriteVersionNumber).toBe(2);
  expect(differenceBetween(cellOf(sheet, 76), cellOf(sheet, 84))).toBeGreaterThan(1);
});

test('Checks offers to make up the missing rows', async ({ studio }) => {
  await studio.drop({ 'x.png': await encodePng(drawFigure('blob', 1)) });
  await studio.ready();
  await studio.showTab('Checks');
  await studio.button('Make them up from one pose').click({ timeout: 30_000 });
  expect(patchOf(cellOf((await studio.download()).sheet, 34), PARTS.body).area).toBeGreaterThan(1000);
});

test('a character is asked for what is not known, and waves the hand that is clicked', async ({
  studio,
  page,
}) => {
  await studio.drop({ 'x.png': await encodePng(flatCharacter()) });
  await studio.ready();
  await studio.button('Make up the missing actions').click();
  await studio.button('Point out a hand to wave').click({ timeout: 30_000 });
  await studio.button('Skip').click();
  await page.getByRole('button', { name: 'Mouth: middle' }).press('Delete');
  await expect(studio.button('Mouth: not found')).toBeVisible();

  const { crop } = (await drop({ 'x.png': await encodePng(flatCharacter()) })).project.cells[0].art;
  const click = async ([x, y]: readonly number[]) => {
    const box = await studio.boxOf(page.locator('.rig-canvas canvas'));
    await page.mouse.click(
      box.x + ((x - crop.x) * box.width) / crop.width,
      box.y + ((y - crop.y) * box.height) / crop.height,
    );
  };
  await studio.button('Mouth: not found').click();
  await click([crop.x + 1, crop.y + 1]);
  await expect(page.getByText('That is not on the pet.')).toBeVisible();
  await click(POINTS.mouth);
  await click(POINTS.mouth);
  await expect(page.getByText('Click the hand')).toBeVisible();
  await click(POINTS.handOnShirt);
  await expect(page.getByRole('button', { name: 'Arm: tip' })).toHaveCount(1);
  await expect(studio.button('Mouth: found')).toBeVisible();

  const lids = characterLayers().find(({ name }) => name === 'eye_close').imageData;
  await studio.drop({ 'eye_close.png': await encodePng(lids) });
  await expect(page.getByRole('combobox', { name: 'eye_close.png' }).locator(':checked')).toHaveText(
    'Closed eyes',
  );
  await studio.button('Apply').click();
  await studio.download();
  await studio.reload();
  const { sheet } = await studio.download();
  const [rest, raised] = [0, 26].map((cell) => patchOf(cellOf(sheet, cell), CHARACTER.glove));
  expect(rest.y - raised.y).toBeGreaterThan(22);
  expect([0, 2].map((cell) => patchOf(cellOf(sheet, cell), CHARACTER.lids).area > 10)).toEqual([false, true]);
});
