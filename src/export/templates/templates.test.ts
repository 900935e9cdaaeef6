import { expect, test } from 'vitest';
import { cellOf, markedSheet, STANDING } from '../../../test/support/art';
import { drop, sheetOf } from '../../../test/support/core';
import { filledAseprite, filledPsd } from '../../../test/support/templates';
import { standardCells } from '../../atlas/actions';
import { cellRect } from '../../atlas/grid';
import { encodePng } from '../../pixels/codecs';
import { fillRect } from '../../pixels/painting';
import { boundsOf, samePixels } from '../../pixels/pixels';
import { drawTemplate } from './drawTemplate';

test.each([1, 2] as const)(
  'a v%i pet drawn into each template comes back with identical pixels',
  async (layout) => {
    const sheet = markedSheet(layout);
    // Art that fills its cell, or is all but clear, is still art.
    fillRect(sheet, cellRect(1), [0, 255, 0]);
    sheet.data.set([9, 8, 7, 1], 0);
    const filled = {
      'a.psd': await filledPsd(sheet, layout),
      'a.aseprite': filledAseprite(sheet, layout),
      'a.png': await encodePng(sheet),
    };
    for (const [name, bytes] of Object.entries(filled)) {
      const { project } = await drop({ [name]: bytes });
      expect([name, samePixels(await sheetOf(project), sheet), project.tracks]).toEqual([name, true, {}]);
    }
  },
);

test('at 4× a frame keeps its place, and changed durations become the row’s speed', async () => {
  const { project } = await drop({
    'a.aseprite': filledAseprite(markedSheet(1, standardCells(3)), 1, 4, 250),
  });
  const box = boundsOf(cellOf(await sheetOf(project), 25), 50);
  expect([box, project.tracks.waving.fps, project.cells[0]]).toEqual([STANDING, 4, null]);
});

test('an empty template holds no art', async () => {
  for (const format of ['psd', 'aseprite'] as const)
    await expect(
      drop({ [`a.${format}`]: await drawTemplate({ format, layout: 1, scale: 1 }) }),
    ).rejects.toThrow('fully transparent');
});
