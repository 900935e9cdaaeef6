import type { ChangeEvent, ReactNode } from 'react';
import { t } from '../../../messages';
import { PICKER_IDS } from '../../model/pickers';
import { pickedFiles } from '../../model/transferredFiles';
import { runImport } from './runImport';

function importPicked({ target }: ChangeEvent<HTMLInputElement>): void {
  const files = pickedFiles(target.files ?? []);
  // Cleared, so that picking the same file again counts as a change.
  target.value = '';
  if (files.length > 0) void runImport(() => Promise.resolve(files));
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
