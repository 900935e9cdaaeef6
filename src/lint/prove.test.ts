import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellsOf, compositor, findingsOf, judge } from '../../test/support/core';
import { PET_EXAMPLES, samplePet } from '../../test/support/ruleExamples';
import { standardCells } from '../atlas/actions';
import { copyCells } from '../atlas/edits/cells';
import { moveFrames, scaleFrames } from '../atlas/edits/placement';
import { CELL, LOOK_CELLS } from '../atlas/grid';
import { piecesOf } from '../atlas/pieces';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { smallest } from '../helpers/numbers';
import { msg, say } from '../messages';
import { makeSteady } from '../motion/steady/makeSteady';
import { encloses } from '../pixels/geometry';
import { applyFixes, checkRuleNames } from './applyFixes';
import type { Finding } from './finding';
import { prove } from './prove';

const pet = await samplePet();
const spoilt = (rule: string, from = pet) => PET_EXAMPLES[rule].spoil(from);
const rulesOf = async (project: Project) => (await findingsOf(project)).map(({ rule }) => rule);

async function proofOf(project: Project, change: Partial<Finding> = {}) {
  const judged = await judge(project);
  const { fix, advice } = await prove({ ...judged.findings[0], ...change }, judged, judge);
  return { fix, label: fix && say(fix.label), advice: advice && say(advice) };
}

test('a fix that does nothing, or brings another fault, is not offered, and the finding says what to do', async () => {
  const hopping = await spoilt('off-baseline');
  const proposing = (edit: Edit) =>
    proofOf(hopping, { fixes: [{ label: msg('fix.erase'), safe: true, edit }] });
  expect(await proposing(copyCells([0, 0, 0, 0, 0], [1, 2, 3, 4, 5]))).toMatchObject({
    fix: undefined,
    advice: expect.stringMatching(/would bring a new fault \(Idle does not move.*arrow keys/),
  });
  expect(
    await proofOf(await spoilt('specks'), {
      fixes: [{ label: msg('fix.erase'), safe: true, edit: inOrder() }],
    }),
  ).toMatchObject({
    fix: undefined,
    advice: expect.stringContaining('does not mend it'),
  });
});

test('a fix that needs room shrinks the whole pet, says by how much, and is never safe', async () => {
  const flat = await spoilt('flat-jump');
  const cells = await cellsOf(flat);
  const tall = moveFrames(
    range(88),
    0,
    3 - smallest(standardCells(0).map((cell) => cells[cell].box.y)),
  )(flat);

  const judged = await judge(tall);
  const jump = judged.findings.find(({ rule }) => rule === 'flat-jump');
  const { fix } = await prove(
    { ...jump, fixes: jump.fixes.map((each) => ({ ...each, safe: true })) },
    judged,
    judge,
  );
  const after = await judge(fix.edit(tall));
  expect([fix.safe, say(fix.label)]).toEqual([false, expect.stringContaining('to make room')]);
  expect(new Set(after.project.cells.flatMap((frame) => frame?.placement.scale ?? [])).size).toBe(1);
  expect(after.cells.every((cell) => !cell || encloses(CELL, cell.box))).toBe(true);
});

test('a slipped frame keeps the part that crossed into its neighbour', async () => {
  const slipped = await spoilt('spill');
  expect((await applyFixes(slipped, judge, { safe: true })).project).toBe(slipped);
  const { cells, findings } = await applyFixes(slipped, judge, { rules: ['spill'] });
  const original = await cellsOf(pet);
  expect(findings).toEqual([]);
  expect([42, 43].map((cell) => piecesOf(cells[cell])[0].area)).toEqual(
    [42, 43].map((cell) => piecesOf(original[cell])[0].area),
  );
  expect(Math.abs(cells[43].box.x - original[43].box.x)).toBeLessThanOrEqual(3);
});

test('a repair mends every fault, leaves matters of taste, and a second changes nothing', async () => {
  let broken = pet;
  for (const rule of ['sliver', 'row-size', 'sideways-jolt', 'flat-jump', 'empty-cell', 'small-in-cell'])
    broken = await spoilt(rule, broken);
  const { project } = await applyFixes(moveFrames([66], 12, 0)(broken), judge, { rules: ['all'] });
  expect(await rulesOf(project)).toEqual(['small-in-cell']);
  expect((await applyFixes(project, judge, { rules: ['all'] })).project).toBe(project);
  expect((await applyFixes(project, judge, { rules: ['all', 'small-in-cell'] })).findings).toEqual([]);
});

test('a misspelt rule is refused by name', () => {
  expect(() => checkRuleNames(['all', 'row-sise'])).toThrow('row-sise');
});

test('a scrap among the looks is not blown up to their size', async () => {
  const scrap = scaleFrames([74], 0.03)(pet);
  expect(await rulesOf(scrap)).not.toContain('look-jump');
  expect((await makeSteady(scrap, LOOK_CELLS, compositor)).cells[74].placement.scale).toBeLessThan(0.05);
});
