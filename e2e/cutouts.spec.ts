import { encodePng } from '../src/pixels/codecs';
import { boundsOf, createPixels } from '../src/pixels/pixels';
import { cellOf, paint } from '../test/support/art';
import { BODY, inLine, scene, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';

const SCENE = strip([{ x: 150, y: 270, size: 1.5 }], scene, 320);

test('a figure on a scene is found, with the model fetched once and only then', async ({ studio, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('/model/') && fetched.push(request.url()));
  await studio.drop({ 'waving.png': await encodePng(strip(inLine(4))) });
  await studio.ready();
  expect(fetched).toEqual([]);

  await studio.drop({ 'idle.png': await encodePng(SCENE) });
  await page.getByText('Idle has a new take').waitFor();
  await studio.expectNote('idle.png was cut out of its scene');
  await studio.reload();
  await page.route('**/model/*', (route) => route.abort());
  await studio.drop({ 'review.png': await encodePng(SCENE) });
  await studio.expectNote('review.png was cut out of its scene');
  expect(fetched).toHaveLength(2);
  const { width, height } = boundsOf(cellOf((await studio.downloadDespiteErrors()).sheet, 0), 128);
  expect(width / height).toBeCloseTo(80 / 150, 1);
});

test('a doubtful picture opens its cuts, and is an error until the artist has seen to it', async ({
  studio,
  page,
}) => {
  await page.route('**/model/*', (route) => route.abort());
  await studio.drop({ 'idle.png': await encodePng(SCENE) });
  const dialog = page.getByRole('dialog', { name: 'Cuts and background' });
  await expect(dialog.getByText(/background of idle.png/)).toBeVisible();
  await studio.button('Cancel').click();
  await studio.expectNote('could not be downloaded');
  await studio.showTab('Checks');
  const finding = page.getByRole('listitem').filter({ hasText: /background of idle.png/ });
  await finding.getByRole('button', { name: 'Cuts and background' }).click();
  await studio.button('Apply').click();
  await expect(finding).toHaveCount(0);
});

test('slicing by a grid, and a stroke that removes', async ({ studio, page }) => {
  const blocks = paint(createPixels(256, 64), (x, y) =>
    y < 8 ? null : y < 24 && x < 64 ? [40, 60, 200] : BODY,
  );
  await studio.drop({ 'blocks.png': await encodePng(blocks) });
  await studio.ready();
  await studio.command('Cuts and background');
  await studio.button('Slice by grid').click();
  await studio.type('Tile width', '64');
  await studio.button('Make 4 cuts').click();
  await expect(page.getByRole('button', { name: /^Cut \d/ })).toHaveCount(4);

  await page.getByText('Remove brush').click();
  const { x, y, width } = await studio.boxOf(page.locator('.cuts-stage canvas').first());
  const at = (across: number, down: number) => ({
    x: x + (across * width) / 256,
    y: y + (down * width) / 256,
  });
  await page.getByRole('slider', { name: 'Size' }).press('End');
  await studio.drag(at(4, 14), at(60, 14));
  await studio.button('Apply').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { sheet } = await studio.downloadDespiteErrors();
  const [first, second] = [0, 2].map((cell) => boundsOf(cellOf(sheet, cell), 128));
  expect(first.height / second.height).toBeCloseTo(40 / 56, 1);
});
