import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markedPet, marksOf } from '../../../test/support/core';
import { rowOfAction } from '../actions';
import { holdsOfRow, playsOtherwiseInFixedRows } from '../holds';
import { frameIdentity, framesOf, inOrder, type Project } from '../project';
import { cycleMs, stepsOf } from '../timing';
import { moveToTray } from './cells';
import { withHeldCellsFollowing } from './layOrder';
import { addStep, copySteps, holdFor, moveSteps, pingPongSteps, removeSteps, reverseSteps } from './order';
import { flipFrames } from './placement';
import { setSteps } from './tracks';

const pet = await markedPet(1);

/** The marks that a host shows: from the row's cells, and from `animations`. */
async function played(project: Project) {
  const marks = await marksOf(project);
  return { cells: marks.slice(24, 28), track: project.tracks.waving.frames.map((cell) => marks[cell]) };
}

describe('an order is played alike from the cells and from the track', () => {
  test.each([
    ['reversed', reverseSteps(rowOfAction('waving')), [27, 26, 25, 24], [27, 26, 25, 24]],
    ['reordered', moveSteps(rowOfAction('waving'), [0], 3), [25, 26, 24, 27], [25, 26, 24, 27]],
    ['shortened', removeSteps(rowOfAction('waving'), [0, 2]), [25, 25, 27, 27], [25, 27]],
    [
      'too long for its cells',
      pingPongSteps(rowOfAction('waving')),
      [24, 25, 26, 27],
      [24, 25, 26, 27, 26, 25],
    ],
    ['with a step added', addStep(rowOfAction('waving'), 25), [24, 25, 26, 27], [24, 25, 26, 27, 25]],
  ])('%s', async (_, edit, cells, track) => {
    expect(await played(edit(pet))).toEqual({ cells, track });
  });
});

test('the last step cannot be removed', () => {
  expect(removeSteps(rowOfAction('waving'), [0, 1, 2, 3])(pet)).toBe(pet);
});

test('a first edit keeps the length of the cycle', () => {
  expect(cycleMs(stepsOf('waving', reverseSteps(rowOfAction('waving'))(pet).tracks.waving))).toBeCloseTo(
    700,
    -1,
  );
});

test('no edit of the order loses a frame', () => {
  const position = fc.nat(3);
  const edit = fc.oneof(
    fc.constantFrom(reverseSteps(rowOfAction('waving')), pingPongSteps(rowOfAction('waving'))),
    position.map((at) => removeSteps(rowOfAction('waving'), [at])),
    position.map((before) => moveSteps(rowOfAction('waving'), [0], before)),
    position.map((before) => copySteps(rowOfAction('waving'), [0], before)),
  );
  const posesIn = (project: Project) => new Set(framesOf(project).map(frameIdentity));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      expect(posesIn(inOrder(...edits)(pet))).toEqual(posesIn(pet));
    }),
  );
});

test('a hold is written as repeats, and leaves the other steps as long as they were', () => {
  const held = holdFor(rowOfAction('waving'), [undefined, 420])(pet);
  expect(held.tracks.waving).toMatchObject({ frames: [24, 25, 25, 25, 26, 27, 27], fps: 7.14 });
  expect(holdsOfRow(held, rowOfAction('waving')).map(({ durationMs }) => Math.round(durationMs))).toEqual([
    140, 420, 140, 280,
  ]);
  expect([pet, held].map((each) => playsOtherwiseInFixedRows(each, 'waving'))).toEqual([false, true]);
});

test('an action that has no track plays at the hosts’ timing', () => {
  expect(stepsOf('idle', undefined).map((step) => step.durationMs)).toEqual([1680, 660, 660, 840, 840, 1920]);
});

test('another track keeps the poses that it borrows', async () => {
  const lent = setSteps(rowOfAction('idle'), [0, 24, 25])(pet);
  for (const edit of [reverseSteps(rowOfAction('waving')), removeSteps(rowOfAction('waving'), [0])]) {
    const [edited, marks] = [edit(lent), await marksOf(edit(lent))];
    expect(edited.tracks.idle.frames.map((cell) => marks[cell])).toEqual([0, 24, 25]);
  }
});

test('a gap does not keep the order out of the cells', async () => {
  expect((await played(reverseSteps(rowOfAction('waving'))(moveToTray([25])(pet)))).cells).toEqual([
    27,
    26,
    null,
    24,
  ]);
});

test.each([26, 27])('cells that hold one step stay alike when cell %i is edited', (cell) => {
  const { cells } = withHeldCellsFollowing(flipFrames([cell]))(removeSteps(rowOfAction('waving'), [0])(pet));
  expect(cells.slice(24, 28).map(({ placement }) => placement.flipped)).toEqual([false, false, true, true]);
});

test('a ping-pong that is too long for its cells comes all the way back', async () => {
  const project = inOrder(
    removeSteps(rowOfAction('failed'), [6, 7]),
    pingPongSteps(rowOfAction('failed')),
  )(pet);
  expect((await marksOf(project)).slice(40, 48)).toEqual([40, 41, 42, 43, 44, 45, 43, 41]);
});
