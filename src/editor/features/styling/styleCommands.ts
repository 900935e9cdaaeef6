// Commands that lead to a style's settings, and those that carry a retouch along or take it off.

import { Crown, Palette, Repeat2, Shirt, Sticker, Undo2, type LucideIcon } from 'lucide-react';
import { boardOf, cellsOn } from '../../../atlas/board';
import { clearRetouches, isByHand, repeatableIn } from '../../../atlas/edits/retouch';
import { nextRegionId } from '../../../atlas/style/regions';
import { present } from '../../../helpers/lists';
import { msg, type PlainKey } from '../../../messages';
import type { Command, Editor } from '../../model/editor';
import type { StylePart } from '../../model/view';

const showing = (name: StylePart, icon: LucideIcon): Command => ({
  label: `style.${name}`,
  icon,
  run: (editor) => editor.view.showStylePart(name),
});

const retouchedCell = (editor: Editor): number | undefined =>
  present([editor.view.frames.at(-1)]).find((cell) => repeatableIn(editor.project.cells[cell]).length > 0);

const repeating = (label: PlainKey, repeatsInRow: boolean): Command => ({
  label,
  icon: Repeat2,
  isEnabled: (editor) => retouchedCell(editor) !== undefined,
  run: ({ view }) => view.set({ dialog: 'repeat', repeatsInRow }),
});

const everyCell = (editor: Editor): number[] => cellsOn(boardOf(editor.project));
const cellsInHand = (editor: Editor): readonly number[] =>
  editor.view.state.cells.length > 0 ? editor.view.state.cells : everyCell(editor);

export const styleCommands = {
  colour: showing('colour', Palette),
  finish: showing('finish', Sticker),
  wear: showing('wear', Crown),
  region: {
    label: 'region.open',
    icon: Shirt,
    isEnabled: ({ project }) => project.cells.some(Boolean),
    run: ({ view, project }) => view.set({ dialog: 'region', region: nextRegionId(project) }),
  },
  repeat: repeating('repeat.everywhere', false),
  repeatInRow: repeating('repeat.inRow', true),
  clearRetouches: {
    label: 'repeat.clear',
    icon: Undo2,
    isEnabled: (editor) =>
      cellsInHand(editor).some((cell) => editor.project.cells[cell]?.art.touches?.some(isByHand)),
    run: (editor) => editor.commit(msg('repeat.clear'), clearRetouches(cellsInHand(editor))),
  },
} satisfies Record<string, Command>;
