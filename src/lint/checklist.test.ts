import { expect, test } from 'vitest';
import { cellArt } from '../../test/support/art';
import { drop, judge, markedPet } from '../../test/support/core';
import { rowOfAction } from '../atlas/actions';
import { arePosesConfirmed, confirmPoses } from '../atlas/artMarks';
import { copyCell } from '../atlas/edits/cells';
import { moveFrames } from '../atlas/edits/placement';
import { setFps } from '../atlas/edits/tracks';
import { encodePng } from '../pixels/codecs';
import { standingOf } from './checklist';
import { dismiss, isDismissed } from './dismissal';

const pet = await markedPet(1);

test('an item whose finding was dismissed has not passed', async () => {
  const { project, findings } = await judge(setFps(rowOfAction('idle'), 60)(pet));
  const dismissed = dismiss(findings.find(({ rule }) => rule === 'implausible-fps'))(project);
  const standings = [pet, project, dismissed].map(async (each) =>
    standingOf(['implausible-fps'], await judge(each)),
  );
  expect(await Promise.all(standings)).toEqual(['passed', 'warning', 'dismissed']);
});

test('the tick of item 6 is for the idle and the working row that the artist saw', async () => {
  const ticked = confirmPoses(true)(pet);
  const withNew = async (row: number) =>
    (await drop({ 'a.png': await encodePng(cellArt(99)) }, { open: ticked, row })).project;
  const edited = [moveFrames([0], 2, 0)(ticked), await withNew(3), await withNew(0), await withNew(7)];
  expect(edited.map(arePosesConfirmed)).toEqual([true, true, false, false]);
});

test('a dismissal does not pass to other art in its cell', () => {
  const finding = { rule: 'specks', severity: 'warning', cells: [2] };
  const dismissed = dismiss(finding)(pet);
  expect([dismissed, copyCell(9, 2)(dismissed)].map((each) => isDismissed(each, finding))).toEqual([
    true,
    false,
  ]);
});
