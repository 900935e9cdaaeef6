import { Share2 } from 'lucide-react';
import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';

const ShareDialog = lazy(() => import('./ShareDialog'));

addFeature({
  commands: {
    general: [{ label: 'command.share', icon: Share2, run: ({ view }) => view.openDialog('share') }],
  },
  dialogs: { share: ShareDialog, shareAgain: ShareDialog },
});
