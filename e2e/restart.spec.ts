import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser';
import { encodePng } from '../src/pixels/codecs';
import { scratchFolder } from '../test/support/cli';
import { inLine, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';
import { Studio } from './support/studio';

/** Starts a browser on a profile, and ends all its processes afterwards. */
async function inBrowserOn<Result>(profile: string, work: (studio: Studio) => Promise<Result>) {
  const browser = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    return await work(new Studio(await browser.newPage()));
  } finally {
    await browser.close();
  }
}

test('a pet, its edits and its outfit survive a restart of the browser', async ({ address }) => {
  const profile = scratchFolder();
  const before = await inBrowserOn(profile, async (studio) => {
    await studio.page.goto(address);
    await studio.openSample();
    await studio.dropOnRow(0, { 'idle.png': await encodePng(strip(inLine(6))) });
    await studio.type('fps', '4');
    await studio.command('New outfit');
    await studio.field('Name of the outfit').fill('Night');
    const { bytes } = await studio.download();
    await expect(studio.page.getByText('Saved', { exact: true })).toBeVisible();
    return bytes;
  });
  await inBrowserOn(profile, async (studio) => {
    await studio.page.goto(address);
    await studio.ready();
    expect((await studio.download()).bytes.equals(before)).toBe(true);
    await studio.inspectPet();
    await expect(studio.page.getByText('Night').first()).toBeVisible();
  });
});
