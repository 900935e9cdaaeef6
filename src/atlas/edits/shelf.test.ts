import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { markedPet, marksOf } from '../../../test/support/core';
import { present } from '../../helpers/lists';
import { rowOfAction, standardCells } from '../actions';
import { NEUTRAL_CELL } from '../grid';
import { framesOf, inOrder, type Edit, type Frame, type KeptTake, type Project } from '../project';
import { parseProject } from '../storedProject';
import { borrow, lend } from '../takes';
import { copyCell, fillRow, moveToTray } from './cells';
import { mirrorRun, withMirrorFollowing } from './mirror';
import { reverseSteps } from './order';
import { flipped, moveFrames, scaleFrames } from './placement';
import { copyRow, posesOfRow } from './rows';
import {
  clearRow,
  discardTake,
  keyOfTake,
  replaceRow,
  shownTake,
  showTake,
  takeFrame,
  takesOfRow,
} from './shelf';
import { removeTrack, setFps } from './tracks';

const pet = await markedPet(2);
const WAVING = standardCells(3);
const marksIn = async (project: Project, cells: readonly number[]) => {
  const marks = await marksOf(project);
  return cells.map((cell) => marks[cell]);
};
const earlierTake = (project: Project, row: number) =>
  takesOfRow(project, row).find(({ isShown }) => !isShown)?.take as KeptTake;

describe('a row’s takes', () => {
  const tuned = setFps(rowOfAction('waving'), 3)(pet);
  const replaced = setFps(rowOfAction('waving'), 12)(copyRow(6, 3)(tuned));

  test('an earlier one comes back as it stood, with its timing, and the list keeps its order', () => {
    const back = showTake(earlierTake(replaced, 3), 3)(replaced);
    expect([back.cells, back.tracks]).toEqual([tuned.cells, tuned.tracks]);
    const keysIn = (project: Project) => takesOfRow(project, 3).map(({ take }) => keyOfTake(take));
    expect(keysIn(back)).toEqual(keysIn(replaced));
    expect(showTake(earlierTake(back, 3), 3)(back)).toEqual(replaced);
  });

  test('taking frames from another leaves both whole, however often', async () => {
    const other = await markedPet(1);
    const withOther = replaceRow(
      3,
      borrow(
        lend(
          { ...other, takes: other.takes.map((take) => ({ ...take, name: 'other' })) },
          posesOfRow(other, 1),
        ),
        (frames) => fillRow(3, frames),
      ),
    )(pet);
    const [{ frames }, whole] = [earlierTake(withOther, 3), shownTake(withOther, 3) as KeptTake];
    const mixed = inOrder(takeFrame(frames[1] as Frame, 25), takeFrame(frames[2] as Frame, 26))(withOther);
    expect(await marksIn(mixed, WAVING)).toEqual([8, 25, 26, 14]);
    expect([mixed.shelf.length, mixed.tray.length]).toEqual([2, withOther.tray.length]);
    expect(inOrder(showTake(whole, 3), takeFrame(frames[0] as Frame, 24))(mixed).shelf).toContainEqual(whole);
  });

  test('clearing keeps the take and the neutral pose, and only deleting lets go', async () => {
    const cleared = clearRow(0)(pet);
    expect(await marksIn(cleared, [0, 5, NEUTRAL_CELL])).toEqual([null, null, NEUTRAL_CELL]);
    expect(framesOf(cleared)).toHaveLength(framesOf(pet).length);
    expect(framesOf(discardTake(cleared.shelf[0])(cleared))).toHaveLength(framesOf(pet).length - 6);
  });

  test('a neutral pose that is idle’s first frame follows idle', async () => {
    expect(await marksIn(copyRow(6, 0)(copyCell(0, NEUTRAL_CELL)(pet)), [NEUTRAL_CELL])).toEqual([48]);
    expect(await marksIn(copyRow(6, 0)(pet), [NEUTRAL_CELL])).toEqual([NEUTRAL_CELL]);
  });

  test('a spare cell that another track plays stays when its row is replaced', () => {
    const dancing = {
      ...copyCell(0, 28)(pet),
      tracks: { waving: { frames: WAVING, fps: 3 }, dance: { frames: [28] } },
    };
    const after = copyRow(6, 3)(dancing);
    expect([after.cells[28], after.tracks]).toEqual([dancing.cells[28], dancing.tracks]);
  });

  test('the neutral pose follows an idle that was cleared first', async () => {
    expect(
      await marksIn(inOrder(copyCell(0, NEUTRAL_CELL), clearRow(0), copyRow(6, 0))(pet), [NEUTRAL_CELL]),
    ).toEqual([48]);
  });

  test('they survive being stored', () => {
    const stored = mirrorRun('running-right')(replaced);
    expect(parseProject(JSON.parse(JSON.stringify(stored)))).toEqual(stored);
  });
});

describe('a mirrored run', () => {
  const mirrored = mirrorRun('running-right')(pet);
  const after = (...edits: Edit[]) => inOrder(...edits.map(withMirrorFollowing))(mirrored);
  const leftOf = ({ cells }: Project) => cells.slice(16, 24);

  test('keeps the run that was drawn as a take', () => {
    expect(earlierTake(mirrored, 2).frames).toEqual(leftOf(pet));
  });

  test('follows its original’s frames, takes and timing', async () => {
    const edited = after(
      copyRow(5, 1),
      moveFrames([9], 7, -3),
      reverseSteps(rowOfAction('running-right')),
      setFps(rowOfAction('running-right'), 20),
    );
    expect(leftOf(edited)).toEqual(present(edited.cells.slice(8, 16)).map(flipped));
    expect(await marksIn(edited, [16])).toEqual([47]);
    expect(edited.tracks['running-left']).toEqual({ frames: standardCells(2), fps: 20 });
    expect(after(setFps(rowOfAction('running-right'), 20), removeTrack('running-right')).tracks).toEqual({});
  });

  test.each([
    ['a nudge', moveFrames([17], 1, 0)],
    ['its own speed', setFps(rowOfAction('running-left'), 5)],
    ['other art', copyRow(5, 2)],
    ['a move of both runs the same way', moveFrames(range(8, 24), 10, 0)],
  ])('stops following after %s', (_, edit) => {
    expect(leftOf(after(edit, moveFrames([8], 0, -9)))).toEqual(leftOf(after(edit)));
    expect(after(edit).mirroredRun).toBeUndefined();
  });

  test('holds a frame across a gap in its original', async () => {
    expect(await marksIn(after(moveToTray([14])), standardCells(2))).toEqual([8, 9, 10, 11, 12, 13, 13, 15]);
  });

  test('still follows after an edit of the whole pet', () => {
    expect(after(scaleFrames(range(88), 0.9)).mirroredRun).toBe('running-left');
  });
});
