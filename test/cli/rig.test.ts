import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeImage, encodePng } from '../../src/pixels/codecs';
import { distanceBetween } from '../../src/pixels/geometry';
import { differenceBetween } from '../../src/pixels/pixels';
import { cellOf } from '../support/art';
import { CHARACTER, flatCharacter, POINTS } from '../support/character';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';
import { patchOf } from '../support/creatures';

afterAll(removeScratchFolders);

const folder = scratchFolder({
  'x.png': await encodePng(flatCharacter()),
  'pet/pet.json': MANIFEST,
  'pet/spritesheet.webp': await sheetFile(1),
  'none.json': {},
});
const at = (name: string) => join(folder, name);
const pictureAt = (name: string) => decodeImage(new Uint8Array(readFileSync(at(name))), name);

test('rig says where the parts are, and build takes them back with a change', async () => {
  const parts = JSON.parse((await petsmith('rig', at('x.png'), '--json', '--out', at('parts.png'))).out);
  expect(Object.keys(parts)).toEqual(['eyes', 'mouth', 'hands', 'feet']);
  const gaps = POINTS.eyes.map(([x, y], eye) =>
    distanceBetween({ x, y }, { x: parts.eyes[eye][0], y: parts.eyes[eye][1] }),
  );
  expect(Math.max(...gaps)).toBeLessThan(7);
  expect(differenceBetween(await pictureAt('parts.png'), flatCharacter())).toBeGreaterThan(0.5);

  writeFileSync(at('rig.json'), JSON.stringify({ ...parts, hands: [POINTS.handOnShirt] }));
  expect((await petsmith('build', at('x.png'), '--rig', at('rig.json'), '--out', at('out'))).code).toBe(0);
  const sheet = await pictureAt('out/spritesheet.webp');
  expect(
    patchOf(cellOf(sheet, 0), CHARACTER.glove).y - patchOf(cellOf(sheet, 26), CHARACTER.glove).y,
  ).toBeGreaterThan(22);
});

test.each([
  [['rig', at('pet')], 'has several poses'],
  [['rig', at('x.png'), '--out', at('x.gif')], '.png'],
  [['build', at('pet'), '--rig', at('none.json'), '--out', at('other')], 'nothing to make up'],
])('%j is refused', async (command, message) => {
  expect(await petsmith(...command)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
});

test('build says what the puppet is not sure of', async () => {
  const { out, err } = await petsmith('build', at('x.png'), '--out', at('plain.zip'));
  expect(out + err).toContain('could not find a free hand');
});
