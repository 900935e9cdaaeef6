// Source: NousResearch/hermes-agent, agent/pet/constants.py at 1f8d33b.
import { chunk } from 'es-toolkit';
import { rowOfAction, type Action } from '../atlas/actions';
import { fillRow, keepInTray } from '../atlas/edits/cells';
import { OLDER_HERMES_GRID } from '../atlas/grid';
import { inOrder, type Edit, type Frame } from '../atlas/project';
import { present } from '../helpers/lists';
import { HERMES_MOST_FRAMES } from '../hosts/players/hermes';

/** From the top. Two spare rows follow. */
const ROW_ACTIONS: readonly Action[] = ['idle', 'waving', 'running', 'failed', 'review', 'jumping'];

/** Puts the frames that Hermes plays in their standard rows, and the rest in the tray. */
export function fromOlderHermesSheet(frames: readonly (Frame | null)[]): Edit {
  const rows = chunk(frames, OLDER_HERMES_GRID.columns);
  return inOrder(
    ...ROW_ACTIONS.flatMap((action, row) => {
      const played = present(rows[row].slice(0, HERMES_MOST_FRAMES));
      return played.length > 0 ? [fillRow(rowOfAction(action), played)] : [];
    }),
    keepInTray(frames),
  );
}
