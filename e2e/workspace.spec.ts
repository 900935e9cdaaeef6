import { CELL } from '../src/atlas/grid';
import { encodePng } from '../src/pixels/codecs';
import { centreOf } from '../src/pixels/geometry';
import { ORIGIN } from '../src/pixels/similarity';
import { inLine, strip } from '../test/support/strips';
import { expect, test } from './support/fixtures';

test.use({ fit: 'width' });

test('the sheet opens as wide as its room, and each row plays beside its label', async ({ studio, page }) => {
  await studio.openOvals(2);
  const [first, last] = [await studio.pointOf(0, ORIGIN), await studio.pointOf(7, { x: CELL.width, y: 0 })];
  expect(last.x - first.x).toBeGreaterThan(0.95 * (await studio.boxOf(studio.surface())).width);
  for (const cell of [9, 10, 26]) await page.waitForSelector(`[data-row-cell="${cell}"]`);
});

test('All actions shows nine whole, plays through an edit, and takes art on a tile', async ({
  studio,
  page,
}) => {
  await studio.openOvals(2);
  await studio.showView('All actions');
  const art = page.locator('.action-tile canvas');
  await expect(art).toHaveCount(9);
  for (const each of await art.all()) {
    await expect(each).toBeInViewport({ ratio: 1 });
    expect((await studio.boxOf(each)).width).toBeGreaterThanOrEqual(160);
  }
  await page.getByRole('button', { name: 'Waving', exact: true }).click();
  await studio.button('Reverse').click();
  for (const cell of [9, 12, 25]) await page.waitForSelector(`.action-tile [data-cell="${cell}"]`);

  await page.getByRole('checkbox', { name: 'Real size' }).check();
  await expect(art.first()).toHaveCSS('image-rendering', 'pixelated');
  expect((await studio.boxOf(art.first())).width).toBeLessThan(160);

  await studio.drop(
    { 'a.png': await encodePng(strip(inLine(5))) },
    'drop',
    centreOf(await studio.boxOf(art.nth(4))),
  );
  await studio.button('Replace anyway').click();
  await expect(page.locator('.report-line')).toContainText('Jumping');
});

test('a step’s edge is dragged to hold it, and a second lane shows the hosts that will not', async ({
  studio,
  page,
}) => {
  await studio.openOvals();
  await studio.showAction('Waving');
  const lane = page.getByRole('group', { name: 'As ChatGPT desktop plays it' });
  await expect(lane).toBeHidden();
  const step = await studio.boxOf(studio.steps().nth(1));
  const edge = { x: step.x + step.width - 3, y: step.y + step.height / 2 };
  await studio.drag(edge, { ...edge, x: edge.x + 2 * step.width });
  await expect(studio.steps().nth(1)).toContainText('420 ms');
  await expect(lane).toBeVisible();
  expect((await studio.download()).manifest.animations).toEqual({
    waving: { frames: [24, 25, 25, 25, 26, 27, 27], fps: 7.14 },
  });
});
