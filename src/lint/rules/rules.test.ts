import { existsSync } from 'node:fs';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellsOf, findingsOf } from '../../../test/support/core';
import { FILE_EXAMPLES, findingsOnDisk, PET_EXAMPLES, samplePet } from '../../../test/support/ruleExamples';
import { moveFrames } from '../../atlas/edits/placement';
import { inOrder, type Project } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { dismiss } from '../dismissal';
import { stancesOf } from '../rows';
import { RULES } from '.';

const pet = await samplePet();

test('the sample pet has no findings', async () => expect(await findingsOf(pet)).toEqual([]));

test.each(Object.entries(PET_EXAMPLES))(
  '%s is found, and its fix settles it within its own cells',
  async (rule, { spoil, cell }) => {
    const spoilt = await spoil(pet);
    const ofRule = async (project: Project) =>
      (await findingsOf(project)).filter((finding) => finding.rule === rule);
    const found = await ofRule(spoilt);
    expect(found).toMatchObject([{ cells: cell === undefined ? [] : expect.arrayContaining([cell]) }]);

    const [{ fix, cells }] = found;
    if (!fix) return;
    const fixed = fix.edit(spoilt);
    expect(await ofRule(fixed)).toEqual([]);
    expect(
      range(88).filter((each) => fixed.cells[each] !== spoilt.cells[each] && !cells.includes(each)),
    ).toEqual([]);
  },
);

test.each(Object.entries(FILE_EXAMPLES))('%s is found on disk', async (rule, example) => {
  expect((await findingsOnDisk(example)).map((finding) => finding.rule)).toContain(rule);
});

test('every rule has an example, a page and a picture', () => {
  const ids = Object.keys({ ...PET_EXAMPLES, ...FILE_EXAMPLES });
  expect(RULES.map(({ id }) => id).filter((id) => !ids.includes(id))).toEqual([]);
  expect(
    ids.filter((id) => !existsSync(`docs/rules/${id}.md`) || !existsSync(`docs/rules/${id}.webp`)),
  ).toEqual([]);
});

test.each(['size-pop', 'off-baseline', 'row-size', 'sliver', 'fringe'])(
  '%s is the only finding for its cause',
  async (rule) => {
    expect((await findingsOf(await PET_EXAMPLES[rule].spoil(pet))).map((finding) => finding.rule)).toEqual([
      rule,
    ]);
  },
);

test('a hovering bob is not a fault', async () => {
  const bobbing = inOrder(...[0, 5, 11, 14, 10, 4].map((lift, cell) => moveFrames([cell], 0, -lift)))(pet);
  expect((await findingsOf(bobbing)).filter(({ rule }) => rule === 'off-baseline')).toEqual([]);
});

test('a dismissed finding stays away until it is somewhere new', async () => {
  const spoilt = moveFrames([2], 0, -12)(pet);
  const dismissed = dismiss((await findingsOf(spoilt))[0])(spoilt);
  expect(await findingsOf(moveFrames([2], 0, -1)(dismissed))).toEqual([]);
  expect(await findingsOf(moveFrames([50], 0, -12)(dismissed))).toMatchObject([{ cells: [50] }]);
});

test('after an edit, other rows are not measured again', async () => {
  const stances = async (project: Project, row: number) =>
    stancesOf(present((await cellsOf(project)).slice(row * 8, row * 8 + 4)));
  const edited = moveFrames([25], 3, 0)(pet);
  expect([
    (await stances(pet, 6)) === (await stances(edited, 6)),
    (await stances(pet, 3)) === (await stances(edited, 3)),
  ]).toEqual([true, false]);
});
