import { range } from 'es-toolkit';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULES } from '.';
import { cellsOf, findingsOf, judge } from '../../../test/support/core';
import {
  FILE_EXAMPLES,
  findingsOnDisk,
  folder,
  PET_EXAMPLES,
  samplePet,
  VALID_FILES,
  VALID_PETS,
} from '../../../test/support/ruleExamples';
import { rowOfAction } from '../../atlas/actions';
import { moveFrames, scaleFrames } from '../../atlas/edits/placement';
import { setFps, setSteps } from '../../atlas/edits/tracks';
import { inOrder, type Edit, type Project } from '../../atlas/project';
import type { JsonObject } from '../../helpers/json';
import { present } from '../../helpers/lists';
import type { Target } from '../../hosts/target';
import { codexCli } from '../../hosts/targets/codexCli';
import { petdex } from '../../hosts/targets/petdex';
import { say } from '../../messages';
import { dismiss } from '../dismissal';
import { slidesIn } from '../frameFaults';
import { prove } from '../prove';

const pet = await samplePet();

test('the sample pet has no findings', async () => expect(await findingsOf(pet)).toEqual([]));

test.each(Object.entries(PET_EXAMPLES))(
  '%s is found, and any fix that it proposes is proved',
  async (rule, { spoil, cell }) => {
    const judged = await judge(await spoil(pet));
    const found = judged.findings.filter((finding) => finding.rule === rule);
    expect(found).toMatchObject([{ cells: cell === undefined ? [] : expect.arrayContaining([cell]) }]);
    if (!found[0].fixes?.length) return;
    const { fix, advice } = await prove(found[0], judged, judge);
    expect(advice && say(advice)).toBeUndefined();
    expect((await findingsOf(fix.edit(judged.project))).map((finding) => finding.rule)).not.toContain(rule);
  },
);

test.each(Object.entries(VALID_PETS))('%s lets its near misses be', async (rule, spoils) => {
  for (const spoil of spoils)
    expect((await findingsOf(await spoil(pet))).map((finding) => finding.rule)).not.toContain(rule);
});

test.each(['loop-seam', 'shuffled-frames'])(
  '%s is found at any speed, but not in a row that is played in another order',
  async (rule) => {
    const spoilt = await PET_EXAMPLES[rule].spoil(pet);
    const rulesAfter = async (edit: Edit) => (await findingsOf(edit(spoilt))).map((finding) => finding.rule);
    expect(await rulesAfter(setFps(rowOfAction('waiting'), 5))).toContain(rule);
    expect(await rulesAfter(setSteps(rowOfAction('waiting'), [48, 49, 50, 49]))).not.toContain(rule);
  },
);

test.each([
  ['invalid-fps', { idle: { frames: [0, 1], fps: '2' } }, 'safe'],
  ['invalid-index', { idle: { frames: ['0', '1'], fps: 2 } }, 'safe'],
  ['invalid-fps', { idle: { frames: [0, 1], fps: '99' } }, 'review'],
])('%s in %j has a %s fix', async (rule, animations, fix) => {
  expect(await findingsOnDisk({ files: () => folder({ animations }) })).toMatchObject([{ rule, fix }]);
});

test.each([
  ['invalid-fps', { frames: [0, 1], fps: 999 }],
  ['invalid-index', { frames: [0, 500] }],
])('building is not tried on %s in a track that is no action’s', async (rule, dance) => {
  const findings = await findingsOnDisk({ files: () => folder({ animations: { dance } }), target: codexCli });
  expect(findings.filter((each) => each.rule === rule)).toMatchObject([
    { fix: null, message: { key: expect.stringMatching(/^refusal/) } },
  ]);
});

describe('a refusal of one fault in the text', () => {
  const displayName = 'n'.repeat(70);
  const said = async (fields: JsonObject, target?: Target) =>
    (await findingsOnDisk({ files: () => folder(fields), target }))
      .filter(({ rule }) => rule === 'details-text')
      .map(({ severity, message }) => `${severity} ${message.key}`);

  test('makes no error of another', async () => {
    expect(await said({ displayName, description: '' })).toEqual([
      'error lint.blankText',
      'warning lint.longText',
    ]);
  });

  test('is not hidden by another', async () => {
    expect(await said({ displayName, description: 'See https://example.com' }, petdex)).toContain(
      'error refusal.link',
    );
  });
});

test.each(VALID_FILES)('unusual package %# has nothing wrong with its files', async (example) => {
  expect((await findingsOnDisk(example)).filter(({ rule }) => rule in FILE_EXAMPLES)).toEqual([]);
});

test.each(Object.entries(FILE_EXAMPLES))('%s is found on disk', async (rule, example) => {
  expect((await findingsOnDisk(example)).map((finding) => finding.rule)).toContain(rule);
});

test('every rule has examples of both kinds, a page and a picture', () => {
  const ids = Object.keys({ ...PET_EXAMPLES, ...FILE_EXAMPLES });
  expect(Object.keys(VALID_PETS).sort()).toEqual(Object.keys(PET_EXAMPLES).sort());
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

test('looks that shrink by degrees and then snap back are found at the snap', async () => {
  const shrinking = inOrder(...range(8).map((at) => scaleFrames([72 + at], 1 - 0.01 * at)))(pet);
  expect((await findingsOf(shrinking)).map(({ message }) => say(message))).toEqual([
    expect.stringContaining('at 157.5°–180°.'),
  ]);
});

test('a dismissed finding stays away until it is somewhere new', async () => {
  const spoilt = moveFrames([2], 0, -12)(pet);
  const dismissed = dismiss((await findingsOf(spoilt))[0])(spoilt);
  expect(await findingsOf(moveFrames([2], 0, -1)(dismissed))).toEqual([]);
  expect(await findingsOf(moveFrames([50], 0, -12)(dismissed))).toMatchObject([{ cells: [50] }]);
});

test('after an edit, other rows are not measured again', async () => {
  const stances = async (project: Project, row: number) =>
    slidesIn(present((await cellsOf(project)).slice(row * 8, row * 8 + 4)));
  const edited = moveFrames([25], 3, 0)(pet);
  expect([
    (await stances(pet, 6)) === (await stances(edited, 6)),
    (await stances(pet, 3)) === (await stances(edited, 3)),
  ]).toEqual([true, false]);
});
