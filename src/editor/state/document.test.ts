import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compositor, jobs, markedPet, sheetOf } from '../../../test/support/core';
import { ACTIONS } from '../../atlas/actions';
import { assembleSheet, Compositor } from '../../atlas/compositor';
import { moveToTray, placeFromTray, setLayout } from '../../atlas/edits/cells';
import { clip, pasteClipping } from '../../atlas/edits/clipping';
import { setDetails } from '../../atlas/edits/details';
import { flipFrames, moveFrames, rotateFrames, scaleFrames } from '../../atlas/edits/placement';
import { brush } from '../../atlas/edits/retouch';
import { bakeTrack, copyRow, mirrorLooks, swapRows } from '../../atlas/edits/rows';
import { pingPongSteps } from '../../atlas/edits/tracks';
import type { Edit } from '../../atlas/project';
import { projectFile } from '../../export/projectFile';
import { surveyFiles } from '../../import/inputFile';
import { isProjectEntry, openProjectFile } from '../../import/projectFile';
import { msg } from '../../messages';
import { samePixels } from '../../pixels/pixels';
import { commit, currentProject, redo, switchTo, undo } from './document';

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
  action.map(pingPongSteps),
  action.map(bakeTrack),
  fc.constantFrom(setLayout(1), setLayout(2), mirrorLooks('right'), placeFromTray([], [])),
  fc.string({ unit: 'grapheme' }).map((displayName) => setDetails({ displayName })),
);

test('any run of edits undoes to the start, redoes to the end, and survives a project file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 20, size: 'max' }), async (edits) => {
      switchTo({ key: 'pip', project: pet });
      for (const each of edits) commit(msg('edit.move'), each);
      const end = currentProject();
      edits.forEach(undo);
      expect(currentProject()).toBe(pet);
      edits.forEach(redo);
      expect(currentProject()).toBe(end);

      const elsewhere = new Compositor(jobs);
      const entries = await surveyFiles([
        { path: 'pip.petsmith', blob: new Blob([await projectFile(end, compositor)]) },
      ]);
      const opened = await openProjectFile(entries.filter(isProjectEntry)[0], entries, elsewhere);
      expect(JSON.parse(JSON.stringify(opened))).toEqual(JSON.parse(JSON.stringify(end)));
      expect(
        samePixels(assembleSheet(end.layout, await elsewhere.renderSheet(opened)), await sheetOf(end)),
      ).toBe(true);
    }),
    { numRuns: 20 },
  );
});
