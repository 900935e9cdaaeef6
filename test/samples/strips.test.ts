import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { decodeImage } from '../../src/pixels/codecs';
import { leanToward } from '../../src/pixels/colour';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { measure, recutTrial, sample, samplesIn } from '../support/samples';

afterAll(removeScratchFolders);

test.each(samplesIn('strips'))('%s becomes a steady pet', async (path) => {
  const out = join(scratchFolder(), 'pet.zip');
  expect(await petsmith('build', sample(path), '--out', out)).toMatchObject({ code: 0 });
  const figures = await measure(out, '--strips', sample(path));
  expect(figures).toMatchObject({ faults: [], cells_touching_border: 0 });
  for (const [name, most] of Object.entries({
    scale_spread_pct: 2,
    row_size_off_pct: 10,
    baseline_off_px: 1,
    fringe_px: 20,
  }))
    expect(figures[name], name).toBeLessThanOrEqual(most);
  expect(figures.jump_lift_px).toBeGreaterThanOrEqual(12);
  expect(figures.idle_fill_pct).toBeGreaterThanOrEqual(65);
});

test.each([
  ['sheets/attack-south-contact.png', [5, 5]],
  ['sheets/basic-attack.png', [8, 8, 8, 8, 8]],
  ['sheets/forest-mage.png', [8, 8, 8, 8]],
  ['sheets/frankie-contact-sheet.png', [6, 8, 8, 4, 5, 8, 6, 6, 6]],
  ['sheets/run-side-green.png', [4, 4]],
  ['sheets/runtime-idle-s.png', [10]],
  ...samplesIn('stills').map((path) => [path, [1]] as const),
])('%s has rows of %j', async (path, counts) => {
  const { rows } = JSON.parse(
    (await petsmith('frames', sample(path), '--out', scratchFolder(), '--json')).out,
  );
  expect(rows.map((row) => row.length)).toEqual(counts);
  const { data } = await decodeImage(new Uint8Array(readFileSync(rows[0][0].file)), path);
  const lean = leanToward([0, 255, 0]);
  const keyed = range(data.length / 4).filter(
    (at) => data[at * 4 + 3] > 64 && lean(data[at * 4], data[at * 4 + 1], data[at * 4 + 2]) > 140,
  );
  expect([data[3], keyed.length]).toEqual([0, 0]);
});

test('the pets come back whole from every kind of background', { timeout: 300_000 }, async () => {
  const tally = Object.entries(await recutTrial('--per-pet', '1', '--seed', '2'));
  expect(tally).toHaveLength(12);
  expect(tally.filter(([, [held, tried]]) => held < tried)).toEqual([]);
});
