import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeImage } from '../../src/pixels/codecs';
import { clearHiddenColour, samePixels } from '../../src/pixels/pixels';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { openPackage, unzip } from '../support/files';
import { measure, readSample, sample, samplesIn } from '../support/samples';
import { clipOf } from '../support/wardrobe';

afterAll(removeScratchFolders);

async function original(path: string) {
  if (path.endsWith('.zip')) return openPackage(readSample(path));
  const manifest = JSON.parse(readFileSync(sample(`${path}/pet.json`), 'utf8'));
  return { manifest, sheet: await decodeImage(readSample(`${path}/${manifest.spritesheetPath}`), path) };
}

test.each([...samplesIn('pets'), ...samplesIn('zips')])(
  '%s keeps its pixels and its fields',
  async (path) => {
    const out = join(scratchFolder(), 'pet.zip');
    expect(await petsmith('build', sample(path), '--out', out)).toMatchObject({ code: 0 });
    const [before, after] = [await original(path), await openPackage(readFileSync(out))];
    clearHiddenColour(before.sheet);
    expect(samePixels(after.sheet, before.sheet)).toBe(true);
    expect(after.manifest).toEqual({
      ...before.manifest,
      spritesheetPath: 'spritesheet.webp',
      spriteVersionNumber: before.sheet.height === 2288 ? 2 : undefined,
    });
    expect((await measure(out)).faults).toEqual([]);
  },
);

test('a sample pet’s outfits and activity go to OpenPets and back with the same files', async () => {
  const folder = scratchFolder({ 'clip.webp': await clipOf(12) });
  const at = (name: string) => join(folder, name);
  const build = async (out: string, ...args: string[]) =>
    expect(await petsmith('build', ...args, '--out', at(out), '--for', 'openpets')).toMatchObject({
      code: 0,
    });
  await build('1.petsmith', sample('pets/bella'), at('clip.webp'), '--map', 'clip.webp=extra:dance');
  await build('2.petsmith', at('1.petsmith'), '--outfit', 'night', '--outline', '3,#003');
  await build('first.zip', at('2.petsmith'), '--outfit', 'snow', '--outline', '4');
  await build('again.zip', at('first.zip'));
  const [first, again] = await Promise.all(
    ['first.zip', 'again.zip'].map((zip) => unzip(readFileSync(at(zip)))),
  );
  expect(Object.keys(first)).toHaveLength(7);
  expect(again).toEqual(first);
});
