import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { cellRect } from '../../src/atlas/grid';
import { encodePng } from '../../src/pixels/codecs';
import { centreOf, shifted } from '../../src/pixels/geometry';
import { samePixels } from '../../src/pixels/pixels';
import { cellArt, cellOf, STANDING } from '../../test/support/art';
import { petsmith, scratchFolder } from '../../test/support/cli';
import { MANIFEST, sheetFile } from '../../test/support/core';
import { drawFigure } from '../../test/support/figures';
import { openPackage, zipOf } from '../../test/support/files';
import { expect, test } from '../support/fixtures';
import { inWebKit } from './webKit';

test('the main job, a reload and a link, in WebKit', ({ address }) =>
  inWebKit(async (studio) => {
    const { driver } = studio;
    const zip = await zipOf({ 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) });
    await driver.get(address);
    await studio.open(join(scratchFolder({ 'pip.zip': zip }), 'pip.zip'));
    await studio.find('[aria-label=Preview] [data-cell="1"]');
    await studio.find('[data-camera] canvas');

    const surface = await studio.find('[data-camera]');
    const [left, top, zoom] = (await surface.getAttribute('data-camera')).split(',').map(Number);
    const [box, { x, y }] = [await surface.getRect(), centreOf(cellRect(1))];
    await driver
      .actions()
      .move({ x: Math.round(box.x + left + x * zoom), y: Math.round(box.y + top + y * zoom) })
      .click()
      .perform();
    await studio.find('[data-selected-cells="1"]');
    await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
    await studio.find('button[aria-label=Undo]:enabled');
    await studio.find('[data-state=saved]');
    await driver.navigate().refresh();
    await studio.find('[data-camera] canvas');

    const downloaded = await studio.download();
    const { sheet } = await openPackage(downloaded);
    expect([
      samePixels(cellOf(sheet, 1), cellArt(1, shifted(STANDING, 1, 0))),
      samePixels(cellOf(sheet, 0), cellArt(0)),
    ]).toEqual([true, true]);

    await (await studio.button('Share')).click();
    await (await studio.button('Create link')).click();
    await driver.get(await (await studio.find('[role=dialog] input[readonly]')).getAttribute('value'));
    await studio.find('[aria-label=Preview] [data-cell="1"]');
    expect((await studio.download('Download zip')).equals(downloaded)).toBe(true);
  }));

test('a still becomes the same pet in WebKit as on the command line', ({ address }) =>
  inWebKit(async (studio) => {
    const folder = scratchFolder({ 'x.png': await encodePng(drawFigure('biped', 2)) });
    const [still, zip] = [join(folder, 'x.png'), join(folder, 'x.zip')];
    await studio.driver.get(address);
    await studio.open(still);
    await (await studio.button('Make up the missing actions')).click();
    await studio.waitFor('All nine actions were made up');
    const { sheet } = await openPackage(await studio.download());
    await petsmith('build', still, '--out', zip);
    expect(samePixels(sheet, (await openPackage(readFileSync(zip))).sheet)).toBe(true);
  }));
