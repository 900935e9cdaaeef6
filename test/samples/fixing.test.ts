import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { measure, sample, samplesIn } from '../support/samples';

afterAll(removeScratchFolders);

test.each([...samplesIn('pets'), ...samplesIn('zips')])(
  '%s is faultless after --fix, and a second changes nothing',
  async (path) => {
    const [once, twice] = ['once.zip', 'twice.zip'].map((name) => join(scratchFolder(), name));
    expect(await petsmith('build', sample(path), '--out', once, '--fix')).toMatchObject({ code: 0 });
    expect(await petsmith('build', once, '--out', twice, '--fix')).toMatchObject({ code: 0 });
    expect((await measure(once)).faults).toEqual([]);
    expect(readFileSync(once).equals(readFileSync(twice))).toBe(true);
  },
);
