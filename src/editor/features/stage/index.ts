import { MonitorPlay } from 'lucide-react';
import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';

const StageDialog = lazy(() => import('./StageDialog'));

addFeature({
  commands: {
    general: [
      { label: 'command.stage', icon: MonitorPlay, keys: ['H'], run: ({ view }) => view.openDialog('stage') },
      { label: 'behaviour.title', run: ({ view }) => view.openDialog('behaviour') },
    ],
  },
  dialogs: { stage: StageDialog, behaviour: StageDialog },
});
