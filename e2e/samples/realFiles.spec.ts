import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { samePixels } from '../../src/pixels/pixels';
import { decodeImage } from '../../src/pixels/codecs';
import { cellOf } from '../../test/support/art';
import { scratchFolder } from '../../test/support/cli';
import { measure, readSample, sample } from '../../test/support/samples';
import { expect, test } from '../support/fixtures';

test('a folder of real frames becomes a faultless zip', async ({ studio }) => {
  await studio.pickFolder(sample('frames/frankie'));
  const { bytes, sheet, fileName } = await studio.download();
  const zip = join(scratchFolder(), fileName);
  writeFileSync(zip, bytes);
  expect(fileName).toBe('frankie.zip');
  expect((await measure(zip)).faults).toEqual([]);
  expect(
    samePixels(cellOf(sheet, 34), await decodeImage(readSample('frames/frankie/jumping/02.png'), '')),
  ).toBe(true);
});

test('firefly’s animations play at their fps and survive the round trip', async ({ studio, page }) => {
  const manifest = readFileSync(sample('manifests/firefly.pet.json'));
  const { animations } = JSON.parse(manifest.toString());
  await page.clock.install();
  await studio.drop({
    'firefly.pet.json': manifest,
    'spritesheet.webp': readSample('pets/frankie/spritesheet.webp'),
  });
  await studio.ready();
  expect((await studio.download()).manifest.animations).toEqual(animations);

  await page.clock.pauseAt(Date.now() + 600_000);
  for (const [name, label] of [
    ['waving', 'Waving'],
    ['idle', 'Idle'],
    ['running-left', 'Running left'],
  ]) {
    const { frames, fps } = animations[name];
    await studio.showAction(label);
    await page.clock.runFor(500 / fps);
    expect(await studio.cellsPlayed((1000 / fps) * (frames.length - 0.5), 1000 / fps)).toEqual([
      ...frames.slice(1),
      frames[0],
    ]);
  }
});
