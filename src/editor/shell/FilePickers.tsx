import type { ChangeEvent, ReactNode } from 'react';
import { t } from '../../messages';
import { runImport } from '../model/verbs/runImport';
import { editor } from '../page/editor';
import { PICKER_IDS } from '../page/pickers';
import { pickedFiles } from '../page/transferredFiles';

function importPicked({ target }: ChangeEvent<HTMLInputElement>): void {
  const files = pickedFiles(target.files ?? []);
  // Cleared, so that picking the same file again counts as a change.
  target.value = '';
  if (files.length > 0) void runImport(editor, () => Promise.resolve(files));
}

/** The inputs behind every Import button. */
export function FilePickers(): ReactNode {
  const shared = { type: 'file', className: 'visually-hidden', tabIndex: -1, onChange: importPicked };
  return (
    <>
      <input {...shared} id={PICKER_IDS.files} aria-label={t('import.filesInput')} multiple />
      <input
        {...shared}
        id={PICKER_IDS.folder}
        aria-label={t('import.folderInput')}
        {...{ webkitdirectory: '' }}
      />
    </>
  );
}
