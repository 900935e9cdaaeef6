// Real files that have gone wrong, and rows that arrive squashed.
import { intersection, median } from 'es-toolkit';
import { expect, test } from 'vitest';
import { standardCells } from '../../src/atlas/actions';
import { CELL } from '../../src/atlas/grid';
import { footingOf, shapeOfCell } from '../../src/cutout/shape';
import { baseName } from '../../src/helpers/paths';
import { applyFixes } from '../../src/lint/applyFixes';
import { leanToward, solidColours } from '../../src/pixels/colour';
import type { Rect } from '../../src/pixels/pixels';
import { resampleSmooth } from '../../src/pixels/resample';
import { cellsOf, drop, findingsOf, judge } from '../support/core';
import { readSample, samplePets, samplesIn } from '../support/samples';
import { withPixels } from '../support/spoiling';

const dropped = async (folder: string) =>
  (await drop(Object.fromEntries(samplesIn(folder).map((path) => [path, readSample(path)])))).project;

test('a Neko pack is awake, and runs both ways', async () => {
  const { cells } = await dropped('field/neko');
  expect([0, 8, 16, 40].map((cell) => baseName(cells[cell].name).toLowerCase())).toEqual([
    'awake.ico',
    'right1.ico',
    'left1.ico',
    'sleep1.ico',
  ]);
});

test('a leaning pose keeps its feet', async () => {
  const cells = await cellsOf(await dropped('field/yinyue'));
  const feet = standardCells(8).map((cell) => footingOf(shapeOfCell(cells[cell])));
  expect(Math.max(...feet) - Math.min(...feet)).toBeLessThanOrEqual(2);
});

test('sheer sleeves lose the key, and a sliced run is replaced by the other', async () => {
  const project = await dropped('field/mupeiling');
  const pink = solidColours([(await cellsOf(project))[34].pixels], 2000).filter(
    (colour) => leanToward([255, 0, 255])(...colour) > 10,
  );
  expect(pink.length).toBeLessThan(20);
  expect((await applyFixes(project, judge, { rules: ['sliced-pose'] })).project.mirroredRun).toBe(
    'running-left',
  );
});

test.each(['bunny', 'frankie'])('the %s strips draw no warning about where they were put', async (name) => {
  const rules = (await findingsOf(await dropped(`strips/${name}`))).map(({ rule }) => rule);
  expect(
    intersection(rules, ['sideways-jolt', 'off-baseline', 'row-off-baseline', 'row-size', 'flat-jump']),
  ).toEqual([]);
});

// The suite squashes one row of each pet. Auruowl's are squashed already.
test.each(
  samplePets()
    .filter(([name]) => name !== 'auruowl')
    .map((pet, at) => [...pet, [3, 6, 8][at % 3]] as const),
)('a squashed row of %s gets its shape back', async (_, files, row) => {
  const { project } = await drop(files);
  const before = await cellsOf(project);
  const squashed = await withPixels(
    project,
    standardCells(row).map((cell) => [
      cell,
      resampleSmooth(before[cell].pixels, { ...CELL, scale: 1, stretch: 0.72, y: 0.28 * project.baselineY }),
    ]),
  );
  const after = (await applyFixes(squashed, judge, { rules: ['all'] })).cells;
  const changeIn = (of: number, measure: (box: Rect) => number) =>
    median(standardCells(of).map((cell) => measure(after[cell].box) / measure(before[cell].box)));
  expect(Math.abs(changeIn(row, ({ width, height }) => height / width) - 1)).toBeLessThanOrEqual(0.08);
  expect(changeIn(0, ({ height }) => height)).toBeGreaterThanOrEqual(0.88);
});
