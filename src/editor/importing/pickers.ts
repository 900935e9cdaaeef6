export const PICKER_IDS = { files: 'file-picker', folder: 'folder-picker' };

export function openPicker(kind: keyof typeof PICKER_IDS): void {
  document.getElementById(PICKER_IDS[kind])?.click();
}
