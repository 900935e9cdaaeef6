// `npm run bench [NAME...]`. docs/figures.md says what each figure means.
import { loadCodecsFromPackages } from '../scripts/codecs';
import { roundTo } from '../src/helpers/numbers';
import { removeScratchFolders } from '../test/support/cli';
import { allActions } from './allActions';
import { editing, styling } from './editing';
import type { Benchmark } from './figure';
import { archives, server } from './limits';
import { linting } from './lint';
import { memory } from './memory';
import { scale } from './scale';
import { sizes } from './sizes';
import { strips } from './strips';
import { studio } from './studio';
import { uploads } from './uploads';
import { cutOuts } from './cutOuts';
import { hat, wardrobe } from './wardrobe';

const BENCHMARKS: Record<string, Benchmark> = {
  studio,
  allActions,
  sizes,
  scale,
  memory,
  strips,
  cutOuts,
  wardrobe,
  hat,
  editing,
  styling,
  linting,
  uploads,
  server,
  archives,
};

loadCodecsFromPackages();
const wanted = process.argv.slice(2);
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(name);
  for (const { name: figure, value, most, unit } of await benchmark()) {
    const isShort = most !== undefined && !(value <= most);
    if (isShort) process.exitCode = 1;
    const target = most === undefined ? '' : ` (at most ${most}${isShort ? ': MISSED' : ''})`;
    console.log(`  ${figure}: ${roundTo(value, 2)} ${unit}${target}`);
  }
}
removeScratchFolders();
