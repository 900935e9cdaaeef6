import { addFeature } from '../../parts/Slot';
import { rowCommands } from './rowCommands';
import { SendRowDialog } from './SendRowDialog';

addFeature({
  commands: { rows: Object.values(rowCommands) },
  dialogs: { sendRow: SendRowDialog },
});
