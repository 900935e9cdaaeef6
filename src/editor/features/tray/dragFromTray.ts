import type { RenderedCell } from '../../../atlas/renderedCell';
import { cellUnder } from '../../canvas/cellUnder';
import { showFeedback } from '../../canvas/gesture';
import { useView } from '../../model/view';
import { clientPoint, followDrag } from '../../ui/followDrag';
import { cellsFrom, placeTrayItems } from './trayCommands';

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
