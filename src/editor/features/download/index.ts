import { addFeature } from '../../parts/Slot';
import { downloadCommand } from './downloadCommand';
import { encodeAhead } from './encodeAhead';
import { ErrorsDialog } from './ErrorsDialog';

addFeature({
  commands: { general: [downloadCommand] },
  dialogs: { errors: ErrorsDialog },
  start: encodeAhead,
});
