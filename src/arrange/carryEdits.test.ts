import { intersection, range, uniq, uniqBy } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { context, drop } from '../../test/support/core';
import { GREEN, inLine, strip } from '../../test/support/strips';
import { rowOfAction, standardCells } from '../atlas/actions';
import { moveCells, moveToTray } from '../atlas/edits/cells';
import { withMirrorFollowing } from '../atlas/edits/mirror';
import { reverseSteps } from '../atlas/edits/order';
import { flipFrames, flipped, moveFrames, rotateFrames, scaleFrames } from '../atlas/edits/placement';
import { brush } from '../atlas/edits/retouch';
import { framesOf, inOrder, type Frame, type Project } from '../atlas/project';
import { refOf } from '../atlas/takes';
import { say } from '../messages';
import { encodeAnimatedWebp } from '../pixels/animationEncoders';
import { encodePng } from '../pixels/codecs';
import { currentCutting, recut } from './recut';
import { loopSettings, readClipAgain, refitLoop } from './refitLoop';

const ROW = standardCells(1);
const creatures = inLine(8, 170, (at) => ({ lean: 12, stride: 8 + 3 * at }));
const { project: cutPet } = await drop({ 'running-right.png': await encodePng(strip(creatures)) });
const poses = range(12).map((at) => ({
  pixels: strip([{ x: 100, lean: 12, stride: 8 + 2 * at }], () => GREEN),
  durationMs: 80,
}));
const { project: clipPet } = await drop({ 'running-right.webp': await encodeAnimatedWebp(poses) });
const clip = await readClipAgain(clipPet.takes[0], undefined, context);
const ref = refOf(cutPet.cells[8]);

async function withoutCut(project: Project, at: number) {
  const {
    lines: [line],
    ...cutting
  } = currentCutting(project, ref);
  return recut(
    project,
    ref,
    { ...cutting, lines: [{ ...line, boxes: line.boxes.toSpliced(at, 1) }] },
    context,
  );
}
const withSpan = (project: Project, from: number) =>
  refitLoop(project, clip, { ...loopSettings(project, 1), span: [from, from + 8] }, context);
const looped = (await withSpan(clipPet, 0)).project;

const poseOf = ({ art }: Frame) => art.page ?? art.crop.x;
const rowOf = ({ cells }: Project) => ROW.map((cell) => cells[cell]);
const cell = fc.constantFrom(...ROW);
const anyEdits = fc.array(
  fc.oneof(
    cell.map((at) => flipFrames([at])),
    fc.tuple(cell, fc.integer({ min: -9, max: 9 })).map(([at, by]) => moveFrames([at], by, -by)),
    cell.map((at) => rotateFrames([at], 15)),
    cell.map((at) => scaleFrames([at], 0.9, 0.8)),
    cell.map((at) => brush(at, { kind: 'erase' }, [{ x: 96, y: 150 }], 12)),
    fc.tuple(cell, cell).map(([from, to]) => moveCells([from], [to])),
    fc.constant(flipFrames(ROW)),
    fc.constant(reverseSteps(rowOfAction('running-right'))),
  ),
  { maxLength: 6 },
);

test.each([
  ['recut', cutPet, withoutCut],
  ['refit', looped, (project: Project, at: number) => withSpan(project, 1 + (at % 4))],
])('a %s that leaves a frame’s art alone leaves its edits alone', async (_, pet, redo) => {
  await fc.assert(
    fc.asyncProperty(anyEdits, fc.nat(7), async (edits, at) => {
      const before = inOrder(...edits.map(withMirrorFollowing))(pet);
      const after = (await redo(before, at)).project;
      const stayed = (from: Project, other: Project) =>
        uniqBy(rowOf(from), poseOf).filter((frame) => rowOf(other).map(poseOf).includes(poseOf(frame)));
      const played = (project: Project) =>
        uniq((project.tracks['running-right']?.frames ?? ROW).map((each) => poseOf(project.cells[each])));
      expect(stayed(before, after).length).toBeGreaterThan(3);
      expect(stayed(after, before)).toEqual(stayed(before, after));
      expect(intersection(played(after), played(before))).toEqual(
        intersection(played(before), played(after)),
      );
      expect(after.mirroredRun).toBe('running-left');
      expect(after.cells[16]).toEqual(flipped(after.cells[8]));
    }),
    { numRuns: 12 },
  );
});

test('a retouched pose that is cut away waits in the tray, and a note says so', async () => {
  const edited = brush(10, { kind: 'erase' }, [{ x: 96, y: 150 }], 12)(cutPet);
  const { project, notes } = await withoutCut(edited, 2);
  expect(project.tray).toEqual([edited.cells[10]]);
  expect(notes.map(say).join()).toContain('what was done to frame 3 could not be carried');
});

test('fitting a loop trades frames with the tray, and loses none', async () => {
  const pagesOf = (project: Project) => uniq(framesOf(project).map(poseOf)).sort((a, b) => a - b);
  const { project } = await withSpan(looped, 4);
  expect([pagesOf(project), project.tray.map(poseOf).sort()]).toEqual([range(12), range(4)]);
});

test('a pose that was put away stays away', async () => {
  const { project } = await withoutCut(moveToTray([14])(cutPet), 3);
  expect([project.cells[14], project.tray.map(poseOf)]).toEqual([null, [poseOf(cutPet.cells[14])]]);

  const gapped = moveToTray([12])(moveCells([8], [11])(looped));
  const loop = { ...loopSettings(gapped, 1), span: [0, 8] as const, keepsSpeed: true };
  expect(rowOf((await refitLoop(gapped, clip, loop, context)).project)).toEqual(rowOf(gapped));
});

test('cutting away a pose that is not shown changes no cell', async () => {
  const before = moveToTray([10])(rotateFrames(ROW, 15)(cutPet));
  expect(rowOf((await withoutCut(before, 2)).project)).toEqual(rowOf(before));
});

test('a frame comes back from the tray as it left', async () => {
  const edited = inOrder(flipFrames([8]), rotateFrames([8], 15))(looped);
  const { project } = await withSpan((await withSpan(edited, 2)).project, 0);
  expect(project.cells[8]).toEqual(edited.cells[8]);
});
