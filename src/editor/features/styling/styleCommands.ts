// Commands that lead to a style's settings, and those that carry a retouch along or take it off.

import { range } from 'es-toolkit';
import { Crown, Palette, Repeat2, Sticker, Undo2, type LucideIcon } from 'lucide-react';
import { cellName, cycleOfCell } from '../../../atlas/actions';
import { clearRetouches, isByHand, repeatableIn } from '../../../atlas/edits/retouch';
import { cellCount } from '../../../atlas/grid';
import { present } from '../../../helpers/lists';
import { msg, shortList, type PlainKey } from '../../../messages';
import { fitSheet } from '../../model/camera';
import type { Command } from '../../model/command';
import { commit, commitWorkedOut, currentProject } from '../../model/document';
import { showNotice } from '../../model/notices';
import { showStylePart, type StylePart } from '../../model/openParts';
import { runTask } from '../../model/task';
import { inspect, selectedFrames, useView } from '../../model/view';

const showing = (name: StylePart, icon: LucideIcon): Command => ({
  label: `style.${name}`,
  icon,
  run: () => showStylePart(name),
});

const retouchedCell = (): number | undefined =>
  present([selectedFrames().at(-1)]).find((cell) => repeatableIn(currentProject().cells[cell]).length > 0);

function repeating(label: PlainKey, cellsFor: (cell: number) => readonly number[]): Command {
  const run = (): Promise<void> => {
    const cell = retouchedCell() ?? 0;
    return runTask(msg('task.repeating'), msg('notice.failed'), async (tools) => {
      const { repeatRetouch } = await import('../../../arrange/repeatRetouch');
      const done = await commitWorkedOut(msg(label), (project) =>
        repeatRetouch(project, cell, cellsFor(cell), tools),
      );
      if (!done) return;
      const { reached, missed, project } = done;
      showNotice({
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
            ? [{ label: msg('repeat.showMissed'), run: () => (fitSheet(), inspect(missed)) }]
            : [],
        isAboutPet: true,
      });
    });
  };
  return { label, icon: Repeat2, isEnabled: () => retouchedCell() !== undefined, run };
}

const everyCell = (): number[] => range(cellCount(currentProject().layout));
const cellsInHand = (): readonly number[] =>
  useView.getState().cells.length > 0 ? useView.getState().cells : everyCell();

export const styleCommands = {
  colour: showing('colour', Palette),
  finish: showing('finish', Sticker),
  wear: showing('wear', Crown),
  repeat: repeating('repeat.everywhere', everyCell),
  repeatInRow: repeating('repeat.inRow', cycleOfCell),
  clearRetouches: {
    label: 'repeat.clear',
    icon: Undo2,
    isEnabled: () => cellsInHand().some((cell) => currentProject().cells[cell]?.art.touches?.some(isByHand)),
    run: () => commit(msg('repeat.clear'), clearRetouches(cellsInHand())),
  },
} satisfies Record<string, Command>;
