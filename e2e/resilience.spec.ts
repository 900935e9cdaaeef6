import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundsOf, samePixels } from '../src/pixels/pixels';
import { PACKED_MAGICK } from '../src/pixels/wasmFiles';
import { cellOf, markedSheet, markOf } from '../test/support/art';
import { scratchFolder } from '../test/support/cli';
import { avifFile, clipFiles } from '../test/support/clips';
import { drop, sheetOf } from '../test/support/core';
import { DISPLAY_P3, writtenAs } from '../test/support/profiles';
import { inLine, strip, stripSet } from '../test/support/strips';
import { expect, test } from './support/fixtures';
import { startStaticHost } from './support/staticHost';
import { Studio } from './support/studio';

/** Gives every asset another name, as a release that changed them all would. */
function releaseAgain(folder: string): void {
  const names = readdirSync(join(folder, 'assets'));
  const anyName = new RegExp(names.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((each) =>
    /\.(js|css|html)$/.test(each),
  )) {
    const text = readFileSync(join(folder, path), 'utf8');
    writeFileSync(join(folder, path), text.replace(anyName, 'next-$&').replaceAll('"revision":"', '$&next'));
  }
  for (const name of names) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('strips become a zip with no network, before the rest of the studio is stored', async ({ page }) => {
    const [studio, folder] = [new Studio(page), scratchFolder()];
    cpSync('dist/studio', folder, { recursive: true });
    const later = readFileSync(join(folder, 'sw.js'), 'utf8').match(/\{[^{}]*"isLater"[^{}]*\}/g) ?? [];
    expect(later.length).toBeGreaterThan(100);
    for (const entry of later) rmSync(join(folder, (JSON.parse(entry) as { url: string }).url));
    const host = await startStaticHost(folder);
    await page.goto(`${host.address}tools/petsmith/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

    await host.stop();
    await page.reload();
    await expect(page.getByLabel('Import files')).toBeAttached();
    await studio.drop(await stripSet());
    await studio.ready();
    expect(boundsOf(cellOf((await studio.download()).sheet, 24))).not.toBeNull();
    await expect(page.getByText('Ready to work offline')).toHaveCount(0);
  });

  test('after one visit it works with the server gone, and an update keeps the work and the other tabs', async ({
    page,
  }) => {
    test.slow();
    const studio = new Studio(page);
    const folder = scratchFolder();
    cpSync('dist/studio', folder, { recursive: true });
    const host = await startStaticHost(folder);
    const origins = new Set<string>();

    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${host.address}tools/petsmith/`);
    await expect(page.getByText('Ready to work offline')).toBeVisible({ timeout: 60_000 });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devTools = await page.context().newCDPSession(page);
    expect((await devTools.send('Page.getAppManifest')).data).toContain('"display":"standalone"');

    await studio.openOvals();
    await studio.type('fps', '3');
    const other = new Studio(await page.context().newPage());
    await other.page.goto(page.url());
    await other.ready();
    releaseAgain(folder);
    await studio.reload();
    await Promise.all([page.waitForEvent('load'), studio.button('Update now').click()]);
    await studio.ready();

    // The other tab still runs the old version, whose files the server no longer has.
    await other.button('Try in hosts').click();
    await expect(other.page.getByRole('dialog')).toContainText('OpenPets');
    await other.page.keyboard.press('Escape');
    await Promise.all([other.page.waitForEvent('load'), other.button('Update now').click()]);
    await other.ready();
    expect(await other.page.locator('script[type=module]').getAttribute('src')).toContain('next-');
    await other.page.close();

    await expect(studio.field('fps')).toHaveValue('3');

    // Its reader is kept only once it has been needed.
    const tiff = await writtenAs('TIFF', strip(inLine(6, 150)), { icc: DISPLAY_P3 });
    await studio.drop({ 'waiting.tiff': tiff });
    await studio.button('Replace anyway').click();
    await studio.expectNote(/waiting.tiff.*sRGB/);
    await page.keyboard.press('Escape');

    await host.stop();
    await devTools.send('Network.clearBrowserCache');
    await studio.reload();
    await studio.drop({ 'review.tiff': tiff });
    await studio.button('Replace anyway').click();
    await expect(page.getByRole('status').first()).toContainText('Review');
    await studio.drop({ 'wave.gif': (await clipFiles())['a.gif'], 'spare.avif': await avifFile() });
    await studio.button('Replace anyway').click();
    await expect(page.getByText('Waving has a new take')).toBeVisible();
    expect(markOf(cellOf((await studio.downloadDespiteErrors()).sheet, 24))).toBe(248);
    expect([...origins]).toEqual([new URL(host.address).origin]);
  });
});

test('a rare format’s reader is kept for use offline, even before there is a service worker', async ({
  studio,
  page,
}) => {
  const isKept = () => page.evaluate(async (file) => !!(await caches.match(file)), PACKED_MAGICK);
  expect(await isKept()).toBe(false);
  await studio.drop({ 'idle.tiff': await writtenAs('TIFF', strip(inLine(6, 150))) });
  await studio.ready();
  expect(await isKept()).toBe(true);
});

test('a worker that crashes is replaced', async ({ studio, page }) => {
  await studio.openOvals();
  const crashing = page.workers();
  // The pool may retire one of them at this very moment.
  await Promise.any(
    crashing.map((worker) =>
      worker.evaluate(() => void setTimeout(() => self.reportError(new Error('crash on purpose')))),
    ),
  );
  await expect.poll(() => page.workers().filter((worker) => crashing.includes(worker))).toEqual([]);
  await studio.clickCell(0);
  await studio.type('Scale', '50');
  expect(boundsOf(cellOf((await studio.download()).sheet, 0), 16)?.height).toBe(70);
});

test('if the interface fails, it offers the project file', async ({ studio, page }) => {
  await studio.openOvals();
  await page.route('**/StageDialog-*.js', (route) => route.abort());
  await studio.button('Try in hosts').click();
  await expect(page.getByRole('alert')).toContainText('Something broke');
  const { bytes } = await studio.saved(() => studio.button('Save project file').click());
  expect(samePixels(await sheetOf((await drop({ 'pip.petsmith': bytes })).project), markedSheet(1))).toBe(
    true,
  );
});

test('a command that fails says so', async ({ studio, page }) => {
  await studio.openOvals();
  await page.route('**/projectFile-*.js', (route) => route.abort());
  await page.keyboard.press('Control+Shift+S');
  await expect(page.getByRole('alert')).toContainText('Part of the studio could not be loaded');
});

for (const path of ['', 'view.html'])
  test(`an old browser at /${path} is told so, and runs none of the page`, async ({ page, address }) => {
    await page.addInitScript('delete Intl.Segmenter');
    await page.goto(address + path, { waitUntil: 'commit' });
    await expect(page.getByRole('heading')).toHaveText('Petsmith needs a newer browser');
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
