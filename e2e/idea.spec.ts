import type { Bytes } from '../src/helpers/bytes';
import { encodePng } from '../src/pixels/codecs';
import { cellOf } from '../test/support/art';
import { actedRowOf, actedStrip, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';

test('a sentence becomes a downloaded pet by pasting strips', async ({ studio, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  const paste = async (png: Promise<Bytes>) => studio.drop({ 'image.png': await png }, 'paste');
  const next = (job: string) =>
    page
      .getByRole('status')
      .getByRole('button', { name: `Next: ${job}` })
      .click();
  await studio.button('Start from an idea').click();
  await studio.field('What is the pet?').fill('an orange robot called Bolt');
  await studio.button('Make the kit').click();
  await studio.button('Copy the prompt').click();
  await expect.poll(copied).toContain('an orange robot called Bolt');
  await studio.button('Copy: Guide').click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(['image/png']);

  await paste(encodePng(strip([{ x: 100 }])));
  await next('Idle');
  await expect(page.getByRole('img', { name: 'Reference' })).toBeVisible();
  expect((await studio.download()).fileName).toBe('bolt.zip');
  await studio.dismissNotice();

  for (const [action, then] of [
    ['idle', 'Running right'],
    ['running-right', 'Waving'],
  ] as const) {
    await paste(actedStrip(action));
    await next(then);
  }
  await paste(actedStrip('waving', 3));
  await expect(page.getByRole('img', { name: 'needs another try' })).toHaveCount(1);
  await studio.button('Copy the follow-up prompt').click();
  await expect.poll(copied).toContain('It has 3 poses. Draw exactly 4.');
  await paste(actedStrip('waving'));
  await expect(page.getByText('Waving has a new take, of 4 frames.')).toBeVisible();

  await studio.reload();
  await expect(page.getByText('5 of 10 jobs are done.')).toBeVisible();
  const { sheet } = await studio.download();
  expect([0, 1, 2, 3].map((row) => actedRowOf(cellOf(sheet, row * 8)))).toEqual([0, 1, 1, 3]);
});

test('a finished v1 pet gets prompts for a row and for looks, and stays whole', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.button('Menu of Jumping').click();
  await page.getByRole('menuitem', { name: 'Get a prompt for this row' }).click();
  await expect(studio.field('Prompt')).toHaveValue(/exactly 5 poses of one character: An oval/);
  await studio.command('Get prompts for looks');
  await expect(studio.field('Prompt')).toHaveValue(/1\. Looks straight up/);
  expect((await studio.download()).manifest.spriteVersionNumber).toBe(2);
});
