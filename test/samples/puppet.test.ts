import { countBy, difference } from 'es-toolkit';
import { expect, test } from 'vitest';
import { animate, usualMoves } from '../../src/arrange/animate';
import { makeUp } from '../../src/arrange/keepWhole';
import { ACTIONS } from '../../src/atlas/actions';
import { CELL, LOOK_CELLS } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { isFault } from '../../src/lint/finding';
import { encodePng } from '../../src/pixels/codecs';
import { encloses } from '../../src/pixels/geometry';
import { cellsOf, context, drop, findingsOf, sheetOf } from '../support/core';
import { readSample, samplePets } from '../support/samples';

const rulesAgainst = async (project: Project) =>
  (await findingsOf(project)).filter(isFault).map(({ rule }) => rule);

/** Its frames are no longer known to be made up, and are judged like any artist's. */
const exported = async (project: Project) =>
  (await drop({ 'spritesheet.png': await encodePng(await sheetOf(project)) })).project;

test.each([
  ['plush', { eyes: 1, arm: 2, leg: 2, antenna: 1 }],
  ['inko', { eyes: 2, ear: 2, leg: 2, tail: 1 }],
  ['nimbus', { eyes: 2, leg: 2 }],
  ['mossback', { eyes: 2, leg: 2 }],
])('%s has its parts found, and draws no warning', async (name, parts) => {
  const { project: still } = await drop({ 'x.png': readSample(`stills/${name}.png`) });
  const { project, drawing } = await animate(still, usualMoves(still, ACTIONS), context);
  expect({ eyes: drawing.rig.eyes.length, ...countBy(drawing.rig.limbs, ({ kind }) => kind) }).toMatchObject(
    parts,
  );
  expect(await rulesAgainst(project)).toEqual([]);
  expect(await rulesAgainst(await exported(project))).toEqual([]);
});

test('a broad pet that leans far from its feet does not jolt, once exported', async () => {
  const [idle] = await cellsOf((await drop(Object.fromEntries(samplePets()).auruowl)).project);
  const { project: still } = await drop({ 'x.png': await encodePng(idle.pixels) });
  const { project } = await makeUp(still, ACTIONS, context);
  expect(await rulesAgainst(await exported(project))).not.toContain('sideways-jolt');
});

// A pet that fills its cell, and one that is seen from the side.
test.each(samplePets().filter(([name]) => ['review-owl', 'frankie'].includes(name)))(
  '%s gains looks, and nothing else',
  async (_, files) => {
    const { project: pet } = await drop(files);
    const { project } = await makeUp(pet, ['looks'], context);
    const [before, after] = [await cellsOf(pet), await cellsOf(project)];
    expect(before.filter((cell, at) => cell && cell.key !== after[at].key)).toEqual([]);
    expect(LOOK_CELLS.filter((cell) => !encloses(CELL, after[cell].box))).toEqual([]);
    expect(difference(await rulesAgainst(project), await rulesAgainst(pet))).toEqual([]);
  },
);
