import { range } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { rowName } from '../../../atlas/actions';
import { ROWS } from '../../../atlas/grid';
import { say, t } from '../../../messages';
import { sendRow } from '../../model/verbs/sendRow';
import { editor } from '../../page/editor';
import { useLayout, useView } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';

export function SendRowDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const from = useView((view) => view.row);
  const others = range(ROWS[useLayout()]).filter((row) => row !== from);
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
    <Dialog title={say(rowName(from))} onClose={onClose} actions={actions}>
      <Select
        label={t('row.other')}
        value={to}
        onChange={setTo}
        options={others.map((value) => ({ value, label: say(rowName(value)) }))}
      />
      <p className="muted">{t('row.refitted')}</p>
    </Dialog>
  );
}
