import { expect, test } from 'vitest';
import { cellArt, cellOf, colourAt, markedSheet, STANDING } from '../../test/support/art';
import { context, inputsOf, marksOf, sheetOf } from '../../test/support/core';
import type { Files } from '../../test/support/files';
import { actedRowOf, actedStrip } from '../../test/support/strips';
import { filledAseprite } from '../../test/support/templates';
import { moveFrames } from '../atlas/edits/placement';
import { brush } from '../atlas/edits/retouch';
import { setFps } from '../atlas/edits/tracks';
import { cellRect } from '../atlas/grid';
import { inOrder } from '../atlas/project';
import { parseProject } from '../atlas/storedProject';
import { dropUnusedTakes } from '../atlas/takes';
import { encodePng } from '../pixels/codecs';
import { boundsOf, paste, type Pixels } from '../pixels/pixels';
import { propose, readDrop, receive } from './open';
import { readSaved } from './readSaved';

const read = (files: Files) => readDrop(inputsOf(files), context, { choosePet: async () => 0 });

/** Imports `first`, edits a frame in the studio, and reads `saved`. */
async function afterSaving(first: Files, saved: Files, cell: number) {
  const arrival = await read(first);
  const { mapping } = await propose(arrival, null, context);
  const { project } = await receive(arrival, mapping, null, context);
  const edited = inOrder(
    moveFrames([cell], 7, 0),
    brush(cell, { kind: 'paint', colour: [1, 2, 3] }, [{ x: 100, y: 100 }], 12),
    setFps('idle', 3),
  )(project);
  const result = await readSaved(edited, { arrival, mapping }, await read(saved), context);
  const after = parseProject(JSON.parse(JSON.stringify(dropUnusedTakes(result.project))));
  expect(colourAt(cellOf(await sheetOf(after), cell), 100, 100)).toEqual([1, 2, 3, 255]);
  expect([after.tracks, after.shelf, after.tray]).toEqual([edited.tracks, [], []]);
  return { after, rows: result.rows };
}

const repainted = (sheet: Pixels, cell: number) => (
  paste(sheet, cellArt(222), cellRect(cell).x, cellRect(cell).y),
  sheet
);

test('a template that is saved again changes its pixels and keeps the edits', async () => {
  const { after, rows } = await afterSaving(
    { 'a.aseprite': filledAseprite(markedSheet(1, [0, 1, 24, 25, 26, 27]), 1) },
    { 'a.aseprite': filledAseprite(repainted(markedSheet(1, [0, 1, 2, 24, 25, 26, 27]), 24), 1) },
    24,
  );
  const marks = await marksOf(after);
  expect([marks.slice(0, 6), marks[24], rows]).toEqual([[0, 0, 1, 1, 2, 2], 222, [0, 3]]);
  expect(boundsOf(cellOf(await sheetOf(after), 24))?.x).toBe(STANDING.x + 7);
});

test('so does a finished sheet', async () => {
  const { after, rows } = await afterSaving(
    { 'a.png': await encodePng(markedSheet(1)) },
    { 'a.png': await encodePng(repainted(markedSheet(1), 9)) },
    9,
  );
  expect([(await marksOf(after))[9], rows]).toEqual([222, [1]]);
});

test('and a folder of strips, which may gain one', async () => {
  const idle = await actedStrip('idle');
  const { after, rows } = await afterSaving(
    { 'a/idle.png': idle, 'a/waving.png': await actedStrip('waving') },
    {
      'a/idle.png': idle,
      'a/waving.png': await actedStrip('waving', 4, { patch: [40, 40, 160] }),
      'a/review.png': idle,
    },
    25,
  );
  expect([actedRowOf(cellOf(await sheetOf(after), 25)), rows]).toEqual([8, [3, 8]]);
});
