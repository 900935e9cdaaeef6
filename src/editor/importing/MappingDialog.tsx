import { zip } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { choiceOfGroup } from '../../arrange/mapping';
import { baseName } from '../../import/paths';
import { t } from '../../messages';
import type { Asking } from '../state/questions';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { RowSelect } from '../ui/RowSelect';
import { FigurePlayer } from './FigurePlayer';

export function MappingDialog({ given, answer }: Asking<'mapping'>): ReactNode {
  const [mapping, setMapping] = useState(() => given.map(choiceOfGroup));
  const actions = (
    <>
      <Button onPress={() => answer(null)}>{t('ui.cancel')}</Button>
      <Button look="primary" autoFocus onPress={() => answer(new Map(zip(given, mapping)))}>
        {t('command.import')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('mapping.title')} width="wide" onClose={() => answer(null)} actions={actions}>
      <ul className="mapping">
        {given.map(({ figures, parts }, at) => (
          <li key={at}>
            <FigurePlayer figures={figures} />
            <RowSelect
              label={baseName(parts[0].take.name)}
              value={mapping[at]}
              onChange={(to) => setMapping(mapping.with(at, to))}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
