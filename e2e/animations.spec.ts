import { range } from 'es-toolkit';
import { standardCells } from '../src/atlas/actions';
import { CELL } from '../src/atlas/grid';
import { encodeAnimatedWebp } from '../src/pixels/animationEncoders';
import { bottomOf } from '../src/pixels/geometry';
import { boundsOf } from '../src/pixels/pixels';
import { cellArt, cellOf, markOf } from '../test/support/art';
import { clipFiles } from '../test/support/clips';
import { expect, test } from './support/fixtures';

test('an SVG becomes a whole v2 pet, and neither runs nor fetches anything', async ({
  studio,
  page,
  address,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await studio.drop({
    'blob.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" onload="fetch('${address}ran')"><image href="${address}fetched" width="9" height="9" opacity="0"/><ellipse cx="50" cy="55" rx="28" ry="40" fill="#c85028"/></svg>`,
  });
  await studio.ready();
  await studio.command('Animate a still');
  await page.getByRole('slider', { name: 'Sixteen looks' }).fill('1');
  await page.getByRole('slider', { name: 'Jumping' }).fill('0.5');
  await studio.button('Apply').click();

  const { sheet, manifest } = await studio.download();
  const feet = (cell: number) => bottomOf(boundsOf(cellOf(sheet, cell), 16) ?? CELL);
  expect([manifest.spriteVersionNumber, markOf(cellOf(sheet, 76))]).toEqual([2, 200]);
  expect(Math.abs(feet(32) - feet(34) - 16)).toBeLessThanOrEqual(3);
  expect(requested.filter((url) => /ran$|fetched$/.test(url))).toEqual([]);
});

test('the mapping of tags is changed before it is applied', async ({ studio, page }) => {
  await studio.drop({ 'hero.aseprite': (await clipFiles())['a.aseprite'] });
  await page.getByRole('combobox', { name: 'Running right' }).selectOption({ index: 0 });
  await page.getByRole('combobox', { name: 'Waving' }).selectOption({ label: '2. walk' });
  await studio.button('Import').click();
  await studio.button('Make up the missing actions').click();
  await expect(page.getByText(/^Running right, Running left, Jumping, .* made up/)).toBeVisible();
  expect(markOf(cellOf((await studio.downloadDespiteErrors()).sheet, 27))).toBe(88);
});

test('the loop fitter takes in and out points, and the original speed', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.drop({
    'wave.webp': await encodeAnimatedWebp(
      range(20).map((at) => ({ pixels: cellArt(100 + 5 * at), durationMs: 50 })),
    ),
  });
  await studio.button('Replace anyway').click();
  await studio.expectNote('Waving has 20 frames');
  await studio.showAction('Waving');
  await studio.button('Fit the loop').click();
  await page.getByRole('slider', { name: 'Out' }).fill('14');
  await page.getByRole('slider', { name: 'In' }).fill('11');
  await page.getByRole('checkbox', { name: /original speed/ }).check();
  await studio.button('Apply').click();
  await studio.reload();
  const { sheet, manifest } = await studio.download();
  expect(standardCells(3).map((cell) => markOf(cellOf(sheet, cell)))).toEqual([150, 155, 160, 165]);
  expect(manifest.animations).toEqual({ waving: { frames: [24, 25, 26, 27], fps: 20 } });
});
