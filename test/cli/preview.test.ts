import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LOOK_CELLS } from '../../src/atlas/grid';
import { decodeImage } from '../../src/pixels/codecs';
import { playedCells } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';

afterAll(removeScratchFolders);

const root = scratchFolder({
  'pip/pet.json': {
    ...MANIFEST,
    spriteVersionNumber: 2,
    animations: { waving: { frames: [25, 24], fps: 4 } },
  },
  'pip/spritesheet.webp': await sheetFile(2),
});

async function picture(name: string, ...args: string[]): Promise<Buffer> {
  expect((await petsmith('preview', join(root, 'pip'), '--out', join(root, name), ...args)).code).toBe(0);
  return readFileSync(join(root, name));
}

const after = (file: Buffer, marker: RegExp) =>
  [...file.toString('latin1').matchAll(marker)].map((match) => match.index + match[0].length);

test.each([
  ['portable', [250, 250]],
  ['codex-desktop', [140, 140, 140, 280]],
  ['openpets', [175, 175, 175, 175]],
])('a WebP for %s has that host’s timing', async (target, durationsMs) => {
  const file = await picture(`${target}.webp`, '--state', 'waving', '--for', target);
  expect(after(file, /ANMF/g).map((at) => file.readUIntLE(at + 16, 3))).toEqual(durationsMs);
});

test('a GIF plays idle by default', async () => {
  const file = await picture('idle.gif');
  // eslint-disable-next-line no-control-regex -- the bytes that open a frame's control block
  expect(after(file, /\x00!\xf9\x04/g).map((at) => file.readUInt16LE(at + 1) * 10)).toEqual([
    1680, 660, 660, 840, 840, 1920,
  ]);
});

test('a contact sheet shows every frame, and the compass only the looks', async () => {
  const marksIn = async (file: Buffer) => {
    const { data } = await decodeImage(new Uint8Array(file), 'picture');
    const reds = new Set<number>();
    // The middle of an oval has this green and blue.
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 1] === 60 && data[at + 2] === 121) reds.add(data[at]);
    return reds;
  };
  expect(await marksIn(await picture('all.png'))).toEqual(new Set(playedCells(2)));
  expect(await marksIn(await picture('looks.png', '--state', 'looks'))).toEqual(new Set([6, ...LOOK_CELLS]));
});

test('a review page is small, needs no network, and builds into the same zip', async () => {
  const page = await picture('review.html');
  expect(page.length).toBeLessThanOrEqual(1.5 * (await sheetFile(2)).length + 300_000);
  expect(page.toString()).toContain("default-src 'none'");
  for (const input of ['pip', 'review.html'])
    await petsmith('build', join(root, input), '--out', join(root, `${input}.zip`));
  expect(readFileSync(join(root, 'review.html.zip')).equals(readFileSync(join(root, 'pip.zip')))).toBe(true);
});
