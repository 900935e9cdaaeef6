import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { cellArt, cellOf, markedSheet, STANDING } from '../../test/support/art';
import {
  cellsOf,
  compositor,
  context,
  drop,
  findingsOf,
  jobs,
  MANIFEST,
  markedPet,
  marksOf,
  sheetOf,
} from '../../test/support/core';
import { inLine, strip, stripSet } from '../../test/support/strips';
import { currentCutting, recut } from '../arrange/recut';
import { standardCells } from '../atlas/actions';
import { Compositor } from '../atlas/compositor';
import { copyCell } from '../atlas/edits/cells';
import { flipped, moveFrames, scaleFrames } from '../atlas/edits/placement';
import { brush } from '../atlas/edits/retouch';
import { unplacedTakes } from '../atlas/edits/shelf';
import { CELL, cellRect, LOOK_CELLS, NEUTRAL_CELL } from '../atlas/grid';
import { inOrder, type Project } from '../atlas/project';
import { assembleSheet } from '../atlas/renderedCell';
import { parseProject } from '../atlas/storedProject';
import { refOf } from '../atlas/takes';
import { shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { isError } from '../lint/finding';
import { makeSteady } from '../motion/steady/makeSteady';
import { encodePng } from '../pixels/codecs';
import { bottomOf } from '../pixels/geometry';
import { paste, samePixels, type Rect } from '../pixels/pixels';
import { scaled } from '../pixels/resample';

const files = await stripSet();
const { project, notes } = await drop(files);
const shapesOf = async (pet: Project) => (await cellsOf(pet)).map(shapeOfCell);
const shapes = await shapesOf(project);
const rowOfShapes = (row: number, all = shapes) => present(standardCells(row).map((cell) => all[cell]));
const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

test('strips become one size, on one ground line', async () => {
  const standing = [0, 3, 5, 6, 7, 8].flatMap((row) => rowOfShapes(row));
  expect(spread(standing.map(({ box }) => box.height))).toBeLessThanOrEqual(3);
  expect(standing.filter(({ box }) => Math.abs(bottomOf(box) - project.baselineY) > 1)).toEqual([]);
  expect(standing[0].box.height).toBeGreaterThan(0.8 * CELL.height);
  expect((await findingsOf(project)).filter(isError)).toEqual([]);
});

test('a raised arm does not push the body sideways', () => {
  expect(spread(rowOfShapes(3).map(({ box }) => box.x))).toBeLessThanOrEqual(1);
});

test('a tall jump is flattened, keeping its shape', () => {
  const lifts = rowOfShapes(4).map(({ box }) => project.baselineY - bottomOf(box));
  expect(lifts[2]).toBeGreaterThanOrEqual(14);
  expect(lifts[1] / lifts[2]).toBeCloseTo(60 / 110, 0.7);
  expect(notes).toContain('flattened');
});

test('running-left is running-right mirrored, in order', async () => {
  expect(project.cells.slice(16, 24)).toEqual(present(project.cells.slice(8, 16)).map(flipped));
  expect(notes).toContain('Running right mirrored');
});

test('a stored pet renders the same from its sources', async () => {
  const fresh = new Compositor(context.sources, jobs);
  const reopened = parseProject(JSON.parse(JSON.stringify(project)));
  expect(samePixels(assembleSheet(1, await fresh.renderSheet(reopened)), await sheetOf(project))).toBe(true);
});

test('look strips make a v2 pet at the same size, and other strips wait in the tray', async () => {
  const eight = (size: number) => encodePng(strip(inLine(8, 150, () => ({ size }))));
  const added = await drop(
    { 'look-row-9.png': await eight(0.6), 'look-row-10.png': await eight(1.2), 'sniff.png': await eight(1) },
    { open: project },
  );
  const all = await shapesOf(added.project);
  expect([added.project.layout, unplacedTakes(added.project)[0].frames.length]).toEqual([2, 8]);
  expect(
    spread([0, NEUTRAL_CELL, ...LOOK_CELLS].map((cell) => all[cell]?.box.height ?? 0)),
  ).toBeLessThanOrEqual(3);
});

test('a pet sheet at the wrong scale keeps its own layout', async () => {
  const { project: small } = await drop({
    'pet.json': MANIFEST,
    'spritesheet.png': await encodePng(scaled(markedSheet(1), 0.5)),
  });
  expect(await marksOf(small)).toEqual(await marksOf(await markedPet(1)));
  expect(Math.abs(((await cellsOf(small))[25]?.box?.y ?? 0) - STANDING.y)).toBeLessThanOrEqual(2);
});

test('Make steady mends a finished pet, and moves only what is selected', async () => {
  const spoilt = inOrder(
    moveFrames([2], 11, -5),
    scaleFrames([3], 1.15),
    scaleFrames(standardCells(6), 0.8),
    moveFrames([25], 9, 0),
  )(await markedPet(1));
  const after = await shapesOf(await makeSteady(spoilt, [2, 3, ...standardCells(6)], compositor));
  for (const { box } of [...rowOfShapes(0, after), ...rowOfShapes(6, after)]) {
    expect(
      Math.max(Math.abs(box.x - STANDING.x), Math.abs(box.y - STANDING.y), Math.abs(bottomOf(box) - 200)),
    ).toBeLessThanOrEqual(1);
  }
  expect(after[25]?.box.x).toBe(STANDING.x + 9);
  const steady = await makeSteady(spoilt, range(72), compositor);
  expect(await makeSteady(steady, range(72), compositor)).toBe(steady);
});

describe('changing a cut', () => {
  const ref = refOf(project.cells[8]);
  const edited = inOrder(brush(8, { kind: 'erase' }, [{ x: 96, y: 150 }], 12), copyCell(9, 0))(project);
  const {
    background,
    lines: [{ to, boxes }],
  } = currentCutting(edited, ref);
  const recutWith = async (next: Rect[]) =>
    (await recut(edited, ref, { background, lines: [{ to, boxes: next }] }, context)).project;

  test('in size leaves every other frame as it was', async () => {
    const [before, after] = [
      await sheetOf(edited),
      await sheetOf(await recutWith(boxes.with(7, { ...boxes[7], width: boxes[7].width - 30 }))),
    ];
    expect(range(72).filter((cell) => !samePixels(cellOf(before, cell), cellOf(after, cell)))).toEqual([
      15, 23,
    ]);
  });

  test('in count keeps retouches, and frames used elsewhere', async () => {
    const { cells } = await recutWith(boxes.slice(0, 4));
    expect([cells[8]?.art.touches, cells[0]?.placement]).toEqual([
      edited.cells[8]?.art.touches,
      edited.cells[0]?.placement,
    ]);
  });
});

test('a whole set of strips never replaces the open pet', async () => {
  expect((await drop(files, { open: await markedPet(1) })).isNewPet).toBe(true);
});

test('Make steady takes a turned pose for a pose, not a change of size', async () => {
  const sheet = markedSheet(1);
  paste(sheet, cellArt(2, { ...STANDING, x: 61, width: 70 }), cellRect(2).x, 0);
  const { project: turning } = await drop({ 'pip.png': await encodePng(sheet) });
  expect((await makeSteady(turning, standardCells(0), compositor)).cells).toEqual(turning.cells);
});
