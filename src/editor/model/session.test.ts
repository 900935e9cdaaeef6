import fc from 'fast-check';
import { expect, test } from 'vitest';
import { context, drop, markedPet, newContext, sheetOf } from '../../../test/support/core';
import { newBrowser, startPet } from '../../../test/support/tabs';
import { ACTIONS, rowOfAction } from '../../atlas/actions';
import { moveToTray, placeFromTray, setLayout } from '../../atlas/edits/cells';
import { clip, pasteClipping } from '../../atlas/edits/clipping';
import { setDetails } from '../../atlas/edits/details';
import { pingPongSteps } from '../../atlas/edits/order';
import { flipFrames, moveFrames, rotateFrames, scaleFrames } from '../../atlas/edits/placement';
import { brush } from '../../atlas/edits/retouch';
import { copyRow, mirrorLooks, swapRows } from '../../atlas/edits/rows';
import type { Edit } from '../../atlas/project';
import { sheetPixels } from '../../core/engine';
import { projectFile } from '../../export/projectFile';
import { msg } from '../../messages';
import { samePixels } from '../../pixels/pixels';

const pet = await markedPet(2);
const cell = fc.integer({ min: 0, max: 87 });
const cells = fc.uniqueArray(cell, { minLength: 1, maxLength: 3 });
const row = fc.integer({ min: 0, max: 10 });
const action = fc.constantFrom(...ACTIONS);
const small = fc.integer({ min: -60, max: 60 });
const path = fc.array(
  fc.record({ x: fc.integer({ min: -9, max: 200 }), y: fc.integer({ min: 0, max: 208 }) }),
  { minLength: 1, maxLength: 3 },
);

const edit = fc.oneof(
  fc.tuple(cells, small, small).map((given) => moveFrames(...given)),
  fc.tuple(cells, small).map((given) => rotateFrames(...given)),
  fc.tuple(cells, fc.constantFrom(0.5, 0.93, 1.2)).map((given) => scaleFrames(...given)),
  cells.map(flipFrames),
  cells.map(moveToTray),
  fc.tuple(row, row).map((given) => swapRows(...given)),
  fc.tuple(row, row).map((given) => copyRow(...given)),
  fc.tuple(cells, cells).map(
    ([from, to]): Edit =>
      (project) =>
        pasteClipping(clip(project, from), to)(project),
  ),
  fc
    .tuple(cell, fc.constantFrom('erase', 'restore', 'reveal'), path)
    .map(([at, kind, points]) => brush(at, { kind }, points, 9)),
  fc.tuple(cell, path).map(([at, points]) => brush(at, { kind: 'paint', colour: [1, 2, 3] }, points, 3)),
  action.map(rowOfAction).map(pingPongSteps),
  fc.constantFrom(setLayout(1), setLayout(2), mirrorLooks('right'), placeFromTray([], [])),
  fc.string({ unit: 'grapheme' }).map((displayName) => setDetails({ displayName })),
);

test('any run of edits undoes to the start, redoes to the end, and survives a project file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 20, size: 'max' }), async (edits) => {
      const { session, project, edit: commit } = newBrowser().openTab(context.sources);
      session.start(pet);
      edits.forEach(commit);
      const end = project();
      edits.forEach(session.undo);
      expect(project()).toBe(pet);
      edits.forEach(session.redo);
      expect(project()).toBe(end);

      const into = newContext();
      const opened = (await drop({ 'pip.petsmith': await projectFile(end, context) }, { into })).project;
      // A source that has been trimmed has another hash.
      const plain = (each) => JSON.parse(JSON.stringify(each).replace(/"source":"\w+"/g, '"source":""'));
      expect(plain(opened)).toEqual(plain(end));
      expect(samePixels(await sheetPixels(opened, into), await sheetOf(end))).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test('an edit that takes time is applied to the pet as it is by then, and never to another', async () => {
  const tab = newBrowser().openTab();
  await startPet(tab, 'A');
  const slowly = () =>
    tab.session.commitWorkedOut(msg('edit.details'), async (project) => ({
      project: setDetails({ id: 'slow' })(project),
    }));
  const first = slowly();
  tab.edit(setDetails({ description: 'meanwhile' }));
  await first;
  expect(tab.project().details).toEqual({ id: 'slow', displayName: 'A', description: 'meanwhile' });
  const second = slowly();
  await startPet(tab, 'B');
  expect([await second, tab.project().details.id]).toEqual([null, '']);
});
