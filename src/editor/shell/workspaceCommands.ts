import { foldCommands, NEIGHBOUR_COMMANDS, viewCommands } from '../canvas/viewCommands';
import { linkCommands } from '../features/drawing/linkCommands';
import { clipboardCommands } from '../features/frames/clipboardCommands';
import { frameCommands, NUDGE_COMMANDS } from '../features/frames/frameCommands';
import { HELD_NUDGES, heldCommands } from '../features/frames/heldCommands';
import { kitCommands } from '../features/kit/kitCommands';
import { cellCommands, toolCommands } from '../features/retouch/toolCommands';
import { ROW_MENU, rowCommands } from '../features/rows/rowCommands';
import { styleCommands } from '../features/styling/styleCommands';
import { playCommands } from '../features/timeline/playCommands';
import { trackCommands } from '../features/timeline/trackCommands';
import { trayCommands } from '../features/tray/trayCommands';
import type { Command } from '../model/command';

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
