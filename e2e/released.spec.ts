// What the releases stored, opened by today's studio. See test/released/README.md.
import { cpSync } from 'node:fs';
import { hashOf } from '../src/helpers/bytes';
import { samePixels } from '../src/pixels/pixels';
import { scratchFolder, serveStudio } from '../test/support/cli';
import { openPackage } from '../test/support/files';
import {
  RELEASED,
  releasedDatabase,
  releasedJson,
  releasedSheet,
  storeReleased,
} from '../test/support/released';
import { expect, test } from './support/fixtures';
import { Studio } from './support/studio';

test('v1’s autosaved pets, bin and links are all there', async ({ browser, address }) => {
  const studio = new Studio(await browser.newPage());
  const { page } = studio;
  await page.goto(`${address}icon.svg`);
  await page.evaluate(storeReleased, await releasedDatabase('v1'));
  await page.goto(address);
  await studio.button('Every feature 全').click();
  const { sheet, manifest } = await studio.downloadDespiteErrors();
  expect(samePixels(sheet, await releasedSheet('v1/every-feature', 2))).toBe(true);
  expect(manifest).toEqual(releasedJson('v1/every-feature.pet.json'));
  await expect(studio.trayFrames()).toHaveCount(5);
  await studio.button('Share').click();
  await expect(studio.button('Revoke')).toBeVisible();
  await page.keyboard.press('Escape');
  await studio.button('My pets').click();
  await expect(studio.button('Restore Pip copy')).toBeVisible();
});

for (const [release, pet, name, layout] of [
  ['v1', 'every-feature', 'Every feature 全', 2],
  ['v2', 'styled', 'Styled 全', 1],
] as const)
  test(`${release}’s short and self-contained links open with the same pixels`, async ({ studio, page }) => {
    const links = releasedJson(`${release}/links.json`);
    const store = scratchFolder();
    cpSync(`${RELEASED}/${release}/shares`, store, { recursive: true });
    const server = await serveStudio(['--store', store]);
    const sheetBehind = async (fragment: string) => {
      await page.goto('about:blank');
      await page.goto(`${server.address}view.html${fragment}`);
      await expect(page.getByRole('heading', { name })).toBeVisible();
      return (
        await openPackage(
          (await studio.saved(() => page.getByRole('button', { name: /^Download/ }).click())).bytes,
        )
      ).sheet;
    };
    try {
      expect(
        samePixels(await sheetBehind(links.short), await releasedSheet(`${release}/${pet}`, layout)),
      ).toBe(true);
      expect(await hashOf(new Uint8Array((await sheetBehind(links.contained)).data))).toBe(
        links.containedSheetSha256,
      );
    } finally {
      await server.stop();
    }
  });
