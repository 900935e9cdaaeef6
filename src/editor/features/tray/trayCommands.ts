import { Blend, Grid2x2Plus, Trash2 } from 'lucide-react';
import { standardCells } from '../../../atlas/actions';
import { discardFromTray, placeFromTray } from '../../../atlas/edits/cells';
import { cellsInRow, rowOf } from '../../../atlas/grid';
import { msg } from '../../../messages';
import type { Command } from '../../model/command';
import { commit, currentProject } from '../../model/document';
import { selectCells, useView } from '../../model/view';
import { openDonorFiles } from './donor';

/** The cells that `count` frames take when the first is put in `first`: onward along its row. */
export function cellsFrom(first: number, count: number): number[] {
  const standard = standardCells(rowOf(first));
  const row = standard.includes(first) ? standard : cellsInRow(rowOf(first));
  return row.filter((cell) => cell >= first).slice(0, count);
}

export function placeTrayItems(positions: readonly number[], first: number): void {
  const cells = cellsFrom(first, positions.length);
  commit(msg('edit.place'), placeFromTray(positions, cells));
  selectCells(cells);
}

/** The selected cell, or else the first gap in the row that is showing. */
function nextTarget(): number | undefined {
  const { cells, row } = useView.getState();
  return cells.length > 0
    ? Math.min(...cells)
    : standardCells(row).find((cell) => !currentProject().cells[cell]);
}

const hasSelection = (): boolean => useView.getState().trayItems.length > 0;

export const trayCommands = {
  place: {
    label: 'command.place',
    icon: Grid2x2Plus,
    keys: ['Enter'],
    scope: 'tray',
    isEnabled: () => hasSelection() && nextTarget() !== undefined,
    run: () => placeTrayItems(useView.getState().trayItems, nextTarget() ?? 0),
  },
  remix: { label: 'remix.open', icon: Blend, run: () => openDonorFiles() },
  discard: {
    label: 'command.discard',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'tray',
    isEnabled: hasSelection,
    run: () => commit(msg('command.discard'), discardFromTray(useView.getState().trayItems)),
  },
} satisfies Record<string, Command>;
