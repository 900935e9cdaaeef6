import type { Command } from './command';
import { frameCommands, NUDGE_COMMANDS } from './frameCommands';
import { playCommands } from './playCommands';
import { trackCommands } from './trackCommands';
import { trayCommands } from './trayCommands';
import { NEIGHBOUR_COMMANDS, viewCommands } from './viewCommands';

export const COMMAND_GROUPS = {
  frames: [...NUDGE_COMMANDS, ...Object.values(frameCommands)],
  view: [...NEIGHBOUR_COMMANDS, ...Object.values(viewCommands)],
  timeline: [...Object.values(playCommands), ...Object.values(trackCommands)],
  tray: Object.values(trayCommands),
} satisfies Record<string, readonly Command[]>;

export const WORKSPACE_COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat();
