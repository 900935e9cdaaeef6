import type { RenderedCell } from '../../../atlas/renderedCell';
import { centreXOf } from '../../../pixels/geometry';
import { showFeedback } from '../../canvas/gesture';
import { selectSteps, useView } from '../../model/view';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';
import { reorderSteps } from './trackCommands';

/** The position of the step that a drop here would land before. */
function gapAt(event: PointerEvent): number | undefined {
  const over = dataAt(clientPoint(event), 'step');
  if (!over) return undefined;
  return over.value + (event.clientX >= centreXOf(over.element.getBoundingClientRect()) ? 1 : 0);
}

export function dragSteps(press: PointerEvent, position: number, face: RenderedCell | null): void {
  const { steps } = useView.getState();
  const positions = steps.includes(position) ? steps : [position];
  followDrag(press, {
    move: (event) => {
      if (useView.getState().steps !== positions) selectSteps(positions);
      showFeedback({ carried: { cell: face, at: clientPoint(event) }, stepGap: gapAt(event) });
    },
    drop: (event) => {
      const gap = gapAt(event);
      if (gap !== undefined) reorderSteps(positions, gap, event.altKey ? 'copy' : 'move');
    },
    end: () => showFeedback({}),
  });
}
