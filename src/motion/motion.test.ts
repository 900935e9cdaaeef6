import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { oval } from '../../test/support/art';
import type { Motion } from '../cutout/figure';
import { bestLoop, firstSweep, keyPoses } from './loopFitter';

/** An oval that goes round an ellipse, at these turns of it. */
const circling = (turns: number[]): Motion[] =>
  turns.map((turn) => ({
    durationMs: 40,
    glimpse: oval(24, 24, {
      x: 7 + 6 * Math.cos(2 * Math.PI * turn),
      y: 7 + 3 * Math.sin(2 * Math.PI * turn),
      width: 10,
      height: 10,
    }),
  }));

test('the best loop is one period, past a pause at the start', () => {
  const [from, to] = bestLoop(circling([...Array(9).fill(0), ...range(50).map((at) => at / 18)]), 8);
  expect([to - from, from >= 8]).toEqual([18, true]);
});

test('a clip that is one loop is used whole', () =>
  expect(bestLoop(circling(range(20).map((at) => at / 20)), 8)).toEqual([0, 20]));

test('a brief key pose is kept', () => {
  const frames = circling(range(24).map((at) => (at === 13 ? 0.5 : at / 2000)));
  expect(keyPoses(frames, 6)).toContain(13);
});

test('a short clip’s holds go to its longest frame', () => {
  expect(
    keyPoses(
      circling([0, 0.3, 0.6]).map((frame, at) => ({ ...frame, durationMs: [100, 400, 100][at] })),
      6,
    ),
  ).toEqual([0, 1, 1, 1, 1, 2]);
});

test('looks that go round and come back give their first sweep', () => {
  expect(firstSweep(circling([...range(16), ...range(1, 15).reverse()].map((at) => at / 16)))).toEqual([
    0, 16,
  ]);
});

test('each held pose of a slowed clip gets a slot', () => {
  const frames = circling(range(40).map((at) => Math.floor((at + 2) / 5) / 8 + (at % 2) / 400));
  expect(uniq(keyPoses(frames, 8).map((at) => Math.floor((at + 2) / 5) % 8))).toHaveLength(8);
});
