import { lazy } from 'react';
import { editor } from '../../page/editor';
import { addFeature } from '../../parts/Slot';
import { PoseOptions } from './PoseOptions';
import { PosePins } from './PosePins';
import { offerToFollow, puppetCommands } from './puppetCommands';
import { PuppetOffers } from './PuppetOffers';

addFeature({
  commands: { rows: Object.values(puppetCommands) },
  dialogs: { animate: lazy(() => import('./AnimateDialog')), rig: lazy(() => import('./RigDialog')) },
  slots: {
    onCanvas: PosePins,
    placing: PuppetOffers,
    toolOptions: () => editor.tools.state.tool === 'pose' && <PoseOptions />,
  },
  start: offerToFollow,
});
