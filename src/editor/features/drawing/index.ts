import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';
import { linkCommands } from './linkCommands';
import { LinkedChips } from './LinkedChips';

addFeature({
  commands: { tray: Object.values(linkCommands) },
  dialogs: { draw: lazy(() => import('./DrawDialog')) },
  slots: { sheetBar: LinkedChips },
});
