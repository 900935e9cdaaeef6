import { standardCells } from '../src/atlas/actions';
import { CELL, cellRect, sheetSize } from '../src/atlas/grid';
import { encodeLosslessWebp, encodePng } from '../src/pixels/codecs';
import { bottomOf, centreOf } from '../src/pixels/geometry';
import { boundsOf, countFilled, createPixels, mirror, paste, samePixels } from '../src/pixels/pixels';
import { cellArt, cellOf, markOf, oval, playedCells, STANDING } from '../test/support/art';
import { zipOf } from '../test/support/files';
import { expect, test } from './support/fixtures';

test('swap waving and jumping', async ({ studio, page }) => {
  await studio.openOvals();
  const label = async (name: RegExp) =>
    centreOf(await studio.boxOf(page.getByRole('group', { name: 'Rows' }).getByRole('button', { name })));
  await studio.drag(await label(/^Waving/), await label(/^Jumping/));
  const { sheet } = await studio.download();
  expect([...standardCells(3), ...standardCells(4)].map((cell) => markOf(cellOf(sheet, cell)))).toEqual([
    32, 33, 34, 35, 24, 24, 25, 26, 27,
  ]);
});

test('upgrade a v1 pet to v2', async ({ studio, page }) => {
  await studio.openOvals();
  await page.getByRole('radio', { name: 'v2' }).click();
  const look = (degrees: number) => page.getByRole('button', { name: `Look ${degrees}°` });
  await page.getByRole('button', { name: 'Idle 2' }).click();
  await look(0).click();
  for (const [frame, degrees] of [
    ['Idle 3', 180],
    ['Idle 4', 45],
  ] as const) {
    await studio.drag(
      centreOf(await studio.boxOf(page.getByRole('button', { name: frame }))),
      centreOf(await studio.boxOf(look(degrees))),
    );
  }
  await studio.drag(centreOf(await studio.boxOf(look(45))), centreOf(await studio.boxOf(look(90))));
  await studio.button('Mirror right to left').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Repeat the nearest looks' }).click();
  await studio.button('Close').click();

  const { sheet, manifest } = await studio.download();
  expect(manifest.spriteVersionNumber).toBe(2);
  expect([6, 72, 73, 76, 80].map((cell) => markOf(cellOf(sheet, cell)))).toEqual([0, 1, 1, 3, 2]);
  expect(samePixels(cellOf(sheet, 84), mirror(cellArt(3)))).toBe(true);
});

test('take a row from a second pet', async ({ studio, page }) => {
  await studio.openOvals();
  const small = createPixels(sheetSize(1).width, sheetSize(1).height);
  for (const cell of playedCells(1))
    paste(
      small,
      cellArt(cell + 100, { x: 60, y: 90, width: 50, height: 70 }),
      cellRect(cell).x,
      cellRect(cell).y,
    );
  const zip = await zipOf({
    'pet.json': { id: 'dot', displayName: 'Dot', author: 'Dot’s maker', license: 'CC0' },
    'spritesheet.webp': await encodeLosslessWebp(small),
  });
  await studio.choose('dot.zip', zip, () => studio.command('Take rows from another pet'));
  await studio.drag(
    centreOf(await studio.boxOf(page.getByRole('region', { name: 'Dot' }).getByText('Jumping'))),
    await studio.pointOf(25),
  );

  const { sheet, manifest } = await studio.download();
  expect(standardCells(3).map((cell) => markOf(cellOf(sheet, cell)))).toEqual([132, 133, 134, 135]);
  const box = boundsOf(cellOf(sheet, 24), 128) ?? CELL;
  expect(
    Math.max(
      Math.abs(box.x - STANDING.x),
      Math.abs(box.height - STANDING.height),
      Math.abs(bottomOf(box) - 200),
    ),
  ).toBeLessThanOrEqual(2);
  expect(manifest.credits).toEqual([{ pet: 'Dot', author: 'Dot’s maker', license: 'CC0' }]);
});

test('handles, copy and paste, and replacing art', async ({ studio, page }) => {
  await studio.openOvals();
  await studio.clickCell(9, { clickCount: 2 });
  await studio.drag(
    await studio.pointOf(9, { x: 147, y: 59 }),
    await studio.pointOf(9, { x: 121.5, y: 129.5 }),
  );
  await expect(studio.field('Scale')).toHaveValue(/^(49|50)/);
  const top = await studio.pointOf(9, { x: 96, y: 130 });
  // The handles move only once the smaller frame has been drawn.
  await expect.poll(() => studio.cursorAt({ x: top.x, y: top.y - 18 })).toBe('grab');
  await studio.drag({ x: top.x, y: top.y - 18 }, await studio.pointOf(9, { x: 170, y: 166 }));
  await expect(studio.field('Rotation')).toHaveValue('90');
  await studio.choose(
    'new.png',
    await encodePng(oval(400, 400, { x: 9, y: 9, width: 300, height: 214 }, 250)),
    () => studio.command('Replace the art'),
  );
  await expect(studio.trayFrames()).toHaveCount(1);
  await page.keyboard.press('Shift+Digit1');
  await page.mouse.click(...(Object.values(await studio.pointOf(9)) as [number, number]), {
    button: 'right',
  });
  await page.getByRole('menuitem', { name: 'Copy', exact: true }).click();
  await studio.clickCell(2);
  await page.keyboard.press('ControlOrMeta+v');

  const { sheet } = await studio.download();
  expect(markOf(cellOf(sheet, 2))).toBe(250);
  expect(samePixels(cellOf(sheet, 2), cellOf(sheet, 9))).toBe(true);
  expect(countFilled(cellOf(sheet, 9)) / countFilled(cellArt(9))).toBeCloseTo(0.25, 1);
});
