import { Film } from 'lucide-react';
import { lazy } from 'react';
import { clipFramesIn } from '../../../arrange/refitLoop';
import { addFeature } from '../../parts/Slot';

addFeature({
  commands: {
    rows: [
      {
        label: 'command.loop',
        icon: Film,
        isEnabled: ({ project, view }) => clipFramesIn(project, view.state.row).length > 0,
        run: ({ view }) => view.openDialog('loop'),
      },
    ],
  },
  dialogs: { loop: lazy(() => import('./LoopDialog')) },
});
