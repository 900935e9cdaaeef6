import { WandSparkles } from 'lucide-react';
import type { Command } from '../../model/command';
import { session } from '../../model/document';
import { openRepair } from '../../model/view';

export const repairCommand: Command = {
  label: 'command.repair',
  icon: WandSparkles,
  isEnabled: () => session.pet !== null,
  run: () => openRepair(['all']),
};
