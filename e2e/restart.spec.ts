import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser';
import { scratchFolder } from '../test/support/cli';
import { stripSet } from '../test/support/strips';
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
    await expect(studio.button('Try it with Cinder')).toBeVisible();
    await studio.drop(await stripSet());
    await studio.ready();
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
    await expect(studio.page.getByRole('combobox', { name: 'Outfit' })).toContainText('Night');
  });
});
