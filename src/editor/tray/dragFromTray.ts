import type { RenderedCell } from '../../atlas/renderedCell';
import { cellsFrom, placeTrayItems } from '../commands/trayCommands';
import { cellUnder } from '../sheet/cellUnder';
import { showFeedback } from '../sheet/gestures/gesture';
import { useView } from '../state/view';
import { clientPoint, followDrag } from '../ui/followDrag';

export function dragFromTray(press: PointerEvent, position: number, face: RenderedCell | null): void {
  const { trayItems } = useView.getState();
  const positions = trayItems.includes(position) ? trayItems : [position];
  followDrag(press, {
    move: (event) => {
      const [at, cell] = [clientPoint(event), cellUnder(clientPoint(event))];
      useView.setState({ trayItems: positions });
      showFeedback({
        carried: { cell: face, at },
        targets: cell === null ? [] : cellsFrom(cell, positions.length),
      });
    },
    drop: (event) => {
      const cell = cellUnder(clientPoint(event));
      if (cell !== null) placeTrayItems(positions, cell);
    },
    end: () => showFeedback({}),
  });
}
