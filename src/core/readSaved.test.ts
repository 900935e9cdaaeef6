import { expect, test } from 'vitest';
import { cellArt, cellOf, colourAt, markedSheet, STANDING } from '../../test/support/art';
import { context, inputsOf, MANIFEST, marksOf, sheetFile, sheetOf } from '../../test/support/core';
import type { Files } from '../../test/support/files';
import { actedRowOf, actedStrip, strip } from '../../test/support/strips';
import { filledAseprite } from '../../test/support/templates';
import { rowOfAction, standardCells } from '../atlas/actions';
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
import { readSaved, type Reading } from './readSaved';

const read = (files: Files) => readDrop(inputsOf(files), context, { choosePet: async () => 0 });

/** Imports `first`, edits a frame in the studio, and reads `saved`. */
async function afterSaving(first: Files, saved: Files, cell: number) {
  const arrival = await read(first);
  const { mapping } = await propose(arrival, null, context);
  const { project } = await receive(arrival, mapping, null, context);
  const edited = inOrder(
    moveFrames([cell], 7, 0),
    brush(cell, { kind: 'paint', colour: [1, 2, 3] }, [{ x: 100, y: 100 }], 12),
    setFps(rowOfAction('idle'), 3),
  )(project);
  const result = await readSaved(edited, [{ arrival, mapping }], await read(saved), context);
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

/** The pet after each of `saves`. One that is undone leaves the pet as it was. */
async function following(first: Files, ...saves: { files: Files; isUndone?: boolean }[]) {
  const arrival = await read(first);
  const readings: Reading[] = [{ arrival, mapping: (await propose(arrival, null, context)).mapping }];
  let { project } = await receive(arrival, readings[0].mapping, null, context);
  for (const { files, isUndone } of saves) {
    const result = await readSaved(project, readings, await read(files), context);
    readings.push(result.reading);
    if (!isUndone) project = dropUnusedTakes(result.project);
  }
  return project;
}

test('copies of one file are told apart, and a save after an undo still lands', async () => {
  const framesOfMarks = async (...marks: number[]) =>
    Object.fromEntries(
      await Promise.all(marks.map(async (mark, at) => [`waving/${at}.png`, await encodePng(cellArt(mark))])),
    );
  const project = await following(
    await framesOfMarks(1, 1, 1, 1),
    { files: await framesOfMarks(2, 1, 1, 1), isUndone: true },
    { files: await framesOfMarks(1, 1, 3, 1) },
  );
  expect((await marksOf(project)).slice(24, 28)).toEqual([1, 1, 3, 1]);
});

test('an erased row is cleared, and new durations, details and looks are taken up', async () => {
  const template = await following(
    { 'a.aseprite': filledAseprite(markedSheet(1, [0, ...standardCells(3)]), 1) },
    { files: { 'a.aseprite': filledAseprite(markedSheet(1, standardCells(3)), 1, 1, 500) } },
  );
  expect([template.cells[0], template.shelf.length, template.tracks.waving.fps]).toEqual([null, 1, 2]);
  const finished = await following(
    { 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) },
    { files: { 'pet.json': { ...MANIFEST, displayName: 'Pop' }, 'spritesheet.webp': await sheetFile(2) } },
  );
  expect([finished.details.displayName, (await marksOf(finished))[80]]).toEqual(['Pop', 80]);
});

test('an idle that is saved later takes over from the base', async () => {
  const base = { 'pip/base.png': await encodePng(strip([{ x: 100 }])) };
  expect(
    (await following(base, { files: { ...base, 'pip/idle.png': await actedStrip('idle') } })).cells[0]?.name,
  ).toBe('pip/idle.png');
});
