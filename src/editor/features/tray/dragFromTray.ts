import type { RenderedCell } from '../../../atlas/renderedCell';
import { cellUnder } from '../../canvas/cellUnder';
import type { Editor } from '../../model/editor';
import { clientPoint, followDrag } from '../../ui/followDrag';
import { cellsFrom, placeTrayItems } from './trayCommands';

export function dragFromTray(
  editor: Editor,
  press: PointerEvent,
  position: number,
  face: RenderedCell | null,
): void {
  const { trayItems } = editor.view.state;
  const positions = trayItems.includes(position) ? trayItems : [position];
  followDrag(press, {
    move: (event) => {
      const [at, cell] = [clientPoint(event), cellUnder(editor, clientPoint(event))];
      editor.view.set({ trayItems: positions });
      editor.showFeedback({
        carried: { cell: face, at },
        targets: cell === null ? [] : cellsFrom(cell, positions.length),
      });
    },
    drop: (event) => {
      const cell = cellUnder(editor, clientPoint(event));
      if (cell !== null) placeTrayItems(editor, positions, cell);
    },
    end: () => editor.showFeedback({}),
  });
}
