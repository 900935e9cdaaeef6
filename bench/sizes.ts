import { statSync } from 'node:fs';
import { join } from 'node:path';
import { SHEET_FILE } from '../src/hosts/packageFacts';
import { petsmith, run, scratchFolder } from '../test/support/cli';
import { sample, samplesIn } from '../test/support/samples';
import { BASELINE_PET } from './baselines';
import type { Benchmark, Figure } from './figure';

async function sizeOfSheet(input: string, ...options: string[]): Promise<number> {
  const out = scratchFolder();
  const [sheet, best] = [join(out, SHEET_FILE), join(out, 'best.webp')];
  await petsmith('build', input, '--out', out, '--force', ...options);
  await run('cwebp', ['-lossless', '-exact', '-m', '6', '-q', '100', sheet, '-o', best]);
  return statSync(sheet).size / statSync(best).size;
}

export const sizes: Benchmark = async () => {
  const unit = '× cwebp’s smallest';
  const figures: Figure[] = [];
  for (const name of ['pets', 'zips', 'strips', 'stills'].flatMap(samplesIn))
    figures.push({ name, value: await sizeOfSheet(sample(name)), most: 1.08, unit });
  return [
    ...figures,
    { name: 'Smallest file', value: await sizeOfSheet(BASELINE_PET, '--smallest'), most: 1.005, unit },
  ];
};
