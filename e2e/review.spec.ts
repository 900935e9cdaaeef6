import type { Browser, BrowserContextOptions } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bottomOf, distanceBetween } from '../src/pixels/geometry';
import type { Point } from '../src/pixels/pixels';
import { scratchFolder } from '../test/support/cli';
import { expect, test } from './support/fixtures';
import { Studio } from './support/studio';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const MARKUP = '<img src=x onerror=alert(1)> [end 1]';

async function savePage(studio: Studio) {
  const { fileName, bytes } = await studio.saved(() => studio.button('Save review page').click());
  await studio.page.keyboard.press('Escape');
  return { bytes, address: pathToFileURL(join(scratchFolder({ [fileName]: bytes }), fileName)).href };
}

async function onPhone(browser: Browser, address: string, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext({ ...PHONE, ...options })).newPage();
  await page.goto(address);
  return new Studio(page);
}

async function leaveNote(friend: Studio, action: string, frame: number, position: Point, text: string) {
  const pet = friend.preview().getByRole('img', { name: action, exact: true });
  await friend.button(action).tap();
  await expect(pet).toBeInViewport({ ratio: 1 });
  await friend.button('Pause').tap();
  while (!(await friend.page.getByText(new RegExp(`^${frame} / `)).isVisible()))
    await friend.button('Next frame').tap();
  await pet.tap({ position });
  await friend.field('Note').fill(text);
}

test('a friend opens the file with no network, and their two notes land on the right frames', async ({
  studio,
  page,
  browser,
}) => {
  await studio.openOvals(2);
  const zip = (await studio.download()).bytes;
  await studio.button('Share').click();
  const first = await savePage(studio);

  const friend = await onPhone(browser, first.address, { offline: true });
  await leaveNote(friend, 'Waving', 3, { x: 150, y: 40 }, MARKUP);
  const secondTab = new Studio(await friend.page.context().newPage());
  await secondTab.page.goto(first.address);
  await leaveNote(secondTab, 'Review', 5, { x: 30, y: 190 }, '脚 slides');
  await expect(friend.page.getByRole('listitem')).toHaveCount(2);
  await friend.page.reload();
  await friend.field('Your name, if you like').fill('Ada');
  expect((await friend.download('Download zip')).bytes.equals(zip)).toBe(true);
  const notes = await friend.saved(() => friend.button('Save as a file').tap());

  await studio.drop({ attachment: notes.bytes });
  const items = page.getByRole('list', { name: 'Notes' }).getByRole('listitem');
  await expect(items).toHaveText([`1. Waving 3 · Ada${MARKUP}`, '2. Review 5 · Ada脚 slides']);
  await expect(studio.preview().getByRole('img')).toHaveAttribute('data-cell', '26');
  for (const [name, cell, spot] of [
    ['Note 1', 26, { x: 150, y: 40 }],
    ['Note 2', 68, { x: 30, y: 190 }],
  ] as const) {
    const pin = await studio.boxOf(studio.button(name));
    expect(distanceBetween({ x: pin.x, y: bottomOf(pin) }, await studio.pointOf(cell, spot))).toBeLessThan(2);
  }

  await studio.surface().press('Shift+ArrowUp');
  await expect(items.filter({ hasText: 'has changed' })).toHaveText([/Waving 3/]);
  await page.getByRole('checkbox', { name: 'Note 1 is done' }).check();
  await studio.reload();
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByRole('checkbox', { name: 'Note 1 is done' })).toBeChecked();

  await studio.button('Share').click();
  await expect(page.getByRole('checkbox', { name: 'Show before and after' })).not.toBeChecked();
  await page.keyboard.press('Escape');
  await studio.button('Share the new version').click();
  await expect(page.getByRole('checkbox', { name: 'Show before and after' })).toBeChecked();
  await friend.page.goto((await savePage(studio)).address);
  await friend.button('Waving').tap();
  await expect(friend.preview().getByRole('img', { name: 'Before: Waving' })).toBeInViewport({ ratio: 1 });

  await studio.drop({ 'review.html': first.bytes });
  await expect(page.getByRole('tab', { name: 'Notes' })).toBeHidden();
  expect((await studio.download()).bytes.equals(zip)).toBe(true);

  await friend.page.setContent(first.bytes.subarray(0, 5000).toString());
  expect(await friend.page.evaluate(() => getComputedStyle(document.body, '::before').content)).toContain(
    'cut short',
  );

  const preview = await onPhone(browser, first.address, { offline: true, javaScriptEnabled: false });
  const tiles = preview.preview().getByRole('img');
  await expect(tiles).toHaveCount(10);
  for (const tile of await tiles.all()) {
    const still = await tile.screenshot();
    await expect.poll(async () => (await tile.screenshot()).equals(still), { intervals: [130] }).toBe(false);
  }
});

test('notes from either kind of link are pasted back, and know their frame', async ({
  studio,
  page,
  browser,
}) => {
  await studio.openOvals();
  for (const [at, kind] of ['Short', 'Self-contained'].entries()) {
    await studio.button('Share').click();
    await page.getByRole('radio', { name: kind }).click();
    await studio.button('Create link').click();
    const friend = await onPhone(browser, await studio.field('Link').inputValue());
    await leaveNote(friend, 'Jumping', at + 1, { x: 96, y: 100 }, kind);
    await expect(friend.field('Notes as text')).toHaveValue(/= (\d+\/){3}\w+ #/);

    await page.getByRole('dialog').getByRole('button', { name: 'Add notes…' }).click();
    await studio.field('Their message').fill(await friend.field('Notes as text').inputValue());
    await studio.button('Add notes').click();
  }
  await expect(page.getByRole('list', { name: 'Notes' }).getByRole('listitem')).toHaveText([
    '1. Jumping 1 Short',
    '2. Jumping 2 Self-contained',
  ]);
});
