// Faults are put into real pets, and must be found at the right cell.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { rowOfAction, standardCells } from '../../src/atlas/actions';
import { CELL, ROWS } from '../../src/atlas/grid';
import { shapeOfCell, sizeOf, type Shape } from '../../src/cutout/shape';
import { present } from '../../src/helpers/lists';
import { greatest, smallest } from '../../src/helpers/numbers';
import { bottomOf, centreXOf, shifted } from '../../src/pixels/geometry';
import { boundsOf, createPixels, crop, VISIBLE_ALPHA, type Pixels } from '../../src/pixels/pixels';
import { resampleSmooth } from '../../src/pixels/resample';
import { cellsOf, drop, findingsOf } from '../support/core';
import { readSample, samplesIn } from '../support/samples';
import { withFringe, withPixels, withSliver } from '../support/spoiling';

const STEADY_ROWS = (['idle', 'waving', 'waiting', 'running', 'review'] as const).map(rowOfAction);
const LEAST_FOUND = 0.95;

const shift = (dx: number, dy: number) => (art: Pixels) => crop(art, shifted(CELL, -dx, -dy));
const rescale = (scale: number) => (art: Pixels) => {
  const box = boundsOf(art, VISIBLE_ALPHA) ?? CELL;
  return resampleSmooth(art, {
    ...CELL,
    scale,
    x: centreXOf(box) * (1 - scale),
    y: bottomOf(box) * (1 - scale),
  });
};

const FAULTS: [
  name: string,
  spoil: (art: Pixels, cell: number) => Pixels,
  rules: string[],
  needsSteadyRow: boolean,
][] = [
  ['10 px left', shift(-10, 0), ['sideways-jolt'], true],
  ['10 px right', shift(10, 0), ['sideways-jolt'], true],
  ['10 px up', shift(0, -10), ['off-baseline'], true],
  ['10 px down', shift(0, 10), ['off-baseline'], true],
  ['15% larger', rescale(1.15), ['size-pop'], true],
  ['15% smaller', rescale(0.85), ['size-pop'], true],
  [
    'a sliver',
    (art, cell) => withSliver(art, cell % 2 ? 0 : CELL.width - 4, 30 + ((cell * 37) % 140)),
    ['sliver', 'touches-border'],
    false,
  ],
  ['a fringe', (art, cell) => withFringe(art, cell % 2 ? [0, 255, 0] : [255, 0, 255]), ['fringe'], false],
];

const pets = await Promise.all(
  samplesIn('pets').map(async (folder) => {
    const { project } = await drop(
      Object.fromEntries(samplesIn(folder).map((path) => [path, readSample(path)])),
    );
    const art = await cellsOf(project);
    const isSteady = (row: number) => {
      const shapes = present(standardCells(row).map((cell) => shapeOfCell(art[cell])));
      const spread = (measure: (shape: Shape) => number) =>
        greatest(shapes.map(measure)) - smallest(shapes.map(measure));
      return (
        spread(({ box }) => bottomOf(box)) <= 4 &&
        spread(({ centreX }) => centreX) <= 6 &&
        spread(sizeOf) <= 0.08 * sizeOf(shapes[0])
      );
    };
    return { project, steadyRows: STEADY_ROWS.filter(isSteady) };
  }),
);

test.each(FAULTS)('%s', async (name, spoil, rules, needsSteadyRow) => {
  const missed: string[] = [];
  let seeded = 0;
  for (const { project, steadyRows } of pets) {
    const art = await cellsOf(project);
    // One frame of each row at a time, in two places.
    for (const place of [1, 2]) {
      const cells = (needsSteadyRow ? steadyRows : range(ROWS[1])).map(
        (row) => standardCells(row)[(row + 3 * place) % standardCells(row).length],
      );
      const spoilt = await withPixels(
        project,
        cells.map((cell) => [cell, spoil(crop(art[cell]?.pixels ?? createPixels(1, 1), CELL), cell)]),
      );
      const found = (await findingsOf(spoilt))
        .filter(({ rule }) => rules.includes(rule))
        .flatMap((finding) => finding.cells);
      missed.push(
        ...cells.filter((cell) => !found.includes(cell)).map((cell) => `${project.details.id} ${cell}`),
      );
      seeded += cells.length;
    }
  }
  console.log(`${name}: ${seeded - missed.length} of ${seeded} found`);
  expect(1 - missed.length / seeded, missed.join()).toBeGreaterThanOrEqual(LEAST_FOUND);
});
