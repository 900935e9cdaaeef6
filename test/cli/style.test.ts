import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeImage, encodePng } from '../../src/pixels/codecs';
import { hexOf } from '../../src/pixels/colour';
import { mainColoursOf, tallyOf } from '../../src/pixels/swatches';
import { cellOf } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { sheetOf } from '../support/core';
import { HAT_COLOUR, hatPicture, patchOf } from '../support/creatures';
import { SAMPLE_FILES, samplePet } from '../support/ruleExamples';

afterAll(removeScratchFolders);

const folder = scratchFolder({
  'pet/pet.json': SAMPLE_FILES['pet.json'],
  'pet/spritesheet.webp': SAMPLE_FILES['spritesheet.webp'],
  'hat.png': await encodePng(hatPicture()),
});
const build = (...options: string[]) =>
  petsmith('build', join(folder, 'pet'), '--out', join(folder, 'out'), ...options);

test('build recolours, outlines and puts a hat on, and says what room that took', async () => {
  const [{ colour: fur }] = mainColoursOf([tallyOf(await sheetOf(await samplePet()))]);
  const { code, out, err } = await build(
    '--recolour',
    `${hexOf(fur)}=#2080e0`,
    '--outline',
    '6,#0f0',
    '--wear',
    join(folder, 'hat.png'),
  );
  expect([code, out + err]).toEqual([0, expect.stringMatching(/made \d+% smaller/)]);
  const sheet = await decodeImage(new Uint8Array(readFileSync(join(folder, 'out/spritesheet.webp'))), 'out');
  for (const cell of [0, 19, 66]) {
    const areas = [[32, 128, 224], [0, 255, 0], HAT_COLOUR, fur].map(
      (colour) => patchOf(cellOf(sheet, cell), colour, 20).area > 300,
    );
    expect(areas).toEqual([true, true, true, false]);
  }
});

test.each([
  [['--recolour', 'red=blue'], 'Give two colours'],
  [['--outline', '3,white'], 'Give a width'],
  [['--outline', '-1'], 'Give a width'],
  [['--wear', join(folder, 'pet')], 'is a folder'],
  [['--wear', join(folder, 'pet/pet.json')], 'pet.json'],
])('%j is refused plainly', async (options, words) => {
  expect(await build(...options)).toMatchObject({ code: 2, err: expect.stringContaining(words) });
});
