import { EXTRA_ROWS, rowOf } from '../src/atlas/grid';
import { colourAt } from '../test/support/art';
import { run, scratchFolder } from '../test/support/cli';
import { framesOf } from '../test/support/clips';
import { deltaE } from '../test/support/creatures';
import { unzip } from '../test/support/files';
import { clipOf } from '../test/support/wardrobe';
import { CINDER, expect, test } from './support/fixtures';

const manifestIn = (files) => JSON.parse(new TextDecoder().decode(files['pet.json']));

async function addOutfit(studio, name: string, hue: number) {
  await studio.command('New outfit');
  await studio.field('Name of the outfit').fill(name);
  await studio.page
    .locator('details:not([open]) > summary', { hasText: 'Colour' })
    .evaluateAll((all) => all.forEach((each) => each.click()));
  await studio.page.getByRole('slider', { name: 'Hue' }).fill(String(hue));
}

async function dressCinder(studio) {
  await studio.openSample();
  await studio.drop({ 'dance.webp': await clipOf(12) });
  await studio.field('Name of the action').fill('Jig');
  await studio.button('Import').click();
  await expect(studio.steps()).toHaveCount(12);
  await addOutfit(studio, 'Night', 120);
}

test('outfits, a schedule and an extra action go to OpenPets, and a plain zip beside them', async ({
  studio,
  page,
}) => {
  await dressCinder(studio);
  await addOutfit(studio, 'Frost', -120);
  await studio.button('Side by side').click();
  await expect(page.getByRole('dialog').locator('canvas')).toHaveCount(3);
  await page.getByRole('dialog').getByRole('button', { name: 'Night' }).click();
  await expect(studio.field('Name of the outfit')).toHaveValue('Night');

  await studio.button('Schedule…').click();
  await studio.button('Add a rule').click();
  await studio.button('Add a rule').click();
  const second = page.getByRole('listitem', { name: 'Rule 2' });
  await second.getByRole('button', { name: 'Sun' }).click();
  await expect(page.getByTitle('07:00–20:00 Frost')).toHaveCount(1);
  await second.getByRole('checkbox', { name: 'Dates' }).check();
  await studio.button('Done').click();
  await studio.reload();

  await studio.publish();
  await page.getByRole('dialog').getByRole('option', { name: 'OpenPets' }).click();
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Set the point that it looks from' }).check();
  await page
    .getByRole('dialog')
    .getByRole('application', { name: 'The point that it looks from' })
    .click({ position: { x: 36, y: 78 } });
  const files = await unzip(
    (await studio.saved(() => studio.button('Save cinder-openpets.zip').click())).bytes,
  );
  expect(manifestIn(files)).toMatchObject({
    gazeAnchor: { x: 0.25, y: 0.5 },
    wardrobe: {
      schedule: [{ outfit: 'night' }, { outfit: 'frost', when: { days: ['sat'], dates: { from: '12-01' } } }],
    },
    activities: [{ id: 'jig', frameCount: 12, fps: 8 }],
  });
  expect(Object.keys(files)).toHaveLength(7);
  const plain = await studio.download('Plain zip, for older apps');
  expect([plain.names, plain.manifest.wardrobe]).toEqual([['pet.json', 'spritesheet.webp'], undefined]);
});

test('an extra action is edited like any row, and the hosts that have it play it', async ({
  studio,
  page,
}) => {
  await dressCinder(studio);
  await studio.showAction('Jig');
  await studio.steps().first().click();
  await page.keyboard.press('Delete');
  await expect(studio.steps()).toHaveCount(11);
  await studio.command('Make up a sleep');
  await expect(studio.field('Name of the action')).toHaveValue('Sleep');
  await studio.showView('All actions');
  await expect(page.getByRole('tabpanel', { name: 'All actions' }).locator('canvas')).toHaveCount(11);

  await studio.command('Try in hosts');
  const cellIn = (host: string) =>
    page
      .getByRole('img', { name: host })
      .getAttribute('data-cell')
      .then((cell) => rowOf(Number(cell)));
  await page.getByRole('dialog').getByRole('button', { name: 'Jig' }).click();
  await expect.poll(() => cellIn('OpenPets')).toBe(EXTRA_ROWS[0]);
  await studio.button('Asleep').click();
  await expect.poll(() => cellIn('Clawd on Desk')).toBe(EXTRA_ROWS[1]);
  await page.keyboard.press('Escape');

  await studio.publish();
  await page.getByRole('dialog').getByRole('option', { name: 'Clawd on Desk' }).click();
  const theme = await unzip((await studio.saved(() => studio.button('Save cinder-clawd.zip').click())).bytes);
  expect(Object.keys(theme)).toEqual(
    expect.arrayContaining(['cinder/theme.json', 'cinder/assets/sleep.webp', 'cinder/assets/jig.webp']),
  );
});

test('a link and a review page show the outfits and extra actions, and open whole in the studio', async ({
  studio,
  page,
  context,
}) => {
  await dressCinder(studio);
  await studio.button('Share').click();
  const review = await studio.saved(() => studio.button('Save review page').click());
  await studio.button('Create link').click();
  const friend = await context.newPage();
  for (const address of [
    `file://${scratchFolder({ 'a.html': review.bytes })}/a.html`,
    await studio.field('Link').inputValue(),
  ]) {
    await friend.goto(address);
    await friend.getByRole('button', { name: 'Jig' }).click();
    await friend.getByRole('button', { name: 'Pause' }).click();
    const pixels = () =>
      friend.getByRole('img', { name: 'Jig' }).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const own = await pixels();
    await friend.getByRole('combobox', { name: 'Outfit' }).selectOption('Night');
    await expect.poll(pixels).not.toBe(own);
  }
  await friend.getByRole('link', { name: 'Open in' }).click();
  await expect(friend.getByRole('combobox', { name: 'Outfit' })).toContainText('Night');
  await expect(friend.getByRole('combobox', { name: 'Action' })).toContainText('Jig');
  await page.close();
});

test('a part is recoloured by a click, and a hat is masked by a stroke', async ({ studio, page }) => {
  await studio.openSample();
  await studio.command('Recolour one part…');
  const [pad, later] = [
    page.getByRole('dialog').getByRole('application'),
    page.getByRole('dialog').getByRole('button', { name: 'Waving 2' }).locator('canvas'),
  ];
  const pixels = () => later.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const clickAt = async (x: number, y: number) => {
    const { width, height } = await studio.boxOf(pad);
    await pad.click({ position: { x: x * width, y: y * height } });
  };
  const plain = await pixels();
  await clickAt(0.5, 0.8);
  await expect.poll(pixels).not.toBe(plain);
  await studio.button('Done').click();
  await studio.inspectPet('Wear');
  await studio.button('Top hat').click();
  await studio.button('Mask…').click();
  await expect(later).toBeVisible();
  await expect(page.getByRole('list', { name: 'Cells' })).toHaveAttribute('aria-busy', 'false');
  const hatted = await pixels();
  const box = await studio.boxOf(pad);
  await studio.drag(
    { x: box.x + 0.4 * box.width, y: box.y + 0.1 * box.height },
    { x: box.x + 0.4 * box.width, y: box.y + 0.5 * box.height },
  );
  await expect.poll(pixels).not.toBe(hatted);
});

test('a picture for a post has the size, the colour and the format that were chosen', async ({
  studio,
  page,
}) => {
  await studio.drop(CINDER);
  await studio.ready();
  await studio.publish();
  await page.getByRole('option', { name: 'Pictures for a post' }).last().click();
  const choose = (name: string, label: string) =>
    page.getByRole('dialog').getByRole('combobox', { name }).selectOption({ label });
  await choose('Size', 'Wide, 1280×720');
  await choose('Background', 'A colour');
  const gif = await studio.saved(() => studio.button('Save picture').click());
  const [pixels] = (await framesOf(new Uint8Array(gif.bytes))).frames;
  expect([pixels.width, pixels.height, deltaE(colourAt(pixels, 5, 5), [255, 232, 192]) < 3]).toEqual([
    1280,
    720,
    true,
  ]);
  await choose('Format', 'MP4');
  const video = await studio.saved(() => studio.button('Save picture').click());
  const probed = await run('ffprobe', [
    '-v',
    'error',
    '-show_entries',
    'stream=codec_name,width,height,duration',
    '-of',
    'csv=p=0',
    `${scratchFolder({ 'a.mp4': video.bytes })}/a.mp4`,
  ]);
  expect([video.fileName, probed.out.trim()]).toEqual([
    'cinder-waving.mp4',
    expect.stringMatching(/^h264,1280,720,3\.\d+/),
  ]);
});
