import { difference } from 'es-toolkit';
import { decodeImage, encodePng } from '../src/pixels/codecs';
import { centreOf } from '../src/pixels/geometry';
import { cellOf, colourAt, markedSheet, markOf, playedCells } from '../test/support/art';
import { MANIFEST } from '../test/support/core';
import { expect, test } from './support/fixtures';

test('the inspector shows the pet, a row or a frame', async ({ studio, page }) => {
  await studio.openOvals();
  await expect(studio.field('Name')).toBeVisible();
  await page.getByRole('button', { name: /^Working/ }).click();
  await expect(page.getByRole('region', { name: 'Takes' })).toBeVisible();
  await studio.showTab('Checks');
  await studio.clickCell(57);
  await expect(page.getByRole('heading', { name: 'Working 2' })).toBeVisible();
  await expect(studio.button('Eraser')).toBeVisible();
  await page.getByRole('navigation', { name: 'Selection' }).getByRole('button', { name: 'Pip' }).click();
  await expect(studio.field('Name')).toBeVisible();
});

test('panels resize and fold, the backdrop reaches the sheet and dialogs, and all outlive a reload', async ({
  studio,
  page,
}) => {
  await studio.openOvals();
  const before = await studio.boxOf(studio.surface());
  const edge = centreOf(await studio.boxOf(page.getByRole('separator', { name: 'Width of the inspector' })));
  await studio.drag(edge, { ...edge, x: edge.x - 100 });
  await studio.button('Fold or unfold the timeline').click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await studio.reload();
  await expect(studio.steps()).toHaveCount(0);
  const after = await studio.boxOf(studio.surface());
  expect(before.width - after.width).toBeCloseTo(100, -1);
  expect(after.height - before.height).toBeGreaterThan(60);

  const { x, y } = await studio.pointOf(0, { x: 20, y: 20 });
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  expect(colourAt(await decodeImage(new Uint8Array(shot), 'screen'), 0, 0)).toEqual([0, 0, 0, 255]);
  await studio.command('Look dial');
  await expect(page.getByRole('dialog').locator('.look canvas').first()).toHaveCSS(
    'background-color',
    'rgb(0, 0, 0)',
  );
  await page.keyboard.press('Escape');
  await studio.button('Fold or unfold the timeline').click();
  await expect(studio.steps().first()).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(studio.preview()).toBeInViewport({ ratio: 1 });
});

test('the palette knows other words for a command', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.clickCell(1);
  await studio.button('All commands').click();
  await studio.field('Search').fill('mirror');
  await expect(page.getByRole('menuitem', { name: 'Flip' })).toBeVisible();
});

test('lists select ranges, keep their keys, and focus follows a moved frame', async ({ studio, page }) => {
  await studio.openOvals();
  await page.getByRole('button', { name: /^Review/ }).click();
  await page.keyboard.press('Delete');
  for (const list of [studio.trayFrames(), studio.steps()]) {
    await list.nth(0).click();
    await list.nth(3).click({ modifiers: ['Shift'] });
    await expect(list.and(page.locator('[aria-selected=true]'))).toHaveCount(4);
  }

  const escaped: string[] = [];
  await page.exposeFunction('report', (key: string) => escaped.push(key));
  await page.evaluate(
    `addEventListener('keydown', (e) => !e.defaultPrevented && !['Alt', 'Control'].includes(e.key) && report(e.key))`,
  );
  await studio.steps().nth(0).click();
  for (const keys of ['Alt+ArrowLeft', 'Alt+ArrowRight', 'Alt+ArrowRight']) await page.keyboard.press(keys);
  await expect(studio.steps().nth(2)).toBeFocused();
  await page.keyboard.press('Control+d');
  await page.keyboard.press('Control+d');
  await expect(studio.steps().locator('small')).toHaveText(
    [172, 172, 400, 172, 172, 172].map((ms) => `${ms} ms`),
  );
  expect(escaped).toEqual([]);
});

test('the look dial takes its two clicks in either order, and Escape works after a removal', async ({
  studio,
  page,
}) => {
  await studio.openOvals();
  await page.getByRole('radio', { name: 'v2' }).click();
  await studio.button('Look 0°, empty').click();
  await studio.button('Neutral pose, filled').click();
  await studio.button('Look 90°, empty').click();
  await studio.button('Running right 3').click();
  for (const name of ['Neutral pose', 'Look 0°', 'Look 90°'])
    await expect(studio.button(`${name}, filled`)).toBeVisible();
  await studio.button('Repeat the nearest looks').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a phone opens, plays, repairs, shares and downloads', async ({ studio, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const sheet = await encodePng(markedSheet(1, difference(playedCells(1), [25])));
  await studio.drop({ 'pet.json': MANIFEST, 'spritesheet.png': sheet });
  await studio.button('Jumping').click();
  await expect(studio.preview().getByRole('img', { name: 'Jumping' })).toBeInViewport({ ratio: 1 });
  for (const name of ['Download', 'Share', 'Open'])
    await expect(studio.button(name)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await studio.button('Repair this pet').last().click();
  await studio.button('Apply').click();
  await expect(page.getByText(/frame 2 is empty/)).toHaveCount(0);
  expect(markOf(cellOf((await studio.download()).sheet, 25))).toBe(24);
  await studio.dismissNotice();
  await studio.button('Share').click();
  await studio.button('Create link').click();
  await expect(studio.field('Link')).toBeInViewport();
});
