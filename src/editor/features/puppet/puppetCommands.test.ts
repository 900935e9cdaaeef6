import { expect, test } from 'vitest';
import { TestEditor } from '../../../../test/support/editor';
import { drawFigure } from '../../../../test/support/figures';
import { animate } from '../../../arrange/animate';
import { brush } from '../../../atlas/edits/retouch';
import { msg, say } from '../../../messages';
import { setPose } from '../../../motion/puppet/poseEdits';
import { encodePng } from '../../../pixels/codecs';
import { sessionCommands } from '../../model/sessionCommands';
import { offerToFollow, puppetCommands } from './puppetCommands';

async function waving() {
  const editor = await TestEditor.opening({ 'x.png': await encodePng(drawFigure('biped', 2)) });
  await editor.commitWorkedOut(msg('command.animate'), (project) =>
    animate(project, { waving: { strength: 1 } }, editor.engine.context()),
  );
  return editor;
}

test('the frames between two key frames ease from one to the other, and one undo takes them back', async () => {
  const editor = await waving();
  editor.view.selectCells([0, 5]);
  expect(editor.isAvailable(puppetCommands.between)).toBe(false);
  editor.commit(msg('pose.face'), setPose(5, editor.project.cells[25].pose));
  const before = editor.project;
  await editor.run(puppetCommands.between);

  const arm = before.cells[5].pose.stance.limbs.findIndex(({ turn }) => Math.abs(turn) > 30);
  const turns = editor.project.cells
    .slice(0, 6)
    .map(({ pose }) => (pose?.stance.limbs[arm].turn ?? 0) / before.cells[5].pose.stance.limbs[arm].turn);
  expect(turns).toEqual([0, 0.104, 0.352, 0.648, 0.896, 1].map((share) => expect.closeTo(share, 2)));
  expect(editor.project.cells.slice(1, 5).map(({ madeUp }) => madeUp)).toEqual(Array(4).fill(undefined));
  await editor.run(sessionCommands.undo);
  expect(editor.project.cells).toEqual(before.cells);
});

test('made-up rows offer to follow a retouch of their drawing, until they have', async () => {
  const editor = await waving();
  offerToFollow(editor);
  editor.commit(
    msg('pose.face'),
    brush(0, { kind: 'paint', colour: [0, 255, 255] }, [{ x: 96, y: 120, pressure: 1 }], 5),
  );
  expect(editor.notices.state.notice).toMatchObject({ offers: [{ label: msg('animate.follow') }] });
  await editor.run(puppetCommands.follow);
  expect(editor.project.cells[25].art.touches).toEqual(editor.project.cells[0].art.touches);
  expect([editor.isAvailable(puppetCommands.follow), say(editor.notices.state.notice.title)]).toEqual([
    false,
    'Waving was made up from one pose.',
  ]);
});
