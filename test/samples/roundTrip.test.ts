import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeImage } from '../../src/pixels/codecs';
import { clearHiddenColour, samePixels } from '../../src/pixels/pixels';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { openPackage } from '../support/files';
import { measure, readSample, sample, samplesIn } from '../support/samples';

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
