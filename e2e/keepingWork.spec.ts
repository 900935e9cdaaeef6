// Ordinary, untidy use, in which nothing may be lost or land in the wrong place.
import { range } from 'es-toolkit';
import { encodeAnimatedWebp } from '../src/pixels/animationEncoders';
import { encodePng } from '../src/pixels/codecs';
import { centreOf, centreXOf } from '../src/pixels/geometry';
import { boundsOf, samePixels } from '../src/pixels/pixels';
import { cellArt, cellOf } from '../test/support/art';
import { MANIFEST, sheetFile } from '../test/support/core';
import { openPackage } from '../test/support/files';
import { GREEN, inLine, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';
import type { Studio } from './support/studio';

const title = (studio: Studio) => studio.page.getByRole('heading', { level: 1 });

async function openTwoPets(studio: Studio) {
  await studio.openOvals();
  await studio.drop({
    'pet.json': { ...MANIFEST, id: 'pop', displayName: 'Pop' },
    'spritesheet.webp': await sheetFile(1),
  });
  await expect(title(studio)).toHaveText('Pop');
}

test('undo never switches pets, and a name typed in the library holds however the field is left', async ({
  studio,
  page,
}) => {
  await openTwoPets(studio);
  await expect(studio.button('Undo')).toBeDisabled();
  await studio.button('My pets').click();
  await studio.field('Name of Pop').fill('Popcorn');
  await page.keyboard.press('Escape');
  await expect(title(studio)).toHaveText('Popcorn');
  await studio.button('My pets').click();
  await studio.field('Name of Pip').fill('Pippin');
  await page.getByRole('button', { name: /^Open Pip/ }).click({ delay: 300 });
  await expect(title(studio)).toHaveText('Pippin');
  await studio.type('fps', '4');
  await studio.reload();
  await expect(title(studio)).toHaveText('Pippin');
  await studio.button('My pets').click();
  await expect(page.getByRole('button', { name: /^Open / })).toHaveCount(2);
});

test('a number that is being typed outlives a window that shrinks to a phone’s', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.clickCell(0);
  await studio.field('Scale').fill('70');
  await page.setViewportSize({ width: 390, height: 844 });
  await studio.button('Open').waitFor();
  expect(boundsOf(cellOf((await studio.download()).sheet, 0), 16).height).toBe(98);
});

test('a number goes to what it was typed for, and the keys work after Enter', async ({ studio, page }) => {
  await studio.openOvals();
  for (const [field, text] of [
    ['Scale', '70'],
    ['X', '9'],
  ]) {
    await studio.clickCell(0);
    await studio.field(field).fill(text);
    await studio.clickCell(1);
  }
  await studio.field('fps').fill('3');
  await studio.clickCell(8);
  await studio.type('Scale', '50');
  await page.keyboard.press('Control+Z');
  await expect(studio.field('Scale')).toHaveValue('100');
  await studio.field('Scale').fill('90');
  const { bytes } = await studio.saved(() => page.keyboard.press('Control+S'));
  const { sheet, manifest } = await openPackage(bytes);
  expect(
    [0, 1, 8]
      .map((cell) => boundsOf(cellOf(sheet, cell), 16))
      .map((box) => [box.height, Math.round(centreXOf(box))]),
  ).toEqual([
    [98, 105],
    [140, 96],
    [126, 96],
  ]);
  expect(Object.keys(manifest.animations)).toEqual(['idle']);
  await studio.type('Y', '1');
  await page.keyboard.press('Control+K');
  await expect(studio.field('Search')).toBeFocused();
});

test('a pet.json draft stays with its pet, and changes only what was typed', async ({ studio }) => {
  await openTwoPets(studio);
  await studio.inspectPet('pet.json');
  const draft = (await studio.field('pet.json').inputValue()).replace('An oval.', 'Drafted.');
  await studio.field('pet.json').fill(draft);
  await studio.showTab('Checks');
  await studio.type('fps', '3');
  await studio.openPet('Pip');
  await studio.inspectPet('pet.json');
  await expect(studio.field('pet.json')).toHaveValue(/An oval/);
  await studio.openPet('Pop');
  await expect(studio.field('pet.json')).toHaveValue(draft);
  await studio.button('Apply').click();
  await expect(studio.field('Description')).toHaveValue('Drafted.');
  await expect(studio.field('fps')).toHaveValue('3');
});

test('the loop fitter reopens as it was left, and keeps what is dropped while it is open', async ({
  studio,
  page,
}) => {
  const poses = range(12).map((at) => ({
    pixels: strip([{ x: 100, size: 1 + at / 100 }], () => GREEN),
    durationMs: 80,
  }));
  await studio.drop({ 'idle.webp': await encodeAnimatedWebp(poses) });
  await studio.ready();
  const slider = (name: string) => page.getByRole('slider', { name, exact: true });
  const apply = async () => {
    await studio.button('Apply').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await studio.button('Fit the loop').click();
  for (const [name, value] of [
    ['Out', '11'],
    ['In', '3'],
    ['Tolerance', '70'],
  ])
    await slider(name).fill(value);
  await apply();
  const { sheet: before } = await studio.downloadDespiteErrors();
  await studio.reload();
  await studio.button('Fit the loop').click();
  for (const [name, value] of [
    ['In', '3'],
    ['Out', '11'],
    ['Tolerance', '70'],
  ])
    await expect(slider(name)).toHaveValue(value);
  await studio.drop({ 'spare.png': await encodePng(cellArt(9)) });
  await studio.button("Use it as the pet's art").click();
  await expect(page.getByText('No row changed')).toBeAttached();
  await apply();
  await expect(studio.trayFrames()).toHaveText([...Array<string>(6).fill('idle.webp'), 'spare.png']);
  expect(samePixels((await studio.downloadDespiteErrors()).sheet, before)).toBe(true);

  await studio.clickCell(0);
  const scale = await studio.field('Scale').inputValue();
  await studio.button('Fit the loop').click();
  await slider('In').fill('5');
  await apply();
  await expect(studio.button('Undo')).toBeEnabled();
  await expect(studio.field('Scale')).toHaveValue(scale);
});

test('Escape asks before it throws cuts away', async ({ studio, page }) => {
  await studio.drop({ 'idle.png': await encodePng(strip(inLine(6))) });
  await (await studio.details()).getByRole('button', { name: 'Cuts and background' }).click();
  const tolerance = page.getByRole('slider', { name: 'Tolerance' });
  await tolerance.fill('90');
  await page.keyboard.press('Escape');
  await studio.button('Go back').click();
  await expect(tolerance).toHaveValue('90');
  await studio.button('Close').click();
  await studio.button('Discard the changes').click();
  await studio.button('Cuts and background').click();
  await expect(tolerance).not.toHaveValue('90');
});

test('a chain link dropped where it was stays', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.command('Behaviour');
  await page.getByRole('combobox', { name: 'State' }).selectOption({ label: 'review' });
  const links = page.getByRole('group', { name: 'Chain' }).getByRole('button');
  const before = await links.allTextContents();
  const at = centreOf(await studio.boxOf(links.first()));
  await studio.drag(at, { x: at.x - 8, y: at.y });
  await expect(links).toHaveText(before);
  await links.first().click();
  await expect(links).toHaveCount(before.length - 1);
});

test('a pet that could not be opened can be tried again', async ({ studio, page }) => {
  await studio.openOvals();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
      throw new DOMException('the disk is asleep', 'UnknownError');
    };
    addEventListener('pointerdown', () => (IDBFactory.prototype.open = open), true);
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('the disk is asleep');
  await studio.button('Try again').click();
  await expect(title(studio)).toHaveText('Pip');
});
