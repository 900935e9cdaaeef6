import { standardCells } from '../../atlas/actions';
import type { RenderedCell } from '../../atlas/compositor';
import { COLUMNS, rowOf } from '../../atlas/grid';
import { sendRow } from '../commands/rowCommands';
import { useRendered } from '../state/rendered';
import { clientPoint, followDrag } from '../ui/followDrag';
import { cellUnder } from './cellUnder';
import { showFeedback } from './gestures/gesture';

/** Follows a drag whose target is a whole row of the sheet. */
export function dragToRow(
  press: PointerEvent,
  face: RenderedCell | null,
  onDrop: (row: number, event: PointerEvent) => void,
): void {
  const rowAt = (event: PointerEvent): number | null => {
    const cell = cellUnder(clientPoint(event));
    return cell === null ? null : rowOf(cell);
  };
  followDrag(press, {
    move: (event) => {
      const row = rowAt(event);
      showFeedback({
        carried: { cell: face, at: clientPoint(event) },
        targets: row === null ? [] : standardCells(row),
      });
    },
    drop: (event) => {
      const row = rowAt(event);
      if (row !== null) onDrop(row, event);
    },
    end: () => showFeedback({}),
  });
}

export function dragRow(press: PointerEvent, from: number): void {
  dragToRow(press, useRendered.getState().cells[from * COLUMNS], (to, { altKey }) => {
    if (to !== from) sendRow(from, to, altKey ? 'copy' : 'swap');
  });
}
