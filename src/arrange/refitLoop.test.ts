import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { context, drop } from '../../test/support/core';
import { GREEN, strip } from '../../test/support/strips';
import { standardCells } from '../atlas/actions';
import { moveFrames, rotateFrames, scaleFrames } from '../atlas/edits/placement';
import { setFps } from '../atlas/edits/tracks';
import { inOrder, type Loop, type Project } from '../atlas/project';
import { encodeAnimatedWebp } from '../pixels/animationEncoders';
import { currentSpan, loopSettings, readClipAgain, refitLoop } from './refitLoop';

const poses = range(12).map((at) => ({
  pixels: strip([{ x: 100, size: 1 + at / 100, with: 'arm' }], () => GREEN),
  durationMs: 80,
}));
const { project: pet } = await drop({ 'running-right.webp': await encodeAnimatedWebp(poses) });

async function refit(project: Project, row: number, change: Partial<Loop>): Promise<Project> {
  const settings = { ...loopSettings(project, row), ...change };
  const clip = await readClipAgain(project.takes[0], settings.background, context);
  return (await refitLoop(project, clip, { span: currentSpan(project, row, clip), ...settings }, context))
    .project;
}

test('a row keeps its size through changes of range and background, and is untouched by none', async () => {
  const small = scaleFrames(standardCells(1), 0.7)(pet);
  const background = { ...loopSettings(small, 1).background, tolerance: 70 };
  const after = await refit(await refit(small, 1, { span: [2, 11] }), 1, { background });
  expect(after.cells[8].placement.scale).toBeCloseTo(small.cells[8].placement.scale, 6);
  expect(await refit(after, 1, {})).toBe(after);
});

test('a mirrored run has its own settings, and still faces its own way', async () => {
  const timed = setFps(2, 5)(await refit(pet, 1, { keepsSpeed: true, span: [0, 8] }));
  const after = await refit(timed, 2, { span: [3, 11] });
  expect([after.tracks['running-left'].fps, after.tracks['running-right'].fps]).toEqual([5, 12.5]);
  expect([8, 16].map((cell) => [after.cells[cell].art.page, after.cells[cell].placement.flipped])).toEqual([
    [0, false],
    [3, true],
  ]);
});

test('a frame that stays in the row keeps its own turn and place', async () => {
  const edited = inOrder(rotateFrames([8], 20), moveFrames([8], 5, 0))(await refit(pet, 1, { span: [0, 8] }));
  expect((await refit(edited, 1, { span: [0, 7] })).cells[8]).toEqual(edited.cells[8]);
});
