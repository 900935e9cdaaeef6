import { moveToTray } from '../../../atlas/edits/cells';
import { clip, pasteClipping, type Clipping } from '../../../atlas/edits/clipping';
import { eraseMarked } from '../../../atlas/edits/marking';
import type { SourceId } from '../../../atlas/project';
import { blobsOfLoan } from '../../../atlas/takes';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';
import { pasteScrap, scrapOf, type Scrap } from '../../model/verbs/marking';

/** Whole frames, or a marked part of one. */
let clipping: Clipping | Scrap | null = null;

export const blobsOnClipboard = (): Iterable<SourceId> =>
  !clipping ? [] : 'patch' in clipping ? [clipping.patch.source] : blobsOfLoan(clipping);

function copy(editor: Editor): void {
  const [{ marked }, frames] = [editor.tools.state, clip(editor.project, editor.view.frames)];
  clipping = marked ? scrapOf(editor, marked) : frames;
  // Or a picture copied earlier would be pasted in their place.
  editor.host.copyText(frames.frames.map(({ name }) => name).join('\n'));
}

const hasFrames = (editor: Editor): boolean => editor.view.frames.length > 0;

export const clipboardCommands = {
  copy: { label: 'ui.copy', keys: ['$mod+C'], scope: 'sheet', isEnabled: hasFrames, run: copy },
  cut: {
    label: 'command.cut',
    keys: ['$mod+X'],
    scope: 'sheet',
    isEnabled: hasFrames,
    run: (editor) => {
      copy(editor);
      const { marked } = editor.tools.state;
      editor.commit(msg('command.cut'), marked ? eraseMarked(marked) : moveToTray(editor.view.frames));
    },
  },
  paste: {
    label: 'command.paste',
    keys: ['$mod+V'],
    scope: 'sheet',
    isPaste: true,
    isEnabled: (editor) => clipping !== null && editor.view.state.cells.length > 0,
    run: (editor) => {
      const { cells } = editor.view.state;
      if (clipping && 'patch' in clipping) return pasteScrap(editor, clipping, cells[cells.length - 1]);
      if (clipping) editor.commit(msg('command.paste'), pasteClipping(clipping, cells));
    },
  },
} satisfies Record<string, Command>;
