import { lazy } from 'react';
import { addFeature } from '../../parts/Slot';
import { styleCommands } from './styleCommands';
import { StyleParts } from './StyleParts';

addFeature({
  commands: { tools: Object.values(styleCommands) },
  dialogs: { region: lazy(() => import('./RegionDialog')), repeat: lazy(() => import('./RepeatDialog')) },
  slots: { style: StyleParts },
});
