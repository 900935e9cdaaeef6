import { MANIFEST_FILE, SHEET_FILE } from '../../hosts/packageFacts';
import type { InputFile } from '../../import/file';
import { msg, Problem } from '../../messages';
import { runTask, type TaskTools } from '../state/task';

/** Imports as one undo step. If anything fails, the open pet is as it was. `apart` never adds to it. */
export function runImport(
  getFiles: (tools: TaskTools) => Promise<readonly InputFile[]>,
  where: 'open' | 'apart' = 'open',
): Promise<void> {
  return runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const [{ receiveDrop }, files] = await Promise.all([import('./receiveDrop'), getFiles(tools)]);
    await receiveDrop(files, where, tools);
  });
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
