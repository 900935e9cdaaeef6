import { readFileSync } from 'node:fs';
import { moveFrames } from '../src/atlas/edits/placement';
import { judgeFor } from '../src/core/checker';
import { fixTools } from '../src/core/fixTools';
import { SHEET_FILE } from '../src/hosts/packageFacts';
import { portable } from '../src/hosts/targets/portable';
import { checked, drop, findingsOf, newContext } from '../test/support/core';
import { BASELINE_SHEET, dwebpMs } from './baselines';
import { medianOf, timeMs, type Benchmark } from './figure';

export const linting: Benchmark = async () => {
  const files = { [SHEET_FILE]: readFileSync(BASELINE_SHEET) };
  // Each run decodes afresh, so nothing is remembered from the last.
  const lintMs = await medianOf(() =>
    timeMs(async () => {
      const into = newContext();
      await judgeFor(portable, into.compositor, fixTools(into))((await drop(files, { into })).project);
    }),
  );
  const checkMs = await medianOf(() => timeMs(() => checked(files)));
  const { project } = await drop({ [SHEET_FILE]: readFileSync(BASELINE_SHEET) });

  await findingsOf(project);
  let step = 0;
  const againMs = await medianOf(() => timeMs(() => findingsOf(moveFrames([9], ++step, 0)(project))));
  const baselineMs = await dwebpMs();
  return [
    { name: 'A full lint, with decoding', value: lintMs / baselineMs, most: 6, unit: '× dwebp' },
    { name: 'A check, with every fix proved', value: checkMs / baselineMs, most: 12, unit: '× dwebp' },
    { name: 'Linting again after an edit', value: againMs / baselineMs, unit: '× dwebp' },
  ];
};
