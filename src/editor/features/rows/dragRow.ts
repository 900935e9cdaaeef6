import { COLUMNS } from '../../../atlas/grid';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { rowUnder } from '../../canvas/cellUnder';
import { showFeedback } from '../../canvas/gesture';
import { useRendered } from '../../model/rendered';
import { clientPoint, followDrag } from '../../ui/followDrag';
import { sendRow } from './rowCommands';

/** Follows a drag whose target is a whole row of the sheet. */
export function dragToRow(
  press: PointerEvent,
  face: RenderedCell | null,
  onDrop: (row: number, event: PointerEvent) => void,
): void {
  followDrag(press, {
    move: (event) =>
      showFeedback({
        carried: { cell: face, at: clientPoint(event) },
        targetRow: rowUnder(clientPoint(event)),
      }),
    drop: (event) => {
      const row = rowUnder(clientPoint(event));
      if (row !== undefined) onDrop(row, event);
    },
    end: () => showFeedback({}),
  });
}

export function dragRow(press: PointerEvent, from: number): void {
  dragToRow(press, useRendered.getState().cells[from * COLUMNS], (to, { altKey }) => {
    if (to !== from) sendRow(from, to, altKey ? 'copy' : 'swap');
  });
}
