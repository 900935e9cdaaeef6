import { Blend, Grid2x2Plus, Trash2 } from 'lucide-react';
import { standardCells } from '../../../atlas/actions';
import { discardFromTray, placeFromTray } from '../../../atlas/edits/cells';
import { cellsInRow, rowOf } from '../../../atlas/grid';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';
import { openDonorFiles } from './donor';

/** The cells that `count` frames take when the first is put in `first`: onward along its row. */
export function cellsFrom(first: number, count: number): number[] {
  const standard = standardCells(rowOf(first));
  const row = standard.includes(first) ? standard : cellsInRow(rowOf(first));
  return row.filter((cell) => cell >= first).slice(0, count);
}

export function placeTrayItems(editor: Editor, positions: readonly number[], first: number): void {
  const cells = cellsFrom(first, positions.length);
  editor.commit(msg('edit.place'), placeFromTray(positions, cells));
  editor.view.selectCells(cells);
}

/** The selected cell, or else the first gap in the row that is showing. */
function nextTarget(editor: Editor): number | undefined {
  const { cells, row } = editor.view.state;
  return cells.length > 0
    ? Math.min(...cells)
    : standardCells(row).find((cell) => !editor.project.cells[cell]);
}

const hasSelection = (editor: Editor): boolean => editor.view.state.trayItems.length > 0;

export const trayCommands = {
  place: {
    label: 'command.place',
    icon: Grid2x2Plus,
    keys: ['Enter'],
    scope: 'tray',
    isEnabled: (editor) => hasSelection(editor) && nextTarget(editor) !== undefined,
    run: (editor) => placeTrayItems(editor, editor.view.state.trayItems, nextTarget(editor) ?? 0),
  },
  remix: { label: 'remix.open', icon: Blend, run: (editor) => openDonorFiles(editor) },
  discard: {
    label: 'command.discard',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'tray',
    isEnabled: hasSelection,
    run: (editor) => editor.commit(msg('command.discard'), discardFromTray(editor.view.state.trayItems)),
  },
} satisfies Record<string, Command>;
