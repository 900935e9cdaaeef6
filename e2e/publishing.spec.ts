import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { range } from 'es-toolkit';
import { cellRect } from '../src/atlas/grid';
import { decodeImage } from '../src/pixels/codecs';
import { colourAt, playedCells } from '../test/support/art';
import { MANIFEST, sheetFile } from '../test/support/core';
import { unzip, zipOf } from '../test/support/files';
import { expect, test } from './support/fixtures';

test('a gallery gets its fields, its package, its pictures and its text in one dialog', async ({
  studio,
  page,
}) => {
  await studio.drop({ 'spritesheet.webp': await sheetFile(2) });
  await studio.ready();
  await studio.publish();
  await page.getByRole('option', { name: /^awesome/ }).click();
  await expect(page.getByText('“My Pet, a desktop pet.” is a placeholder')).toBeVisible();

  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Category' }).selectOption('Robots');
  await expect(dialog.getByRole('button', { name: /^Only the package/ })).toBeDisabled();
  await dialog.getByRole('combobox', { name: 'Whose character' }).selectOption('Fan art');
  for (const [name, text] of Object.entries({
    Name: '米粉',
    Description: 'An oval.',
    Author: 'Ada',
    Licence: 'CC0-1.0',
    'Its key in the gallery': 'fictional/ovals/pip',
  }))
    await dialog.getByLabel(name, { exact: true }).fill(text);
  await expect(dialog.getByLabel('Id', { exact: true })).toHaveValue('mi-fen');
  await expect(page.getByText('placeholder')).toBeHidden();

  const { fileName, bytes } = await studio.saved(() =>
    page.getByRole('button', { name: /^Save everything/ }).click(),
  );
  const files = await unzip(bytes);
  expect([fileName, ...Object.keys(files)]).toEqual([
    'mi-fen--ada-awesome-codex-pet-submission.zip',
    ...['pet.json', 'submission.json', 'spritesheet.webp'].map((name) => `mi-fen--ada/${name}`),
    ...['reel.gif', 'contact.png', 'compass.png'].map((name) => `mi-fen--ada-${name}`),
    'submission.txt',
  ]);
  expect(new TextDecoder().decode(files['submission.txt'])).toMatch(/^米粉\n\nAn oval[^]*Category: Robots/);
  expect(JSON.parse(new TextDecoder().decode(files['mi-fen--ada/submission.json'])).canonical_key).toBe(
    'fictional/ovals/pip',
  );

  // Two letters and the version end well before the id and the version would.
  const contact = await decodeImage(files['mi-fen--ada-contact.png'], '');
  const isInk = (x: number) => range(20, 56).some((y) => colourAt(contact, x, y)[0] < 128);
  expect([range(24, 80).some(isInk), range(160, 400).some(isInk)]).toEqual([true, false]);
});

test('pictures for a post are saved one by one', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.publish();
  await page.getByRole('option', { name: 'Pictures for a post' }).click();
  for (const [kind, name] of [
    ['One action', 'waving.gif'],
    ['Contact sheet', 'contact.png'],
  ]) {
    await page.getByRole('radio', { name: kind }).click();
    const { fileName, bytes } = await studio.saved(() => studio.button('Save picture').click());
    expect(fileName).toBe(`pip-${name}`);
    expect(bytes.toString('latin1', 0, 4)).toContain(name.slice(-3).toUpperCase());
  }
});

test('where the browser will not promise to keep its storage, the artist is asked to keep a file', async ({
  studio,
  page,
}) => {
  await page.evaluate(() => (navigator.storage.persist = () => Promise.resolve(false)));
  await studio.openOvals();
  await studio.button('More ways to save').click();
  await studio.saved(() => page.getByText('Safari clears a site after a week').click());
  await studio.button('More ways to save').click();
  await expect(page.getByRole('menuitem')).toHaveText([/^Publish/, /^Save project file/]);
});

test('an OpenPets pet with an SVG sheet opens, and only its own export has the outfits', async ({
  studio,
  page,
}) => {
  const ovals = playedCells(1)
    .map(cellRect)
    .map(({ x, y }) => `<ellipse cx="${x + 96}" cy="${y + 132}" rx="50" ry="70" fill="#c63"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1536" height="1872" viewBox="0 0 1536 1872">${ovals.join('')}</svg>`;
  const wardrobe = { outfits: [{ id: 'night', displayName: 'Night', spritesheetPath: 'outfits/night.svg' }] };
  const manifest = { ...MANIFEST, spritesheetPath: 'spritesheet.svg', wardrobe };
  await studio.drop({
    'pip.zip': await zipOf({ 'pet.json': manifest, 'spritesheet.svg': svg, 'outfits/night.svg': svg }),
  });
  await studio.ready();
  await studio.reload();

  const plain = await studio.download();
  expect([plain.names, plain.manifest, colourAt(plain.sheet, 96, 132)]).toEqual([
    ['pet.json', 'spritesheet.webp'],
    MANIFEST,
    [204, 102, 51, 255],
  ]);
  await expect(page.getByText('The outfit “Night” is left out')).toBeVisible();

  await studio.publish();
  await page.getByRole('option', { name: /^OpenPets/ }).click();
  const dressed = await studio.download('Save pip-openpets.zip');
  expect([dressed.names.at(-1), dressed.manifest.wardrobe]).toEqual(['outfits/night.svg', wardrobe]);
});
