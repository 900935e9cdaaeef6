import { useState, type ReactNode } from 'react';
import { rowName, rowsOf } from '../../../atlas/rows';
import { say, t } from '../../../messages';
import { sendRow } from '../../model/verbs/sendRow';
import { editor } from '../../page/editor';
import { usePetRows, useView } from '../../page/hooks';
import { rowOptions } from '../../parts/RowSelect';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';

export function SendRowDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const from = useView((view) => view.row);
  const pet = usePetRows();
  const others = rowsOf(pet).filter((row) => row !== from);
  const [to, setTo] = useState(others[0]);
  const send = (how: 'copy' | 'swap'): void => {
    sendRow(editor, from, to, how);
    onClose();
  };
  const actions = (
    <>
      <Button onPress={() => send('copy')}>{t('edit.copyRow')}</Button>
      <Button look="primary" onPress={() => send('swap')}>
        {t('edit.swapRows')}
      </Button>
    </>
  );
  return (
    <Dialog title={say(rowName(pet, from))} onClose={onClose} actions={actions}>
      <Select label={t('row.other')} value={to} onChange={setTo} options={rowOptions(pet, others)} />
      <p className="muted">{t('row.refitted')}</p>
    </Dialog>
  );
}
