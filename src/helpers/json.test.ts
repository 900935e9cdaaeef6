import { expect, test } from 'vitest';
import { withChanges } from './json';

test.each([
  ['keeps what changed elsewhere', { a: 1, b: { x: 2 } }, { a: 1 }, { a: 5 }, { a: 5, b: { x: 2 } }],
  [
    'merges inside an object',
    { t: { fps: 3, frames: [1] } },
    { t: { fps: 8, frames: [1] } },
    { t: { fps: 8, frames: [2] } },
    { t: { fps: 3, frames: [2] } },
  ],
  ['removes what was deleted', { a: 1, t: { x: 1 } }, { a: 1, t: { x: 1 } }, {}, {}],
  ['removes only what it had seen', { t: { x: 1, y: 2 } }, { t: { x: 1 } }, {}, { t: { y: 2 } }],
  ['lets the edit win where both changed', { a: 2 }, { a: 1 }, { a: null }, { a: null }],
])('withChanges %s', (_, current, base, edited, result) => {
  expect(withChanges(current, base, edited)).toEqual(result);
});
