import { Columns3 } from 'lucide-react';
import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';
import { RowTakes, TakesBeside } from './RowTakes';

addFeature({
  commands: {
    rows: [
      {
        label: 'command.takes',
        icon: Columns3,
        isEnabled: ({ project, view }) => project.shelf.some(({ row }) => row === view.state.row),
        run: ({ view }) => view.openDialog('takes'),
      },
    ],
  },
  dialogs: { takes: lazy(() => import('./TakesDialog')) },
  slots: { row: RowTakes, besideRow: TakesBeside },
});
