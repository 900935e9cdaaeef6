import { useState, type ReactNode } from 'react';
import { baseName } from '../../import/paths';
import { t } from '../../messages';
import type { Asking } from '../state/questions';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { RowSelect } from '../ui/RowSelect';
import { FigurePlayer } from './FigurePlayer';

export function MappingDialog({ given, answer }: Asking<'mapping'>): ReactNode {
  const [mapping, setMapping] = useState(() => given.map(({ to }) => to));
  const actions = (
    <>
      <Button onPress={() => answer(null)}>{t('ui.cancel')}</Button>
      <Button look="primary" autoFocus onPress={() => answer(mapping)}>
        {t('command.import')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('mapping.title')} width="wide" onClose={() => answer(null)} actions={actions}>
      <ul className="mapping">
        {given.map(
          (
            {
              take: {
                name,
                lines: [figures],
              },
            },
            at,
          ) => (
            <li key={at}>
              <FigurePlayer figures={figures} />
              <RowSelect
                label={baseName(name)}
                value={mapping[at]}
                onChange={(to) => setMapping(mapping.with(at, to))}
              />
            </li>
          ),
        )}
      </ul>
    </Dialog>
  );
}
