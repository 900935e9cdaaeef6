import { ACTIONS, DEFAULT_DURATIONS_MS } from '../src/atlas/actions';
import { CELL, cellRect } from '../src/atlas/grid';
import { writeAseprite } from '../src/export/templates/writeAseprite';
import { parseAseprite } from '../src/import/readers/aseprite/chunks';
import { GUIDE_LAYER, templateTags } from '../src/import/readers/template';
import { shifted } from '../src/pixels/geometry';
import { boundsOf, paste, type Pixels } from '../src/pixels/pixels';
import { cellArt, cellOf, colourAt, markedSheet, markOf, playedCells, STANDING } from '../test/support/art';
import { expect, test } from './support/fixtures';

const asTemplate = (sheet: Pixels) =>
  writeAseprite({
    ...CELL,
    layers: [{ name: GUIDE_LAYER }, { name: 'Pet' }],
    frames: playedCells(1).map((cell) => ({ durationMs: 100, cels: [undefined, cellOf(sheet, cell)] })),
    tags: templateTags(1),
  });

test('a blank pet is painted in', async ({ studio }) => {
  await studio.button('Draw it yourself').click();
  await studio.button('Paint a blank pet').click();
  await studio.ready();
  await studio.drag(await studio.pointOf(0, { x: 60, y: 150 }), await studio.pointOf(0, { x: 130, y: 150 }));
  expect(colourAt((await studio.downloadDespiteErrors()).sheet, 96, 150)).toEqual([30, 30, 36, 255]);
});

test('a template is saved, and a linked one is read again at each save, with the edits kept', async ({
  studio,
  page,
}) => {
  // The browser's own picker cannot be driven, so it hands over a file of the page's private folder.
  const save = (bytes: Uint8Array) =>
    page.evaluate(async (base64) => {
      const file = await (
        await navigator.storage.getDirectory()
      ).getFileHandle('pip.aseprite', { create: true });
      const writer = await file.createWritable();
      await writer.write(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
      await writer.close();
      window.showOpenFilePicker = async () => [file];
    }, Buffer.from(bytes).toString('base64'));
  const sheet = markedSheet(1);
  await save(asTemplate(sheet));
  await studio.button('Draw it yourself').click();
  const template = await studio.saved(() => studio.button('Aseprite').click());
  const { tags, frames } = parseAseprite(template.bytes, template.fileName);
  expect([tags.map(({ name }) => name), frames[0].durationMs]).toEqual([
    ACTIONS,
    DEFAULT_DURATIONS_MS.idle[0],
  ]);
  await studio.button('Link a file…').click();
  await studio.ready();
  await studio.clickCell(25);
  await page.keyboard.press('Shift+ArrowUp');

  paste(sheet, cellArt(222), cellRect(25).x, cellRect(25).y);
  await save(asTemplate(sheet));
  await expect(page.getByText('pip.aseprite was saved, and changed Waving.')).toBeVisible();
  const frame = cellOf((await studio.download()).sheet, 25);
  expect([markOf(frame), boundsOf(frame)]).toEqual([222, shifted(STANDING, 0, -5)]);
});
