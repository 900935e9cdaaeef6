import { MANIFEST_FILE, SHEET_FILE } from '../../../hosts/packageFacts';
import type { InputFile } from '../../../import/file';
import { msg, Problem } from '../../../messages';
import type { Editor } from '../editor';
import type { TaskTools } from '../task';
import type { Where } from './receiveDrop';

/** Imports as one undo step. If anything fails, the open pet is as it was. */
export function runImport(
  editor: Editor,
  getFiles: (tools: TaskTools) => Promise<readonly InputFile[]>,
  where: Where = {},
): Promise<void> {
  const visit = editor.session.pet?.visit;
  if (editor.notices.state.notice?.kind === 'problem') editor.notices.show(null);
  return editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const [{ receiveDrop }, { notesAmong, receiveNotes }, given] = await Promise.all([
      import('./receiveDrop'),
      import('./receiveNotes'),
      getFiles(tools),
    ]);
    const { texts, others: files } = await notesAmong(given);
    // A row belongs to the pet that was open at the drop, and the task may have waited its turn since.
    const aim = editor.session.pet?.visit === visit ? where : { isApart: where.isApart };
    if (files.length > 0 || texts.length === 0) await receiveDrop(editor, files, aim, tools);
    if (texts.length > 0) await receiveNotes(editor, texts.join('\n'));
  });
}

/** Text that was pasted or dragged in goes the same way as a file of it. */
export const importNotes = (editor: Editor, text: string): Promise<void> =>
  runImport(editor, () => Promise.resolve([{ path: 'notes.txt', blob: new Blob([text]) }]));

export async function chooseForRow(editor: Editor, row: number): Promise<void> {
  const files = await editor.host.askForFiles({ multiple: true });
  if (files.length > 0) await runImport(editor, () => Promise.resolve(files), { row });
}

export const sampleAddress = (file: string): string => `${import.meta.env.BASE_URL}sample/${file}`;

export function openSample(editor: Editor): Promise<void> {
  const fetchFile = async (path: string): Promise<InputFile> => {
    const response = await fetch(sampleAddress(path));
    if (!response.ok) throw new Problem(msg('file.unreadable', { file: path }));
    return { path, blob: await response.blob() };
  };
  return runImport(editor, () => Promise.all([MANIFEST_FILE, SHEET_FILE].map(fetchFile)));
}
