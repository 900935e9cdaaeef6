import { rowOf } from '../src/atlas/grid';
import { decodeImage } from '../src/pixels/codecs';
import { bottomOf, centreOf, centreXOf, centreYOf } from '../src/pixels/geometry';
import { samePixels } from '../src/pixels/pixels';
import { markedSheet } from '../test/support/art';
import { MANIFEST } from '../test/support/core';
import { expect, test } from './support/fixtures';

test('the stage plays each host by its own rules', async ({ studio, page }) => {
  await page.clock.install();
  await studio.openOvals(2);
  await studio.button('Try in hosts').click();
  const pet = (host: string) => page.getByRole('img', { name: host, exact: true });
  const hosts = ['ChatGPT desktop (Codex)', 'Codex CLI', 'qwen-audio-agent', 'OpenPets'];
  const rows = () =>
    Promise.all(hosts.map(async (host) => rowOf(Number(await pet(host).getAttribute('data-cell')))));
  await expect(pet('OpenPets')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await expect(pet('OpenPets')).toHaveAttribute('data-cell', /^[0-5]$/);
  expect(
    await Promise.all(hosts.map(async (host) => Math.round((await studio.boxOf(pet(host))).height))),
  ).toEqual([121, 75, 112, 156]);

  await studio.button('Error').click();
  for (const [waitMs, expected] of [
    [1000, [5, 5, 5, 5]],
    [500, [5, 5, 0, 5]],
    [1500, [5, 5, 0, 0]],
    [1000, [0, 5, 0, 0]],
  ] as const) {
    await page.clock.runFor(waitMs);
    await expect.poll(rows).toEqual(expected);
  }

  const feet = await studio.boxOf(pet('OpenPets'));
  await page.mouse.move(centreXOf(feet) + 100, bottomOf(feet));
  await expect(pet('OpenPets')).toHaveAttribute('data-cell', '76');
  await page.clock.runFor(1250);
  await expect(pet('OpenPets')).toHaveAttribute('data-cell', /^[0-5]$/);
  await page.getByRole('checkbox', { name: 'Flipped' }).check();
  await page.mouse.move(centreXOf(feet) + 100, bottomOf(feet));
  await expect(pet('OpenPets')).toHaveAttribute('data-cell', '84');
  await page.mouse.move(centreXOf(feet) + 10, bottomOf(feet) + 10);
  await expect(pet('OpenPets')).toHaveAttribute('data-cell', /^[0-5]$/);

  const middle = centreOf(await studio.boxOf(pet('ChatGPT desktop (Codex)')));
  await studio.press(middle);
  await expect(pet('ChatGPT desktop (Codex)')).toHaveAttribute('data-cell', '32');
  await page.mouse.move(middle.x - 20, middle.y);
  await expect(pet('ChatGPT desktop (Codex)')).toHaveAttribute('data-cell', '16');
  await page.mouse.up();

  await studio.button('Play a workday').click();
  await page.clock.runFor(8100);
  await expect.poll(rows).toEqual([7, 7, 8, 8]);
});

test('behaviour, details and the text of pet.json all reach the download', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.command('Behaviour');
  await page.getByRole('combobox', { name: 'State' }).selectOption({ label: 'thinking' });
  await studio.type('Row', '8');
  await studio.button('waving').click();
  const chain = page.getByRole('group', { name: 'Chain' });
  const link = await studio.boxOf(chain.getByRole('button'));
  await studio.drag(centreOf(await studio.boxOf(studio.button('idle'))), {
    x: link.x + 3,
    y: centreYOf(link),
  });
  await page.getByRole('combobox', { name: 'At its end' }).selectOption({ label: 'Loop' });

  await page.keyboard.press('Escape');
  await studio.inspectPet('Author', 'pet.json');
  await studio.field('Licence').fill('CC0');
  await page.getByRole('checkbox', { name: /PetGen/ }).check();
  const text = await studio.field('pet.json').inputValue();
  await studio.field('pet.json').fill(text.replace('"pip",', '"pip"'));
  await expect(page.getByRole('alert')).toContainText('line 3');
  await expect(page.locator('[data-wrong=true]')).toContainText('displayName');
  await studio.field('pet.json').fill(text.replace('An oval.', 'Typed.'));
  await studio.button('Apply').click();
  await expect(studio.field('Description')).toHaveValue('Typed.');
  expect((await studio.download()).manifest).toEqual({
    ...MANIFEST,
    description: 'Typed.',
    license: 'CC0',
    name: 'pip',
    animation: {
      states: { thinking: { rowIndex: 8 } },
      chains: { thinking: { mode: 'loop', sequence: ['idle', 'waving'] } },
    },
  });
});

test('each target has a verdict, and gets the file that it takes', async ({ studio, page }) => {
  // The browser's own picker cannot be driven, so it hands over the page's private folder.
  await page.evaluate(() => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
  await studio.openOvals(2);
  await studio.publish();
  const target = (name: string) => page.getByRole('option', { name: new RegExp(`^${name}`) });
  await expect(target('OpenPets')).toHaveText('OpenPets Takes it as it is');
  await expect(target('awesome')).toContainText('Needs your details');
  await expect(target('Codex CLI')).toContainText('Takes a copy that is converted for it');

  await target('ChatGPT web').click();
  expect(
    samePixels(
      await decodeImage(
        new Uint8Array((await studio.saved(() => studio.button('Save pip-chatgpt-web.webp').click())).bytes),
        '',
      ),
      markedSheet(1),
    ),
  ).toBe(true);
  await target('Codex CLI').click();
  expect((await studio.download('Save pip-codex-cli.zip')).manifest).toEqual(MANIFEST);
  await studio.button('Write into a pets folder…').click();
  await expect(page.getByText('Installed in /pip.')).toBeVisible();
  await studio.button('Write into a pets folder…').click();
  await expect(studio.button('Replace it')).toBeVisible();
  const written = await page.evaluate(async () =>
    (
      await (
        await (
          await (await navigator.storage.getDirectory()).getDirectoryHandle('pip')
        ).getFileHandle('pet.json')
      ).getFile()
    ).text(),
  );
  expect(JSON.parse(written)).toEqual(MANIFEST);
});
