import { addFeature } from '../../parts/Slot';
import { styleCommands } from './styleCommands';
import { StyleParts } from './StyleParts';

addFeature({
  commands: { tools: Object.values(styleCommands) },
  slots: { style: StyleParts },
});
