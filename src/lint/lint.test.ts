import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { markedSheet, paint } from '../../test/support/art';
import { drop, judge, markedPet } from '../../test/support/core';
import { copyCell, moveToTray } from '../atlas/edits/cells';
import { setDetails } from '../atlas/edits/details';
import { moveFrames } from '../atlas/edits/placement';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { encodePng } from '../pixels/codecs';
import { applyFixes } from './applyFixes';

const pet = await markedPet(2);
/** Ovals do not move, and each is marked by its colour, so the rules about those are left to rules.test.ts. */
const NOT_FOR_OVALS = ['flat-jump', 'still-row', 'runs-alike', 'looks-alike', 'loop-seam', 'colour-drift'];
const findingsOf = async (project: Project) =>
  (await judge(project)).findings.filter(({ rule }) => !NOT_FOR_OVALS.includes(rule));
const withTracks =
  (tracks: Project['tracks']): Edit =>
  (project) => ({ ...project, tracks });

test('a sound pet has no findings', async () => {
  expect(await findingsOf(pet)).toEqual([]);
  expect(await findingsOf(await markedPet(1))).toEqual([]);
});

test.each<[rule: string, severity: string, cells: number[] | undefined, spoil: Edit]>([
  ['empty-cell', 'error', [25], moveToTray([25])],
  [
    'empty-cell',
    'error',
    [...range(24, 28), ...range(64, 70)],
    moveToTray([...range(24, 28), ...range(64, 70)]),
  ],
  ['empty-cell', 'error', range(16, 24), moveToTray(range(16, 24))],
  ['empty-cell', 'warning', [27], inOrder(moveToTray([27]), withTracks({ waving: { frames: [24, 25] } }))],
  ['empty-cell', 'error', [80], moveToTray([80])],
  ['empty-neutral', 'error', [6], moveToTray([6])],
  ['spare-cell', 'warning', [30], copyCell(24, 30)],
  ['unknown-action', 'error', undefined, withTracks({ sleep: { frames: [0] } })],
  ['frame-outside-row', 'error', undefined, withTracks({ idle: { frames: [0, 9], fps: 2 } })],
  ['invalid-index', 'error', undefined, withTracks({ idle: { frames: [0, 88], fps: 2 } })],
  ['invalid-index', 'error', undefined, withTracks({ idle: { frames: [] } })],
  ['blank-step', 'warning', [31], withTracks({ waving: { frames: [24, 31] } })],
  ['invalid-fps', 'error', undefined, withTracks({ idle: { frames: [0, 1], fps: 0 } })],
  ['invalid-fps', 'error', undefined, withTracks({ idle: { frames: [0, 1], fps: 61 } })],
  ['implausible-fps', 'warning', range(24, 28), withTracks({ waving: { frames: [24, 25], fps: 50 } })],
  ['invalid-id', 'error', [], setDetails({ id: 'My Pet!' })],
  ['details-text', 'error', [], setDetails({ description: ' ' })],
])('%s (%s) is found, and its fix settles it', async (rule, severity, cells, spoil) => {
  const spoilt = spoil(pet);
  expect(await findingsOf(spoilt)).toMatchObject([{ rule, severity, ...(cells && { cells }) }]);
  const fixed = await applyFixes(spoilt, judge, { rules: [rule] });
  expect((await findingsOf(fixed.project)).filter((finding) => finding.rule === rule)).toEqual([]);
});

test('art pushed over the edge of its cell is found', async () => {
  expect(await findingsOf(moveFrames([3], 70, 0)(pet))).toContainEqual(
    expect.objectContaining({ rule: 'cropped-art', cells: [3] }),
  );
});

test('an opaque background is an error', async () => {
  const sheet = paint(markedSheet(1), (x, y) =>
    x < 192 && y < 208 && Math.hypot(x - 96, y - 130) > 45 ? [0, 255, 0] : null,
  );
  const { project } = await drop({ 'pip.png': await encodePng(sheet) });
  expect(await findingsOf(project)).toContainEqual(
    expect.objectContaining({ rule: 'opaque-background', severity: 'error', cells: [0] }),
  );
});
