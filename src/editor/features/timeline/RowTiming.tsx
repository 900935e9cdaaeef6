import type { ReactNode } from 'react';
import { isLookRow } from '../../../atlas/actions';
import { isExtraRow } from '../../../atlas/grid';
import { trackOf } from '../../../atlas/rows';
import { cycleMs, stepsOfRow } from '../../../atlas/timing';
import { t } from '../../../messages';
import { usePetRows } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { trackCommands } from './trackCommands';

export function RowTiming({ row }: { readonly row: number }): ReactNode {
  const isTimed = !isLookRow(row);
  return (
    <Part title={t('inspector.timing')}>
      <p className="field-hint">{isTimed ? <TimingNote row={row} /> : t('timeline.looks')}</p>
      {isTimed && (
        <CommandGrid
          label={t('inspector.timing')}
          commands={[
            trackCommands.slower,
            trackCommands.faster,
            trackCommands.reverse,
            trackCommands.pingPong,
            trackCommands.reset,
          ]}
        />
      )}
    </Part>
  );
}

function TimingNote({ row }: { readonly row: number }): ReactNode {
  const pet = usePetRows();
  const seconds = (cycleMs(stepsOfRow(pet, row)) / 1000).toFixed(2);
  return t(isExtraRow(row) ? 'extra.timing' : trackOf(pet, row) ? 'timeline.edited' : 'timeline.default', {
    seconds,
  });
}
