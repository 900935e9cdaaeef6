import { linkCommands } from '../drawing/linkCommands';
import { clipboardCommands } from './clipboardCommands';
import type { Command } from './command';
import { frameCommands, NUDGE_COMMANDS } from './frameCommands';
import { kitCommands } from './kitCommands';
import { playCommands } from './playCommands';
import { ROW_MENU, rowCommands } from './rowCommands';
import { cellCommands, toolCommands } from './toolCommands';
import { trackCommands } from './trackCommands';
import { trayCommands } from './trayCommands';
import { foldCommands, NEIGHBOUR_COMMANDS, viewCommands } from './viewCommands';

export const COMMAND_GROUPS = {
  frames: [...NUDGE_COMMANDS, ...Object.values(frameCommands), ...Object.values(clipboardCommands)],
  rows: [...Object.values(rowCommands), ...Object.values(kitCommands)],
  tools: [...Object.values(toolCommands), ...Object.values(cellCommands)],
  view: [...NEIGHBOUR_COMMANDS, ...Object.values(viewCommands), ...Object.values(foldCommands)],
  timeline: [...Object.values(playCommands), ...Object.values(trackCommands)],
  tray: [...Object.values(trayCommands), ...Object.values(linkCommands)],
} satisfies Record<string, readonly Command[]>;

export const WORKSPACE_COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat();

const { duplicate, flip, steady, toTray, replace, save, cuts } = frameCommands;

export const CONTEXT_MENUS = {
  sheet: [
    [viewCommands.openCell, ...Object.values(clipboardCommands), duplicate, toTray],
    [flip, steady, replace, save, cuts],
    [rowCommands.select],
  ],
  rows: ROW_MENU,
  timeline: [Object.values(trackCommands)],
  tray: [Object.values(trayCommands)],
};
