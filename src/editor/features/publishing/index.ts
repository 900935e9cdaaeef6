import { PackageCheck } from 'lucide-react';
import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';

addFeature({
  commands: {
    general: [
      {
        label: 'command.publish',
        icon: PackageCheck,
        keys: ['$mod+E'],
        inFields: 'always',
        run: ({ view }) => view.openDialog('publish'),
      },
    ],
  },
  dialogs: { publish: lazy(() => import('./PublishDialog')) },
});
