import { copyRow, swapRows } from '../../../atlas/edits/rows';
import { msg } from '../../../messages';
import type { Editor } from '../editor';

export function sendRow(editor: Editor, from: number, to: number, how: 'copy' | 'swap'): void {
  const [title, { tray }] = [msg(how === 'copy' ? 'edit.copyRow' : 'edit.swapRows'), editor.project];
  editor.commit(title, (how === 'copy' ? copyRow : swapRows)(from, to));
  if (how === 'swap' && editor.project.tray.length > tray.length)
    editor.notices.show({ kind: 'report', title, lines: [msg('row.overflowed')] });
}
