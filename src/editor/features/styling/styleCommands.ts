// Commands that lead to a style's settings, and those that carry a retouch along or take it off.

import { range } from 'es-toolkit';
import { Crown, Palette, Repeat2, Sticker, Undo2, type LucideIcon } from 'lucide-react';
import { cellName, cycleOfCell } from '../../../atlas/actions';
import { clearRetouches, isByHand, repeatableIn } from '../../../atlas/edits/retouch';
import { cellCount } from '../../../atlas/grid';
import { present } from '../../../helpers/lists';
import { msg, shortList, type PlainKey } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';
import type { StylePart } from '../../model/view';

const showing = (name: StylePart, icon: LucideIcon): Command => ({
  label: `style.${name}`,
  icon,
  run: (editor) => editor.view.showStylePart(name),
});

const retouchedCell = (editor: Editor): number | undefined =>
  present([editor.view.frames.at(-1)]).find((cell) => repeatableIn(editor.project.cells[cell]).length > 0);

function repeating(label: PlainKey, cellsFor: (editor: Editor, cell: number) => readonly number[]): Command {
  const run = (editor: Editor): Promise<void> => {
    const cell = retouchedCell(editor) ?? 0;
    return editor.tasks.run(msg('task.repeating'), msg('notice.failed'), async (tools) => {
      const { repeatRetouch } = await import('../../../arrange/repeatRetouch');
      const done = await editor.commitWorkedOut(msg(label), (project) =>
        repeatRetouch(project, cell, cellsFor(editor, cell), tools),
      );
      if (!done) return;
      const { reached, missed, project } = done;
      editor.notices.show({
        kind: 'report',
        title: msg('repeat.reached', { count: reached.length }),
        lines:
          missed.length > 0
            ? [
                msg('repeat.missed', {
                  count: missed.length,
                  frames: shortList(
                    missed.map((each) => cellName(project.layout, each)),
                    6,
                  ),
                }),
              ]
            : [],
        offers:
          missed.length > 0
            ? [
                {
                  label: msg('repeat.showMissed'),
                  run: () => (editor.camera.fitSheet(), editor.view.inspect(missed)),
                },
              ]
            : [],
        isAboutPet: true,
      });
    });
  };
  return { label, icon: Repeat2, isEnabled: (editor) => retouchedCell(editor) !== undefined, run };
}

const everyCell = (editor: Editor): number[] => range(cellCount(editor.project.layout));
const cellsInHand = (editor: Editor): readonly number[] =>
  editor.view.state.cells.length > 0 ? editor.view.state.cells : everyCell(editor);

export const styleCommands = {
  colour: showing('colour', Palette),
  finish: showing('finish', Sticker),
  wear: showing('wear', Crown),
  repeat: repeating('repeat.everywhere', everyCell),
  repeatInRow: repeating('repeat.inRow', (_, cell) => cycleOfCell(cell)),
  clearRetouches: {
    label: 'repeat.clear',
    icon: Undo2,
    isEnabled: (editor) =>
      cellsInHand(editor).some((cell) => editor.project.cells[cell]?.art.touches?.some(isByHand)),
    run: (editor) => editor.commit(msg('repeat.clear'), clearRetouches(cellsInHand(editor))),
  },
} satisfies Record<string, Command>;
