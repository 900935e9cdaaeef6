import { range } from 'es-toolkit';
import { unzip } from '../test/support/files';
import { decodeImage } from '../src/pixels/codecs';
import { colourAt } from '../test/support/art';
import { sheetFile } from '../test/support/core';
import { expect, test } from './support/fixtures';

test('a gallery gets its fields, its package, its pictures and its text in one dialog', async ({
  studio,
  page,
}) => {
  await studio.drop({ 'spritesheet.webp': await sheetFile(2) });
  await studio.ready();
  await studio.button('Publish').click();
  await page.getByRole('option', { name: /^awesome/ }).click();
  await expect(page.getByText('“My Pet, a desktop pet.” is a placeholder')).toBeVisible();

  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Category' }).selectOption('Robots');
  for (const [name, text] of Object.entries({
    Name: '米粉',
    Description: 'An oval.',
    Author: 'Ada',
    Licence: 'CC0-1.0',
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

  // Two letters and the version end well before the id and the version would.
  const contact = await decodeImage(files['mi-fen--ada-contact.png'], '');
  const isInk = (x: number) => range(20, 56).some((y) => colourAt(contact, x, y)[0] < 128);
  expect([range(24, 80).some(isInk), range(160, 400).some(isInk)]).toEqual([true, false]);
});

test('pictures for a post are saved one by one', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.button('Publish').click();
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
  await studio.button('Keep a copy').click();
  await expect(page.getByText('Safari clears a site after a week')).toBeVisible();
  await studio.saved(() => studio.button('Save project file').click());
  await expect(studio.button('Keep a copy')).toBeHidden();
});
