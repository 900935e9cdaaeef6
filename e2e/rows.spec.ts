import { range } from 'es-toolkit';
import { ACTIONS, standardCells, type Action } from '../src/atlas/actions';
import { encodePng } from '../src/pixels/codecs';
import { centreOf, contains } from '../src/pixels/geometry';
import type { Pixels } from '../src/pixels/pixels';
import { cellOf, oval } from '../test/support/art';
import { actedRowOf, actedStrip, unnamedStrips } from '../test/support/strips';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';

const rowsIn = (sheet: Pixels) => range(9).map((row) => actedRowOf(cellOf(sheet, row * 8)));

async function openActed(studio: Studio, actions: readonly Action[] = ACTIONS) {
  const files = await Promise.all(actions.map(async (action) => [`${action}.png`, await actedStrip(action)]));
  await studio.drop(Object.fromEntries(files));
  await studio.ready();
}

test('nine unnamed strips become the right pet with one drop and one dialog', async ({ studio, page }) => {
  await studio.drop(await unnamedStrips());
  await studio.button('Import').click({ timeout: 60_000 });
  await expect(page.getByText('My Pet has all nine actions.')).toBeVisible();
  expect(rowsIn((await studio.download()).sheet)).toEqual(range(9));

  const [first, last] = [await studio.pointOf(0), await studio.pointOf(71)];
  const surface = await studio.boxOf(studio.surface());
  expect([first, last].map((point) => contains(surface, point))).toEqual([true, true]);
});

test('sources are dragged to their actions, reused, mirrored and skipped', async ({ studio, page }) => {
  await studio.drop(await unnamedStrips());
  const place = (name: string) =>
    page.getByRole('list', { name: 'Actions' }).getByRole('listitem', { name, exact: true });
  const middleOf = async (card: Locator) => centreOf(await studio.boxOf(card.locator('canvas')));
  const sourceOf = (action: string) =>
    page.getByRole('list', { name: 'What you dropped' }).getByRole('listitem').filter({ hasText: action });
  await place('Idle').waitFor({ timeout: 60_000 });
  await studio.drag(await middleOf(place('Waiting')), await middleOf(place('Review')));
  await studio.drag(await middleOf(sourceOf('Waving')), await middleOf(place('Working')));
  await place('Working').getByLabel('Mirror').check();
  await sourceOf('Running left').getByRole('button').click();
  await studio.button('Import').click();
  await expect(page.getByRole('list', { name: 'Takes with no row' }).getByRole('listitem')).toHaveCount(2);
  expect(rowsIn((await studio.download()).sheet)).toEqual([0, 1, 1, 3, 4, 5, 8, 3, 6]);

  const card = page
    .getByRole('list', { name: 'Takes with no row' })
    .getByRole('listitem')
    .filter({ hasText: '8 frames' });
  await studio.drag(await middleOf(card), await studio.pointOf(18));
  await expect(card).toHaveCount(0);
  expect(rowsIn((await studio.download()).sheet)[2]).toBe(2);
});

test('one drop replaces a row, which keeps its takes', async ({ studio, page }) => {
  await openActed(studio);
  const again = { 'ChatGPT Image 10_14_22.png': await actedStrip('review', 4, { size: 0.7 }) };
  await studio.drop(again, 'dragover', await studio.pointOf(24));
  await expect(page.getByText('Drop to put it in Waving')).toBeVisible();
  await studio.dropOnRow(3, again);
  await expect(page.getByText('Waving has a new take, of 4 frames.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Tray' })).toHaveCount(0);
  expect(rowsIn((await studio.download()).sheet)[3]).toBe(8);

  await studio.button('Cuts and background').click();
  await expect(page.getByRole('option', { selected: true, name: /^Waving, take 2/ })).toBeVisible();
  await page.keyboard.press('Escape');

  await studio.drop({ 'image.png': await actedStrip('waiting', 4) }, 'paste');
  await expect(studio.button('Take 3')).toHaveAttribute('aria-pressed', 'true');
  await studio.reload();
  await studio.button('Menu of Waving').click();
  await page.getByRole('menuitem', { name: 'Compare takes' }).click();
  await studio.button('Delete Take 3').click();
  await page.getByRole('listitem', { name: 'Take 1' }).getByRole('button', { name: 'Use this take' }).click();
  await studio.button('Use frame 2 of Take 2').click();
  await page.keyboard.press('Escape');
  const { sheet } = await studio.download();
  expect(standardCells(3).map((cell) => actedRowOf(cellOf(sheet, cell)))).toEqual([3, 8, 3, 3]);
});

test('an empty row invites a drop, and a stranger asks before it replaces one', async ({ studio, page }) => {
  await openActed(studio, ['idle', 'failed']);
  await studio.choose('x.png', await actedStrip('jumping'), () =>
    page.getByRole('button', { name: /^Drop 5 frames here/ }).click(),
  );
  await expect(page.getByText('Jumping has a new take')).toBeVisible();

  await studio.drop({
    'error screenshot.png': await encodePng(oval(400, 120, { x: 0, y: 0, width: 400, height: 120 }, 10)),
  });
  await expect(page.getByRole('alertdialog')).toContainText(
    'error screenshot.png does not look like this pet.',
  );
  await studio.button('Keep it in the tray').click();
  await expect(studio.trayFrames()).toHaveCount(1);
  await expect(page.getByRole('button', { name: /^Failed An error/ })).toBeVisible();
});
