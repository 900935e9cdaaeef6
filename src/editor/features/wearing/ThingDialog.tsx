import { useState, type ReactNode } from 'react';
import { placementAt } from '../../../atlas/frameSpace';
import { CELL } from '../../../atlas/grid';
import { baseName } from '../../../helpers/paths';
import { t } from '../../../messages';
import { centreOf } from '../../../pixels/geometry';
import { shiftBy } from '../../../pixels/similarity';
import type { Asking } from '../../model/questions';
import { useRenderedFrame } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { LoopingRow } from '../../parts/LoopingRow';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export function ThingDialog({ given: figure, answer }: Asking<'thing'>): ReactNode {
  const [shown] = useState(() => {
    const { width, height } = figure.art.crop;
    const scale = 0.7 * Math.min(CELL.width / width, CELL.height / height);
    return {
      name: figure.name,
      art: figure.art,
      placement: placementAt(figure.art.crop, { ...shiftBy(centreOf(CELL)), scale }, figure.block !== null),
    };
  });
  const actions = (
    <>
      <Button onPress={() => answer(null)}>{t('ui.cancel')}</Button>
      <Button onPress={() => answer('import')}>{t('wear.askImport')}</Button>
      <Button look="primary" autoFocus onPress={() => answer('wear')}>
        {t('wear.askWear')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('wear.askTitle', { file: baseName(figure.name) })}
      onClose={() => answer(null)}
      actions={actions}
    >
      <p>{t('wear.askLead')}</p>
      <div className="comparison">
        <LoopingRow row={0} />
        <figure className="tile">
          <CellCanvas cell={useRenderedFrame(shown)} data-backdrop="chosen" />
          <figcaption>{baseName(figure.name)}</figcaption>
        </figure>
      </div>
    </Dialog>
  );
}
