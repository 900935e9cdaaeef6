// Faults are put into real pets, and must be found at the right cell.
import { difference, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { rowOfAction, standardCells } from '../../src/atlas/actions';
import { CELL, ROWS } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { bottomOf, centreXOf, shifted } from '../../src/pixels/geometry';
import { boundsOf, createPixels, crop, VISIBLE_ALPHA, type Pixels } from '../../src/pixels/pixels';
import { resampleSmooth } from '../../src/pixels/resample';
import { cellsOf, drop, findingsOf } from '../support/core';
import { samplePets } from '../support/samples';
import { withFringe, withPixels, withSliver } from '../support/spoiling';

const CALM_ROWS = (['idle', 'waving', 'waiting', 'running', 'review'] as const).map(rowOfAction);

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
  needsCalmRow: boolean,
][] = [
  ['10 px left', shift(-10, 0), ['sideways-jolt'], true],
  ['10 px right', shift(10, 0), ['sideways-jolt'], true],
  ['10 px up', shift(0, -10), ['off-baseline', 'size-pop'], true],
  ['10 px down', shift(0, 10), ['off-baseline', 'size-pop'], true],
  // A pet that fills its cell is cut off by this.
  ['15% larger', rescale(1.15), ['size-pop', 'touches-border'], true],
  ['15% smaller', rescale(0.85), ['size-pop'], true],
  [
    'a sliver',
    (art, cell) => withSliver(art, cell % 2 ? 0 : CELL.width - 4, 30 + ((cell * 37) % 140)),
    ['sliver', 'touches-border'],
    false,
  ],
  ['a fringe', (art, cell) => withFringe(art, cell % 2 ? [0, 255, 0] : [255, 0, 255]), ['fringe'], false],
];

const pets = await Promise.all(samplePets().map(async ([, files]) => (await drop(files)).project));

const cellsUnder = async (rules: string[], project: Project) =>
  (await findingsOf(project)).filter(({ rule }) => rules.includes(rule)).flatMap(({ cells }) => cells);

test.each(FAULTS)('%s', async (name, spoil, rules, needsCalmRow) => {
  const missed: string[] = [];
  let [seeded, alreadyAtFault] = [0, 0];
  for (const project of pets) {
    const art = await cellsOf(project);
    const before = await cellsUnder(rules, project);
    // One frame of each row at a time, in two places.
    for (const place of [1, 2]) {
      const cells = (needsCalmRow ? CALM_ROWS : range(ROWS[1])).map(
        (row) => standardCells(row)[(row + 3 * place) % standardCells(row).length],
      );
      const spoilt = await withPixels(
        project,
        cells.map((cell) => [cell, spoil(crop(art[cell]?.pixels ?? createPixels(1, 1), CELL), cell)]),
      );
      const found = await cellsUnder(rules, spoilt);
      // In a frame that is at fault already, the seed may be the cure.
      const sound = difference(cells, before);
      missed.push(...difference(sound, found).map((cell) => `${project.details.id} ${cell}`));
      seeded += sound.length;
      alreadyAtFault += cells.length - sound.length;
    }
  }
  console.log(
    `${name}: ${seeded - missed.length} of ${seeded} found, and ${alreadyAtFault} at fault already`,
  );
  expect(1 - missed.length / seeded, missed.join()).toBeGreaterThanOrEqual(0.97);
});
