// Commands on the row that is showing.
import { ArrowDownUp, Compass, Film, ImageDown, Sparkles } from 'lucide-react';
import { clipFramesIn } from '../../arrange/refitLoop';
import { actionOfRow, SIDE_RUNS, standardCells, type SideRun } from '../../atlas/actions';
import { mirrorRun, setLayout } from '../../atlas/edits/cells';
import { flipFrames } from '../../atlas/edits/placement';
import { copyRow, posesOfRow, swapRows } from '../../atlas/edits/rows';
import { msg } from '../../messages';
import { saveCells } from '../download/saveCells';
import { commit, currentProject } from '../state/document';
import { showNotice } from '../state/notices';
import { openDialog, selectCells, useView } from '../state/view';
import type { Command } from './command';

const shownRow = (): number => useView.getState().row;
const shownRun = (): SideRun | undefined => SIDE_RUNS.find((run) => run === actionOfRow(shownRow()));
const hasArt = (): boolean => posesOfRow(currentProject(), shownRow()).length > 0;

export const rowCommands = {
  select: {
    label: 'command.selectRow',
    keys: ['Shift+A'],
    run: () => selectCells(standardCells(shownRow())),
  },
  send: { label: 'command.sendRow', icon: ArrowDownUp, isEnabled: hasArt, run: () => openDialog('sendRow') },
  flip: {
    label: 'command.flipRow',
    isEnabled: hasArt,
    run: () => commit(msg('command.flipRow'), flipFrames(standardCells(shownRow()))),
  },
  mirrorRun: {
    label: 'command.mirrorRun',
    isEnabled: () => hasArt() && shownRun() !== undefined,
    run: () => commit(msg('command.mirrorRun'), mirrorRun(shownRun() ?? 'running-right')),
  },
  save: {
    label: 'command.saveRow',
    icon: ImageDown,
    isEnabled: hasArt,
    run: () => saveCells(standardCells(shownRow())),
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

export function openLookDial(): void {
  commit(msg('edit.layout', { layout: 2 }), setLayout(2));
  openDialog('looks');
}

export function sendRow(from: number, to: number, how: 'copy' | 'swap'): void {
  const [title, { tray }] = [msg(how === 'copy' ? 'edit.copyRow' : 'edit.swapRows'), currentProject()];
  commit(title, (how === 'copy' ? copyRow : swapRows)(from, to));
  if (how === 'swap' && currentProject().tray.length > tray.length)
    showNotice({ kind: 'report', title, lines: [msg('row.overflowed')] });
}
