import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { cellRect } from '../../src/atlas/grid';
import { centreXOf, centreYOf, shifted } from '../../src/pixels/geometry';
import { samePixels } from '../../src/pixels/pixels';
import { cellArt, cellOf, STANDING } from '../../test/support/art';
import { scratchFolder } from '../../test/support/cli';
import { MANIFEST, sheetFile } from '../../test/support/core';
import { openPackage, zipOf } from '../../test/support/files';
import { expect, test } from '../support/fixtures';

test('the main job, in Firefox', async ({ address }) => {
  const downloads = scratchFolder();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.useDownloadDir': true,
    },
  });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    const pet = scratchFolder({
      'pip.zip': await zipOf({ 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) }),
    });
    await (await page.waitForSelector('input[aria-label="Import files"]'))?.uploadFile(join(pet, 'pip.zip'));
    await page.waitForSelector('[aria-label=Preview] [data-cell="1"]');
    await page.waitForSelector('[data-camera] canvas');

    const [x, y, zoom] = await page.$eval('[data-camera]', (surface) => {
      const [left, top, scale] = String(surface.getAttribute('data-camera')).split(',').map(Number);
      return [left + surface.getBoundingClientRect().x, top + surface.getBoundingClientRect().y, scale];
    });
    await page.mouse.click(
      Math.round(x + centreXOf(cellRect(25)) * zoom),
      Math.round(y + centreYOf(cellRect(25)) * zoom),
    );
    await page.keyboard.press('ArrowRight');
    await page.locator('.timeline-speed .input').click({ count: 3 });
    await page.keyboard.type('12\n');
    await page.locator('.row-label[data-current=true] > button').click();
    await page.waitForSelector('.inspector ::-p-text(0.33)');
    await page.waitForSelector('[data-state=saved]');
    await page.reload();
    await page.locator('.top-bar .primary').click();

    const zip = join(downloads, 'pip.zip');
    await expect
      .poll(() => existsSync(zip) && statSync(zip).size > 0 && readdirSync(downloads).length, {
        timeout: 60_000,
      })
      .toBe(1);
    const { manifest, sheet } = await openPackage(readFileSync(zip));
    expect(manifest.animations).toEqual({ waving: { frames: [24, 25, 26, 27], fps: 12 } });
    expect([
      samePixels(cellOf(sheet, 25), cellArt(25, shifted(STANDING, 1, 0))),
      samePixels(cellOf(sheet, 0), cellArt(0)),
    ]).toEqual([true, true]);
  } finally {
    await browser.close();
  }
});
