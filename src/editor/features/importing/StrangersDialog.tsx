import { pick, uniq } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { cellsOfDestination, nameOfGroup, type Group } from '../../../arrange/mapping';
import { CELL, rowOf } from '../../../atlas/grid';
import { baseName } from '../../../helpers/paths';
import { shortList, t } from '../../../messages';
import type { Asking } from '../../model/questions';
import { useRenderedFrame } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { LoopingRow } from '../../parts/LoopingRow';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export function StrangersDialog({ given: groups, answer }: Asking<'strangers'>): ReactNode {
  const actions = (
    <>
      <Button autoFocus onPress={() => answer(null)}>
        {t('ui.cancel')}
      </Button>
      <Button onPress={() => answer('keep')}>{t('strangers.keep')}</Button>
      <Button onPress={() => answer('extra')}>{t('extra.instead')}</Button>
      <Button look="primary" onPress={() => answer('replace')}>
        {t('strangers.replace')}
      </Button>
    </>
  );
  const files = shortList(uniq(groups.map(({ figures }) => baseName(figures[0].name))));
  return (
    <Dialog
      title={t('strangers.title', { rows: groups.map(nameOfGroup), count: groups.length })}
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
  // The picture as it came, which the artist knows better than whatever was cut out of it.
  const [whole] = useState(() => {
    const { name, canvas, origin = { x: 0, y: 0 }, art } = group.figures[0];
    const scale = Math.min(CELL.width / canvas.width, CELL.height / canvas.height);
    const [x, y] = [(CELL.width - scale * canvas.width) / 2, (CELL.height - scale * canvas.height) / 2];
    return {
      name,
      art: { ...pick(art, ['source', 'page']), crop: { ...origin, ...canvas } },
      placement: { x, y, scale, flipped: false, crisp: false },
    };
  });
  const cell = useRenderedFrame(whole);
  return (
    <div className="comparison">
      <LoopingRow row={rowOf(cellsOfDestination(group.destination)[0])} />
      <figure className="tile">
        <CellCanvas cell={cell} data-backdrop="chosen" />
        <figcaption>{baseName(group.figures[0].name)}</figcaption>
      </figure>
    </div>
  );
}
