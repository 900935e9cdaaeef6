import { Dock } from '../../parts/Dock';
import { addFeature } from '../../parts/Slot';
import { Soon } from '../../ui/Soon';
import { playCommands } from './playCommands';
import { RowTiming } from './RowTiming';
import { Timeline } from './Timeline';
import { trackCommands } from './trackCommands';

addFeature({
  commands: { timeline: [...Object.values(playCommands), ...Object.values(trackCommands)] },
  slots: {
    row: RowTiming,
    bottom: () => (
      <Dock name="timeline">
        <Soon>
          <Timeline />
        </Soon>
      </Dock>
    ),
  },
});
