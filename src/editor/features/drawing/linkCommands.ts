import { Link2 } from 'lucide-react';
import type { PlainKey } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';

declare global {
  interface Window {
    showOpenFilePicker?: (options: { id: string }) => Promise<FileSystemFileHandle[]>;
  }
}

/** Only Chromium lets a page keep hold of a file. */
export const canLink = (): boolean => !!window.showOpenFilePicker;

function linking(label: PlainKey, pick: () => Promise<FileSystemHandle | undefined> | undefined): Command {
  const run = async (editor: Editor): Promise<void> => {
    const handle = await pick();
    editor.view.closeDialog();
    if (handle) await (await import('./watchLink')).link(editor, handle);
  };
  return { label, icon: Link2, isEnabled: canLink, run };
}

export const linkCommands = {
  file: linking('linked.file', () => window.showOpenFilePicker?.({ id: 'art' }).then(([file]) => file)),
  folder: linking('linked.folder', () => window.showDirectoryPicker?.({ id: 'art', mode: 'read' })),
} satisfies Record<string, Command>;
