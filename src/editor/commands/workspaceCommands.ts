import { linkCommands } from '../drawing/linkCommands';
import { clipboardCommands } from './clipboardCommands';
import type { Command } from './command';
import { frameCommands, NUDGE_COMMANDS } from './frameCommands';
import { HELD_NUDGES, heldCommands } from './heldCommands';
import { kitCommands } from './kitCommands';
import { playCommands } from './playCommands';
import { ROW_MENU, rowCommands } from './rowCommands';
import { styleCommands } from './styleCommands';
import { cellCommands, toolCommands } from './toolCommands';
import { trackCommands } from './trackCommands';
import { trayCommands } from './trayCommands';
import { foldCommands, NEIGHBOUR_COMMANDS, viewCommands } from './viewCommands';

export const COMMAND_GROUPS = {
  // First, since a key goes to the first command that can run.
  held: [...HELD_NUDGES, ...Object.values(heldCommands)],
  frames: [...NUDGE_COMMANDS, ...Object.values(frameCommands), ...Object.values(clipboardCommands)],
  rows: [...Object.values(rowCommands), ...Object.values(kitCommands)],
  tools: [...Object.values(toolCommands), ...Object.values(cellCommands), ...Object.values(styleCommands)],
  view: [...NEIGHBOUR_COMMANDS, ...Object.values(viewCommands), ...Object.values(foldCommands)],
  timeline: [...Object.values(playCommands), ...Object.values(trackCommands)],
  tray: [...Object.values(trayCommands), ...Object.values(linkCommands)],
} satisfies Record<string, readonly Command[]>;

export const WORKSPACE_COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat();

const { duplicate, flip, steady, toTray, replace, save, saveAtSource, cuts } = frameCommands;

export const CONTEXT_MENUS = {
  sheet: [
    [viewCommands.openCell, ...Object.values(clipboardCommands), duplicate, toTray],
    [flip, steady, replace, save, saveAtSource, cuts],
    [rowCommands.select],
  ],
  rows: ROW_MENU,
  timeline: [Object.values(trackCommands)],
  tray: [Object.values(trayCommands)],
};
