import { lazy, Suspense, type ReactNode } from 'react';
import { isExtraRow } from '../../../atlas/grid';
import { editor } from '../../page/editor';
import { addFeature } from '../../parts/Slot';
import { JobMark } from './JobMark';
import { kitCommands } from './kitCommands';
import { KitSummary } from './KitSummary';

const RowJob = lazy(() => import('./RowJob'));

const Job = ({ row }: { readonly row: number }): ReactNode =>
  !isExtraRow(row) && (
    <Suspense>
      <RowJob row={row} />
    </Suspense>
  );

addFeature({
  commands: { rows: Object.values(kitCommands) },
  dialogs: { idea: lazy(() => import('./IdeaDialog')) },
  slots: {
    rowMark: JobMark,
    aboveDetails: KitSummary,
    row: Job,
    phone: ({ row }) => editor.project.kit && <Job key={row} row={row} />,
  },
});
