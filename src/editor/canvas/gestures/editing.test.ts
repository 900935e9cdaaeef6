import { sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellArt, cellOf, colourAt, markedSheet, paint, STANDING } from '../../../../test/support/art';
import { MANIFEST } from '../../../../test/support/core';
import { TestEditor } from '../../../../test/support/editor';
import { standardCells } from '../../../atlas/actions';
import { alignOnLandmarks } from '../../../atlas/edits/landmarks';
import { moveFrames } from '../../../atlas/edits/placement';
import { cellRect } from '../../../atlas/grid';
import { parseProject } from '../../../atlas/storedProject';
import { setStyle, WHOLE_PET } from '../../../atlas/style/edits';
import { makeRoom } from '../../../atlas/style/room';
import { bytesOf, hashOf } from '../../../helpers/bytes';
import { msg } from '../../../messages';
import { encodeLosslessWebp } from '../../../pixels/codecs';
import { bottomOf, shifted } from '../../../pixels/geometry';
import { paste, samePixels, type Pixels, type Point } from '../../../pixels/pixels';
import { commitWithRoom } from '../../model/verbs/commitWithRoom';

/** An oval pet in which some cells are drawn otherwise. */
async function openWith(cells: Record<number, Pixels> = {}) {
  const sheet = markedSheet(1);
  for (const [cell, art] of Object.entries(cells))
    paste(sheet, art, cellRect(Number(cell)).x, cellRect(Number(cell)).y);
  return TestEditor.opening({ 'pet.json': MANIFEST, 'spritesheet.webp': await encodeLosslessWebp(sheet) });
}

const withDot = (art: Pixels, at: Point) =>
  paint(art, (x, y) => (Math.hypot(x - at.x, y - at.y) < 6 ? [0, 0, 0] : null));
const boxIn = (editor: TestEditor, cell: number) => editor.rendered.state.cells[cell].box;

test('a stray piece is erased, and the brushes retouch', async () => {
  const editor = await openWith({ 1: withDot(cellArt(1), { x: 160, y: 40 }) });
  await editor.openUp(1);
  await editor.run('tool.piece');
  await editor.click(1, { x: 160, y: 40 });
  expect(samePixels(await editor.sheet(), markedSheet(1))).toBe(true);

  await editor.key('E');
  await editor.drag(editor.at(1, { x: 70, y: 130 }), editor.at(1, { x: 120, y: 130 }));
  await editor.key('R');
  await editor.click(1, { x: 110, y: 130 });
  await editor.key('I');
  await editor.click(1, { x: 96.5, y: 170.5 });
  await editor.click(1, { x: 30.5, y: 30.5 });
  const art = cellOf(await editor.sheet(), 1);
  expect([colourAt(art, 80, 130)[3], colourAt(art, 110, 130)[3]]).toEqual([0, 255]);
  expect(colourAt(art, 30, 30)).toEqual(colourAt(cellArt(1), 96, 170));
});

test('a row is aligned on a landmark', async () => {
  const nosed = (cell: number, dx: number, dy: number) =>
    withDot(cellArt(cell, shifted(STANDING, dx, dy)), { x: 110 + dx, y: 100 + dy });
  const editor = await openWith({
    24: nosed(24, 0, 0),
    25: nosed(25, 13, -20),
    26: nosed(26, -9, -41),
    27: nosed(27, 4, 3),
  });
  await editor.click(24);
  await editor.run('tool.landmark');
  await editor.click(24, { x: 110.5, y: 100.5 });
  await expect.poll(() => editor.tools.state.landmarks.size).toBe(4);
  editor.commit(msg('tool.align'), alignOnLandmarks(editor.tools.state.landmarks, 24, 'both'));
  await editor.settled();
  expect(standardCells(3).map((cell) => boxIn(editor, cell))).toEqual(Array(4).fill(STANDING));
});

test('a drag that is escaped leaves no step, and one onto the tray empties its cell', async () => {
  const editor = await openWith();
  const before = editor.project;
  await editor
    .press(editor.at(2))
    .move(editor.at(2, { x: 130, y: 104 }))
    .settled();
  expect(boxIn(editor, 2).x).toBe(STANDING.x + 34);
  await editor.escape();
  expect([editor.project, boxIn(editor, 2)]).toEqual([before, STANDING]);
  await editor.drag(editor.at(2), editor.at(0, { x: -90, y: 0 }, { isOverTray: true }));
  expect([editor.project.cells[2], editor.project.tray]).toEqual([null, [before.cells[2]]]);
});

test('the top handle changes the height alone, and a side one the width', async () => {
  const editor = await openWith();
  await editor.openUp(9);
  await editor.drag(editor.at(9, { x: 96, y: 60 }), editor.at(9, { x: 96, y: 130 }));
  await editor.drag(editor.at(9, { x: 146, y: 165 }), editor.at(9, { x: 171, y: 165 }));
  const { width, height } = boxIn(editor, 9);
  expect([width / 150, height / 70, bottomOf(boxIn(editor, 9)) / 200]).toEqual(
    Array(3).fill(expect.closeTo(1, 1)),
  );
});

test('the sheet, the timeline, the preview and the tools have one selection', async () => {
  const editor = await openWith();
  const { view } = editor;
  await editor.click(1);
  expect(view.state.steps).toEqual([1]);
  view.showRow(3);
  expect(view.state.cells).toEqual(standardCells(3));

  await editor.openUp(0);
  view.selectSteps([3]);
  await editor.run('tool.paint');
  await editor.click(3);
  await editor.run('command.flip');
  expect(
    editor.project.cells.slice(0, 4).map(({ art, placement }) => [!!art.touches, placement.flipped]),
  ).toEqual([
    [false, false],
    [false, false],
    [false, false],
    [true, true],
  ]);
});

test('a download waits for an edit that is still being worked out', async () => {
  const editor = await openWith({ 1: cellArt(1, shifted(STANDING, 15, 0)) });
  await editor.run('command.download');
  await editor.run('command.selectAll');
  await editor.start('command.steady').run('command.download');
  await editor.run('command.download');
  const [before, atOnce, later] = await Promise.all(
    editor.saved.map(async (zip) => hashOf(await bytesOf(zip))),
  );
  expect([before === atOnce, later === atOnce]).toEqual([false, true]);
});

test('a pet that has shrunk for a jump is handled where it shows, and grows back when the jump comes down', async () => {
  const editor = await openWith();
  const original = editor.project;
  editor.commit(msg('edit.move'), moveFrames([34], 0, -110));
  await editor.commitMeasured(msg('edit.move'), (bare) => makeRoom(bare, [34]));
  expect(editor.project.fit.scale).toBeLessThan(0.85);
  expect(editor.project.cells.toSpliced(34, 1)).toEqual(original.cells.toSpliced(34, 1));

  await editor.openUp(0);
  await editor.run('tool.erase');
  await editor.click(0, { x: 80, y: 120 });
  expect(colourAt(cellOf(await editor.sheet(), 0), 80, 120)[3]).toBe(0);
  await editor.run('command.undo');

  editor.commit(msg('edit.move'), moveFrames([34], 0, 110));
  await editor.settled();
  expect(editor.project).toEqual(original);
});

test('any commands and drags, undone, give back the same project, and redone, the same result', async () => {
  const editor = await openWith();
  const original = editor.project;
  const edits = editor.commands.filter(
    ({ label }) =>
      !/^(command\.(undo|redo|download|save|replace)|pets|remix|repeat|tool\.(fill|piece))/.test(label),
  );
  const cell = fc.integer({ min: 0, max: 71 });
  const point = fc.record({ x: fc.integer({ min: 50, max: 140 }), y: fc.integer({ min: 70, max: 190 }) });
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...edits).map((command) => () => editor.run(command)) },
    {
      weight: 1,
      arbitrary: fc.tuple(cell, fc.boolean()).map(
        ([at, shift]) =>
          () =>
            editor.click(at, undefined, { shift }),
      ),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(cell, cell, point).map(
        ([from, to, at]) =>
          () =>
            editor.drag(editor.at(from), editor.at(to, at)),
      ),
    },
  );
  const stepCounts: number[] = [];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), async (steps) => {
      editor.tools.set({ tool: 'move' });
      await editor.run('command.fit');
      for (const each of steps) await each();
      const [edited, count] = [editor.project, editor.session.pet.history.past.length];
      times(count, editor.session.undo);
      expect(editor.project).toBe(original);
      times(count, editor.session.redo);
      expect(parseProject(JSON.parse(JSON.stringify(editor.project)))).toEqual(edited);
      times(count, editor.session.undo);
      stepCounts.push(count);
    }),
    { numRuns: 8 },
  );
  expect(sum(stepCounts)).toBeGreaterThan(25);
});

test('art that only the fit brings into its cell can be filled, and keeps its room without the outline that made it', async () => {
  const editor = await openWith({ 1: cellArt(1, { ...STANDING, y: 4, height: 196 }) });
  const outline = (width: number) =>
    setStyle(WHOLE_PET, 'outline', { width, colour: [255, 255, 255], isSquare: false });
  commitWithRoom(editor, msg('edit.move'), outline(8));
  editor.commit(msg('edit.move'), moveFrames([1], 0, -10));
  await editor.settled();
  commitWithRoom(editor, msg('edit.move'), outline(0));
  await (await editor.settled()).openUp(1);
  expect(boxIn(editor, 1).y).toBeGreaterThan(0);
  await editor.run('tool.fill');
  await editor.click(1, { x: 96, y: boxIn(editor, 1).y + 3 });
  expect(editor.project.cells[1].art.touches).toHaveLength(1);
});
