import { Scissors } from 'lucide-react';
import { lazy } from 'react';
import { cutPictures } from '../../../atlas/takes';
import { addFeature } from '../../parts/Slot';

addFeature({
  commands: {
    frames: [
      {
        label: 'command.cuts',
        icon: Scissors,
        isEnabled: ({ project }) => cutPictures(project).length > 0,
        run: ({ view }) => view.openDialog('cuts'),
      },
    ],
  },
  dialogs: { cuts: lazy(() => import('./CutsDialog')) },
});
