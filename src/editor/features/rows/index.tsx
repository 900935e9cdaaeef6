import type { ReactNode } from 'react';
import { actionOfRow, rowOfAction, SIDE_RUNS } from '../../../atlas/actions';
import { addFeature } from '../../parts/Slot';
import { JumpHeight } from './JumpHeight';
import { rowCommands } from './rowCommands';
import { RunFacing } from './RunFacing';
import { SendRowDialog } from './SendRowDialog';

function RowMotion({ row }: { readonly row: number }): ReactNode {
  const run = SIDE_RUNS.find((each) => rowOfAction(each) === row);
  return run ? <RunFacing run={run} /> : actionOfRow(row) === 'jumping' && <JumpHeight />;
}

addFeature({
  commands: { rows: Object.values(rowCommands) },
  dialogs: { sendRow: SendRowDialog },
  slots: { row: RowMotion },
});
