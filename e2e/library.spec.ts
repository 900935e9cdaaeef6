import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { samePixels } from '../src/pixels/pixels';
import { markedSheet } from '../test/support/art';
import { petsmith, scratchFolder } from '../test/support/cli';
import { openPackage } from '../test/support/files';
import { expect, test } from './support/fixtures';
import { Studio } from './support/studio';

test('save a project, and open it in a fresh profile and with petsmith build', async ({
  studio,
  page,
  browser,
  address,
}) => {
  await studio.openOvals();
  await studio.clickCell(1);
  await studio.type('Rotation', '20');
  await studio.clickCell(2);
  await page.keyboard.press('Delete');
  await studio.showTab('Checks');
  await studio.button('Hold the neighbouring frames').click();
  const { sheet } = await studio.download();
  const { fileName, bytes } = await studio.saved(() => studio.command('Save project file'));

  const elsewhere = new Studio(await browser.newPage());
  await elsewhere.page.goto(address);
  await elsewhere.page
    .getByLabel('Import files')
    .setInputFiles({ name: fileName, mimeType: '', buffer: bytes });
  await expect(elsewhere.trayFrames()).toHaveText(['Idle 3']);
  expect(samePixels((await elsewhere.download()).sheet, sheet)).toBe(true);

  const folder = scratchFolder({ [fileName]: bytes });
  await petsmith('build', join(folder, 'pip.petsmith'), '--out', join(folder, 'pip.zip'));
  expect(samePixels((await openPackage(readFileSync(join(folder, 'pip.zip')))).sheet, sheet)).toBe(true);
});

test('pets are duplicated, renamed, deleted and restored', async ({ studio, page }) => {
  await studio.openOvals();
  const choose = async (pet: string, item: string) => {
    await studio.button(`More for ${pet}`).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await studio.button('My pets').click();
  await choose('Pip', 'Duplicate');
  await studio.type('Name of Pip copy', 'Pop');
  await choose('Pop', 'Delete');
  await studio.button('Restore Pop').click();
  await choose('Pip', 'Delete');
  await studio.button('Delete these for good').click();
  await studio.button('Go back').click();
  await studio.button('Delete these for good').click();
  await expect(page.getByRole('alertdialog')).toContainText('Pip cannot be brought back');
  await studio.button('Delete for good').click();
  await expect(studio.button('Restore Pip')).toBeHidden();
  await page.reload();
  await studio.button('My pets').click();
  await expect(page.getByRole('button', { name: /^Open / })).toHaveCount(1);
  await studio.button('Open Pop').click();
  expect(samePixels((await studio.download()).sheet, markedSheet(1))).toBe(true);
});

test('two tabs on one pet each keep their edit, and a killed tab keeps its own', async ({
  studio,
  page,
  context,
  address,
}) => {
  await studio.openOvals();
  await studio.reload();
  const second = new Studio(await context.newPage());
  await second.page.goto(address);
  await second.ready();
  for (const [tab, fps] of [
    [studio, '3'],
    [second, '5'],
  ] as const) {
    await tab.type('fps', fps);
    await expect(tab.page.getByText('Saved', { exact: true })).toBeVisible();
  }
  await expect(second.page.getByText('Now editing a copy')).toBeVisible();
  await second.page.close({ runBeforeUnload: false });
  await studio.reload();
  await expect(studio.field('fps')).toHaveValue('3');
  await studio.button('Pet menu').click();
  await page.getByRole('menuitem', { name: /^Pip \(copy from a second tab\)/ }).click();
  await expect(studio.field('fps')).toHaveValue('5');
});

test('a full disk is reported, and the project can still be saved', async ({
  studio,
  page,
  context,
  address,
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize: 1 });
  await studio.openSample();
  await expect(page.getByRole('alert')).toContainText('its disk may be full');
  expect((await studio.saved(() => studio.button('Save project file').click())).fileName).toBe(
    'cinder.petsmith',
  );
  await expect(page.getByText('Not saved')).toBeVisible();
});
