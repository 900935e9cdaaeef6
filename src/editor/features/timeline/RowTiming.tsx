import type { ReactNode } from 'react';
import { actionOfRow, type Action } from '../../../atlas/actions';
import { cycleMs, stepsOf } from '../../../atlas/timing';
import { t } from '../../../messages';
import { useProject } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { trackCommands } from './trackCommands';

export function RowTiming({ row }: { readonly row: number }): ReactNode {
  const action = actionOfRow(row);
  return (
    <Part title={t('inspector.timing')}>
      <p className="field-hint">{action ? <TimingNote action={action} /> : t('timeline.looks')}</p>
      {action && (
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

function TimingNote({ action }: { readonly action: Action }): ReactNode {
  const track = useProject().tracks[action];
  const seconds = (cycleMs(stepsOf(action, track)) / 1000).toFixed(2);
  return t(track ? 'timeline.edited' : 'timeline.default', { seconds });
}
