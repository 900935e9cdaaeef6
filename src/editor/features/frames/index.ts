import { addFeature } from '../../parts/Slot';
import { blobsOnClipboard, clipboardCommands } from './clipboardCommands';
import { frameCommands, NUDGE_COMMANDS } from './frameCommands';
import { HELD_NUDGES, heldCommands } from './heldCommands';
import { Placing } from './Placing';

addFeature({
  commands: {
    held: [...HELD_NUDGES, ...Object.values(heldCommands)],
    frames: [...NUDGE_COMMANDS, ...Object.values(frameCommands), ...Object.values(clipboardCommands)],
  },
  slots: { placing: Placing },
  start: ({ housekeeping }) => housekeeping.hold(blobsOnClipboard),
});
