import type { RenderedCell } from '../../../atlas/renderedCell';
import { centreXOf } from '../../../pixels/geometry';
import type { Editor } from '../../model/editor';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';
import { reorderSteps } from './trackCommands';

/** The position of the step that a drop here would land before. */
function gapAt(event: PointerEvent): number | undefined {
  const over = dataAt(clientPoint(event), 'step');
  if (!over) return undefined;
  return over.value + (event.clientX >= centreXOf(over.element.getBoundingClientRect()) ? 1 : 0);
}

export function dragSteps(
  editor: Editor,
  press: PointerEvent,
  position: number,
  face: RenderedCell | null,
): void {
  const { steps } = editor.view.state;
  const positions = steps.includes(position) ? steps : [position];
  followDrag(press, {
    move: (event) => {
      if (editor.view.state.steps !== positions) editor.view.selectSteps(positions);
      editor.showFeedback({ carried: { cell: face, at: clientPoint(event) }, stepGap: gapAt(event) });
    },
    drop: (event) => {
      const gap = gapAt(event);
      if (gap !== undefined) reorderSteps(editor, positions, gap, event.altKey ? 'copy' : 'move');
    },
    end: () => editor.showFeedback({}),
  });
}
