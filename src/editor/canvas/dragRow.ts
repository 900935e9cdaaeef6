import { firstCellOf } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import type { Editor } from '../model/editor';
import { sendRow } from '../model/verbs/sendRow';
import { clientPoint, followDrag } from '../ui/followDrag';
import { rowUnder } from './cellUnder';

/** Follows a drag whose target is a whole row of the sheet. */
export function dragToRow(
  editor: Editor,
  press: PointerEvent,
  face: RenderedCell | null,
  onDrop: (row: number, event: PointerEvent) => void,
): void {
  followDrag(press, {
    move: (event) =>
      editor.showFeedback({
        carried: { cell: face, at: clientPoint(event) },
        targetRow: rowUnder(editor, clientPoint(event)),
      }),
    drop: (event) => {
      const row = rowUnder(editor, clientPoint(event));
      if (row !== undefined) onDrop(row, event);
    },
    end: () => editor.showFeedback({}),
  });
}

export function dragRow(editor: Editor, press: PointerEvent, from: number): void {
  dragToRow(editor, press, editor.rendered.state.cells[firstCellOf(from)], (to, { altKey }) => {
    if (to !== from) sendRow(editor, from, to, altKey ? 'copy' : 'swap');
  });
}
