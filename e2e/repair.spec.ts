import { range } from 'es-toolkit';
import { standardCells } from '../src/atlas/actions';
import { CELL, rowOf } from '../src/atlas/grid';
import { encodeLosslessWebp } from '../src/pixels/codecs';
import { bottomOf } from '../src/pixels/geometry';
import { boundsOf, samePixels } from '../src/pixels/pixels';
import { cellOf } from '../test/support/art';
import { sheetOf } from '../test/support/core';
import { PET_EXAMPLES, samplePet } from '../test/support/ruleExamples';
import { CINDER, cinderSheet, expect, test } from './support/fixtures';

test('findings are shown, fixed, reviewed and dismissed', async ({ studio, page, context }) => {
  let pet = await samplePet();
  for (const rule of ['sliver', 'specks', 'flat-jump']) pet = await PET_EXAMPLES[rule].spoil(pet);
  const spoilt = await sheetOf(pet);
  await studio.drop({ ...CINDER, 'spritesheet.webp': await encodeLosslessWebp(spoilt) });
  await studio.button('See the checks').click();
  const findings = page.getByRole('list', { name: 'Findings' }).getByRole('listitem');
  await expect(findings).toHaveCount(3);
  await studio.button('Repair this pet').click();
  await expect(page.getByRole('dialog')).toContainText('3 findings are mended.');
  await studio.button('Apply').click();
  await expect(findings).toHaveCount(0);
  await studio.button('Undo').click();
  await studio.button('Erase them').click();
  await expect(findings).toHaveCount(2);

  await studio.button('Review one by one').click();
  await expect(findings.first().getByRole('figure')).toHaveText(['Before', 'After']);
  const [about] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'About this' }).click(),
  ]);
  await expect
    .poll(() => about.getByRole('img').evaluate((picture: HTMLImageElement) => picture.naturalWidth))
    .toBe(768);
  await about.close();
  await studio.button('Keep as it is').click();
  await studio.button('Restore the jump').click();
  await expect(findings).toHaveCount(0);
  await studio.reload();
  await studio.showTab('Checks');
  await expect(studio.button('Bring back dismissed findings')).toBeVisible();

  const { sheet } = await studio.download();
  expect(
    range(88).filter((cell) => rowOf(cell) !== 4 && !samePixels(cellOf(sheet, cell), cellOf(spoilt, cell))),
  ).toEqual([10]);
  expect(samePixels(cellOf(sheet, 10), cellOf(await cinderSheet(), 10))).toBe(true);
  const feet = standardCells(4).map((cell) => bottomOf(boundsOf(cellOf(sheet, cell), 16) ?? CELL));
  expect(feet[0] - feet[2]).toBeGreaterThanOrEqual(12);
  await expect(findings).toHaveCount(0);
});
