import { range, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellArt, oval, STANDING } from '../../test/support/art';
import { cellsOf, drop, findingsOf } from '../../test/support/core';
import { bent, unbent } from '../atlas/bend';
import type { Motion } from '../cutout/figure';
import { greatest, smallest } from '../helpers/numbers';
import { encodePng } from '../pixels/codecs';
import { distanceBetween } from '../pixels/geometry';
import { differenceBetween } from '../pixels/pixels';
import { bestLoop, firstSweep, keyPoses } from './loopFitter';
import { missingActions } from './puppet/openCells';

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

test('a bend can be undone exactly', () => {
  const amount = (most: number) => fc.double({ min: -most, max: most, noNaN: true });
  fc.assert(
    fc.property(
      fc.record({
        tilt: amount(20),
        curve: amount(0.3),
        stretch: amount(0.3),
        sag: amount(0.3).map(Math.abs),
      }),
      (bend) => {
        expect(
          distanceBetween(unbent(bend, STANDING, bent(bend, STANDING, { x: 60, y: 80 })), { x: 60, y: 80 }),
        ).toBeLessThan(1e-6);
      },
    ),
  );
});

describe.each([
  ['tall', { width: 200, height: 500 }],
  ['wide', { width: 500, height: 260 }],
])('one %s picture', async (_, size) => {
  const { project: still } = await drop({
    'pip.png': await encodePng(oval(600, 600, { x: 50, y: 50, ...size })),
  });
  const pet = animateStill(atUsualStrength([...missingActions(still), 'looks']), await cellsOf(still))(still);

  test('becomes a whole pet with nothing to warn of', async () => {
    expect((await findingsOf(pet)).map(({ rule }) => rule)).toEqual(['made-up']);
  });

  test('has nine actions that differ', async () => {
    const cells = await cellsOf(pet);
    const unlike = (a: number, b: number) =>
      greatest(range(4).map((at) => differenceBetween(cells[a * 8 + at].pixels, cells[b * 8 + at].pixels)));
    expect(smallest(range(9).flatMap((a) => range(a).map((b) => unlike(a, b))))).toBeGreaterThan(2);
  });

  test('gives way to drawn art, and never replaces it', async () => {
    const { project: drawn } = await drop({ 'wave.png': await encodePng(cellArt(9)) }, { open: pet });
    expect([drawn.tray, drawn.cells[24]?.madeUp]).toEqual([[], undefined]);
    expect(animateStill({ waving: 1 }, await cellsOf(drawn))(drawn).cells).toEqual(drawn.cells);
  });
});

test('each held pose of a slowed clip gets a slot', () => {
  const frames = circling(range(40).map((at) => Math.floor((at + 2) / 5) / 8 + (at % 2) / 400));
  expect(uniq(keyPoses(frames, 8).map((at) => Math.floor((at + 2) / 5) % 8))).toHaveLength(8);
});
