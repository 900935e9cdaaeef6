import type { InputFile } from '../../import/file';
import { pickedFiles } from './transferredFiles';

export const PICKER_IDS = { files: 'file-picker', folder: 'folder-picker' };

export function openPicker(kind: keyof typeof PICKER_IDS): void {
  document.getElementById(PICKER_IDS[kind])?.click();
}

/** Files for one particular purpose. Empty if the artist cancels. */
export function askForFiles(options: { multiple: boolean }): Promise<InputFile[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(pickedFiles(input.files ?? []));
    input.click();
  });
}
