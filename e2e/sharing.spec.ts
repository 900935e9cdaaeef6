import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Route } from '@playwright/test';
import { sum } from 'es-toolkit';
import { samePixels } from '../src/pixels/pixels';
import { newId } from '../src/server/shares/record';
import { formatLink, parseFragment } from '../src/share/link';
import { markedSheet } from '../test/support/art';
import type { Served } from '../test/support/cli';
import { MANIFEST, sheetFile } from '../test/support/core';
import { cinderSheet, expect, test } from './support/fixtures';
import { startStaticHost } from './support/staticHost';
import { Studio } from './support/studio';

let host: Served;
test.beforeAll(async () => void (host = await startStaticHost()));
test.afterAll(() => host.stop());

async function makeLink(studio: Studio, { kind = '', hostedAt = '' } = {}): Promise<string> {
  if (!(await studio.page.getByRole('dialog').isVisible())) await studio.button('Share').click();
  if (kind) await studio.page.getByRole('radio', { name: kind }).click();
  if (hostedAt) await studio.field('Address of the pet').fill(hostedAt);
  await studio.button('Create link').click();
  return studio.field('Link').inputValue();
}

/** On a phone, in a profile that has never seen the studio. */
async function visit(browser: Browser, link: string): Promise<Studio> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(link);
  return new Studio(page);
}

async function expectMoving(viewer: Studio): Promise<void> {
  const pet = viewer.preview().getByRole('img');
  const first = await pet.screenshot();
  await expect.poll(async () => (await pet.screenshot()).equals(first)).toBe(false);
}

test('a short link shows the pet, gives the same zip, and can be revoked', async ({
  studio,
  page,
  browser,
  address,
}) => {
  await studio.openSample();
  await studio.inspectPet();
  await studio.field('Name').fill('<img src=x onerror=alert(1)>');
  const { bytes } = await studio.download();
  const link = await makeLink(studio);
  expect(link.length - address.length).toBeLessThan(120);
  await expect(page.getByText('won’t reach a friend')).toBeVisible();
  await expect(page.getByText(/^Expires on/)).toBeVisible();

  const viewer = await visit(browser, link);
  await expect(viewer.page.getByRole('heading', { level: 1 })).toHaveText('<img src=x onerror=alert(1)>');
  await expectMoving(viewer);
  const scripts = await viewer.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const sizes = scripts
    .filter((name) => name.endsWith('.js'))
    .map((name) => gzipSync(readFileSync(join('dist/studio', new URL(name).pathname))).length);
  expect(sum(sizes)).toBeGreaterThan(0);
  expect(sum(sizes)).toBeLessThanOrEqual(120_000);
  await viewer.page.mouse.move(389, ((await viewer.preview().getByRole('img').boundingBox())?.y ?? 0) + 104);
  await expect(viewer.preview().getByRole('img')).toHaveAttribute('data-cell', '76');
  expect((await viewer.download('Download zip')).bytes.equals(bytes)).toBe(true);

  await studio.button('Revoke').click();
  await expect(page.getByText('The link is revoked.')).toBeVisible();
  await viewer.page.reload();
  await expect(viewer.page.getByRole('alert')).toContainText('has revoked this link');
});

test('each kind of dead link says why', async ({ studio, browser }) => {
  await studio.openSample();
  const link = await makeLink(studio);
  const [id, key] = parseFragment(new URL(link).hash).payload.split('.');
  const withPayload = (payload: string) => formatLink(link, { kind: 'short', payload });
  for (const [dead, message] of [
    [link.slice(0, -9), 'its end was cut off'],
    [withPayload(`${id}.${'A'.repeat(key.length)}`), 'has been altered'],
    [withPayload(`${newId(Date.now() - 1e7)}.${key}`), 'expired on'],
    [link.replace('#v=1', '#v=2'), 'newer Petsmith'],
  ]) {
    await expect((await visit(browser, dead)).page.getByRole('alert')).toContainText(message);
  }
});

test('a link opens on one frame, and Open in studio keeps the visitor’s own pet', async ({
  studio,
  page,
}) => {
  await studio.openSample();
  await studio.button('Share').click();
  await page.getByRole('combobox', { name: 'Opens on' }).selectOption('Jumping');
  await page.getByRole('combobox', { name: 'Frame' }).selectOption({ label: '3' });
  const link = await makeLink(studio);
  await page.keyboard.press('Escape');
  await studio.drop({ 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pip');
  await studio.reload();

  await page.goto(link);
  await expect(studio.preview().getByRole('img')).toHaveAttribute('data-cell', '34');
  await page.getByRole('link', { name: 'Open in studio' }).click();
  await studio.ready();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cinder');
  await studio.openPet('Pip');
  expect(samePixels((await studio.download()).sheet, markedSheet(1))).toBe(true);
});

test('the static build, under a sub-path, makes self-contained and hosted links', async ({
  studio,
  page,
  browser,
}) => {
  await page.goto(`${host.address}tools/petsmith/`);
  await studio.openSample();
  const contained = await makeLink(studio);
  await expect(page.getByText('chat apps may cut it')).toBeVisible();
  expect(contained.length).toBeLessThan(200_000);
  const viewer = await visit(browser, contained);
  await expect(viewer.page.getByText('This is a reduced copy')).toBeVisible();
  await expectMoving(viewer);
  expect((await viewer.download('Download zip')).sheet.height).toBe(2288);

  await expectMoving(
    await visit(
      browser,
      await makeLink(studio, { kind: 'From a web address', hostedAt: `${host.address}open/pet.json` }),
    ),
  );
});

test('an address can be imported, and a CORS refusal is explained', async ({ studio, page }) => {
  for (const folder of ['closed', 'open']) {
    await studio.button('An address').click();
    await studio.type('Address of the pet', `${host.address}${folder}/pet.json`);
    if (folder === 'closed') await expect(page.getByRole('alert')).toContainText('(CORS)');
  }
  await studio.ready();
  expect(samePixels((await studio.download()).sheet, await cinderSheet())).toBe(true);
});

test('a link that is still being made is not shown under another kind', async ({ studio, page }) => {
  await studio.openOvals();
  const upload = page.waitForRequest((request) => request.method() === 'POST');
  await page.route('**/api/shares', (route) =>
    route.request().method() === 'POST' ? undefined : route.continue(),
  );
  await studio.button('Share').click();
  await studio.button('Create link').click();
  const failed = page.waitForEvent('requestfailed');
  await upload;
  await page.getByRole('radio', { name: 'Self-contained' }).click();
  await failed;
  await expect(studio.field('Link')).toBeHidden();
  expect(await makeLink(studio)).toContain('&c=');
});

test('a press on Create link outlasts the server’s answer', async ({ studio, page }) => {
  await studio.openSample();
  const lookup = new Promise<Route>((resolve) => void page.route('**/api/shares', resolve, { times: 1 }));
  await studio.button('Share').click();
  await studio.button('Create link').hover();
  await page.mouse.down();
  await (await lookup).continue();
  await expect(page.getByText('encrypted here and then uploaded')).toBeVisible();
  await page.mouse.up();
  await expect(studio.field('Link')).toBeVisible({ timeout: 60_000 });
});

test('a link waits for the import that is under way', async ({ studio, browser }) => {
  await studio.openOvals();
  const letThrough = await studio.holdBack('pet.json');
  await studio.drop({ 'pet.json': { ...MANIFEST, displayName: 'Renamed' } });
  await studio.button('Share').click();
  await studio.button('Create link').click();
  await letThrough();
  const { page } = await visit(browser, await studio.field('Link').inputValue());
  await expect(page.getByRole('heading', { name: 'Renamed' })).toBeVisible();
});

test('offline, Share says so, and tells both sides of errors', async ({ studio, page, context, browser }) => {
  await studio.openOvals();
  await studio.clickCell(1);
  await page.keyboard.press('Delete');
  await studio.button('Share').click();
  await expect(page.getByRole('alert')).toContainText('This pet has an error');
  await expect(
    (await visit(browser, await makeLink(studio))).page.getByText('had an error when it was shared'),
  ).toBeVisible();
  await page.keyboard.press('Escape');

  await context.setOffline(true);
  await studio.button('Share').click();
  await expect(page.getByText('You are offline')).toBeVisible();
  await expect(page.getByText('served without one')).toBeHidden();
  await expect(page.getByText('That did not work')).toBeHidden();
});
