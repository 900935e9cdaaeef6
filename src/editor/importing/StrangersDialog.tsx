import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { cellsOfDestination, nameOfGroup, type Group } from '../../arrange/mapping';
import { rowOf } from '../../atlas/grid';
import { baseName } from '../../import/paths';
import { shortList, t } from '../../messages';
import { LoopingRow } from '../preview/LoopingRow';
import type { Asking } from '../state/questions';
import { Button } from '../ui/Button';
import { CellCanvas } from '../ui/CellCanvas';
import { Dialog } from '../ui/Dialog';
import { usePlayedFigure } from './usePlayedFigure';

export function StrangersDialog({ given: groups, answer }: Asking<'strangers'>): ReactNode {
  const actions = (
    <>
      <Button autoFocus onPress={() => answer(null)}>
        {t('ui.cancel')}
      </Button>
      <Button onPress={() => answer('keep')}>{t('strangers.keep')}</Button>
      <Button look="primary" onPress={() => answer('replace')}>
        {t('strangers.replace')}
      </Button>
    </>
  );
  const files = shortList(uniq(groups.map(({ figures }) => baseName(figures[0].name))));
  return (
    <Dialog
      title={t('strangers.title', { rows: groups.map(nameOfGroup) })}
      role="alertdialog"
      onClose={() => answer(null)}
      actions={actions}
    >
      <p>{t('strangers.lead', { files, count: groups.length })}</p>
      {groups.map((group, at) => (
        <Comparison key={at} group={group} />
      ))}
    </Dialog>
  );
}

function Comparison({ group }: { readonly group: Group }): ReactNode {
  return (
    <div className="comparison">
      <LoopingRow row={rowOf(cellsOfDestination(group.destination)[0])} />
      <figure className="tile">
        <CellCanvas cell={usePlayedFigure(group.figures)} data-backdrop="chosen" />
        <figcaption>{baseName(group.figures[0].name)}</figcaption>
      </figure>
    </div>
  );
}
