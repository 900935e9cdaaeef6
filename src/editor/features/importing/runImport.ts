import { MANIFEST_FILE, SHEET_FILE } from '../../../hosts/packageFacts';
import type { InputFile } from '../../../import/file';
import { msg, Problem } from '../../../messages';
import { session } from '../../model/document';
import { showNotice, useNotice } from '../../model/notices';
import { askForFiles } from '../../model/pickers';
import { runTask, type TaskTools } from '../../model/task';
import type { Where } from './receiveDrop';

/** Imports as one undo step. If anything fails, the open pet is as it was. */
export function runImport(
  getFiles: (tools: TaskTools) => Promise<readonly InputFile[]>,
  where: Where = {},
): Promise<void> {
  const visit = session.pet?.visit;
  if (useNotice.getState().notice?.kind === 'problem') showNotice(null);
  return runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const [{ receiveDrop }, { notesAmong, receiveNotes }, given] = await Promise.all([
      import('./receiveDrop'),
      import('../notes/receiveNotes'),
      getFiles(tools),
    ]);
    const { texts, others: files } = await notesAmong(given);
    // A row belongs to the pet that was open at the drop, and the task may have waited its turn since.
    const aim = session.pet?.visit === visit ? where : { isApart: where.isApart };
    if (files.length > 0 || texts.length === 0) await receiveDrop(files, aim, tools);
    if (texts.length > 0) await receiveNotes(texts.join('\n'));
  });
}

/** Text that was pasted or dragged in goes the same way as a file of it. */
export const importNotes = (text: string): Promise<void> =>
  runImport(() => Promise.resolve([{ path: 'notes.txt', blob: new Blob([text]) }]));

export async function chooseForRow(row: number): Promise<void> {
  const files = await askForFiles({ multiple: true });
  if (files.length > 0) await runImport(() => Promise.resolve(files), { row });
}

export const sampleAddress = (file: string): string => `${import.meta.env.BASE_URL}sample/${file}`;

export function openSample(): Promise<void> {
  const fetchFile = async (path: string): Promise<InputFile> => {
    const response = await fetch(sampleAddress(path));
    if (!response.ok) throw new Problem(msg('file.unreadable', { file: path }));
    return { path, blob: await response.blob() };
  };
  return runImport(() => Promise.all([MANIFEST_FILE, SHEET_FILE].map(fetchFile)));
}
