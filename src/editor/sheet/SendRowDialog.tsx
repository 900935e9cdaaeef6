import { useState, type ReactNode } from 'react';
import { rowName } from '../../atlas/actions';
import { copyRow, swapRows } from '../../atlas/edits/rows';
import { ROWS } from '../../atlas/grid';
import type { Edit } from '../../atlas/project';
import { msg, say, t, type PlainKey } from '../../messages';
import { range } from '../../pixels/numbers';
import { commit, useProject } from '../state/document';
import { useView } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/Select';

export function SendRowDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const from = useView((view) => view.row);
  const others = range(ROWS[useProject().layout]).filter((row) => row !== from);
  const [to, setTo] = useState(others[0]);
  const send = (label: PlainKey, edit: Edit): void => {
    commit(msg(label), edit);
    onClose();
  };
  const actions = (
    <>
      <Button onPress={() => send('edit.copyRow', copyRow(from, to))}>{t('edit.copyRow')}</Button>
      <Button look="primary" onPress={() => send('edit.swapRows', swapRows(from, to))}>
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
