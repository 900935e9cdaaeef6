// Commands on the row that is showing.
import {
  ArrowDownUp,
  Columns3,
  Compass,
  Eraser,
  Film,
  TrianglesCenterlineDashedVertical,
  ImageDown,
  ImageUpscale,
  Link2,
  Replace,
  Sparkles,
} from 'lucide-react';
import { clipFramesIn } from '../../../arrange/refitLoop';
import {
  actionOfRow,
  OPPOSITE_RUN,
  rowOfAction,
  SIDE_RUNS,
  standardCells,
  type SideRun,
} from '../../../atlas/actions';
import { setLayout } from '../../../atlas/edits/cells';
import { mirrorRun } from '../../../atlas/edits/mirror';
import { flipFrames } from '../../../atlas/edits/placement';
import { copyRow, posesOfRow, swapRows } from '../../../atlas/edits/rows';
import { clearRow } from '../../../atlas/edits/shelf';
import { msg, type PlainKey } from '../../../messages';
import type { Command } from '../../model/command';
import { commit, currentProject } from '../../model/document';
import { showNotice } from '../../model/notices';
import { saveCells } from '../../model/saveCells';
import { inspectRow, openDialog, useView } from '../../model/view';
import { chooseForRow } from '../importing/runImport';
import { kitCommands } from '../kit/kitCommands';

const shownRow = (): number => useView.getState().row;
const shownRun = (): SideRun | undefined => SIDE_RUNS.find((run) => run === actionOfRow(shownRow()));
const hasArt = (): boolean => posesOfRow(currentProject(), shownRow()).length > 0;

/** `originalOf` gives the run to be mirrored, from the one that is showing. */
function mirroring(label: PlainKey, originalOf: (shown: SideRun) => SideRun): Command {
  const original = (): SideRun => originalOf(shownRun() ?? 'running-right');
  return {
    label,
    icon: Link2,
    isEnabled: () =>
      !!shownRun() &&
      !currentProject().mirroredRun &&
      posesOfRow(currentProject(), rowOfAction(original())).length > 0,
    run: () => commit(msg(label), mirrorRun(original())),
  };
}

export const rowCommands = {
  select: {
    label: 'command.selectRow',
    keys: ['Shift+A'],
    run: () => inspectRow(shownRow()),
  },
  replace: { label: 'command.replaceRow', icon: Replace, run: () => chooseForRow(shownRow()) },
  takes: {
    label: 'command.takes',
    icon: Columns3,
    isEnabled: () => currentProject().shelf.some(({ row }) => row === shownRow()),
    run: () => openDialog('takes'),
  },
  clear: {
    label: 'command.clearRow',
    icon: Eraser,
    isEnabled: hasArt,
    run: () => commit(msg('command.clearRow'), clearRow(shownRow())),
  },
  send: { label: 'command.sendRow', icon: ArrowDownUp, isEnabled: hasArt, run: () => openDialog('sendRow') },
  flip: {
    label: 'command.flipRow',
    icon: TrianglesCenterlineDashedVertical,
    isEnabled: hasArt,
    run: () => commit(msg('command.flipRow'), flipFrames(standardCells(shownRow()))),
  },
  mirrorRun: mirroring('command.mirrorRun', (run) => run),
  mirrorOtherRun: mirroring('command.mirrorOtherRun', (run) => OPPOSITE_RUN[run]),
  save: {
    label: 'command.saveRow',
    icon: ImageDown,
    isEnabled: hasArt,
    run: () => saveCells(standardCells(shownRow())),
  },
  saveAtSource: {
    label: 'command.saveRowAtSource',
    icon: ImageUpscale,
    isEnabled: hasArt,
    run: () => saveCells(standardCells(shownRow()), 'source'),
  },
  loop: {
    label: 'command.loop',
    icon: Film,
    isEnabled: () => clipFramesIn(currentProject(), shownRow()).length > 0,
    run: () => openDialog('loop'),
  },
  animate: { label: 'command.animate', icon: Sparkles, run: () => openDialog('animate') },
  looks: { label: 'command.looks', icon: Compass, run: openLookDial },
} satisfies Record<string, Command>;

export const ROW_MENU: readonly (readonly Command[])[] = [
  [rowCommands.replace, kitCommands.prompt, rowCommands.takes],
  [rowCommands.flip, rowCommands.mirrorRun, rowCommands.mirrorOtherRun, rowCommands.send],
  [rowCommands.save, rowCommands.saveAtSource, rowCommands.clear],
];

function openLookDial(): void {
  commit(msg('edit.layout', { layout: 2 }), setLayout(2));
  openDialog('looks');
}

export function sendRow(from: number, to: number, how: 'copy' | 'swap'): void {
  const [title, { tray }] = [msg(how === 'copy' ? 'edit.copyRow' : 'edit.swapRows'), currentProject()];
  commit(title, (how === 'copy' ? copyRow : swapRows)(from, to));
  if (how === 'swap' && currentProject().tray.length > tray.length)
    showNotice({ kind: 'report', title, lines: [msg('row.overflowed')] });
}
