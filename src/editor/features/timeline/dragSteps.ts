import type { Hold } from '../../../atlas/holds';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { centreXOf } from '../../../pixels/geometry';
import type { Editor } from '../../model/editor';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';
import { holdsAmong, reorderSteps, stepsIn } from './trackCommands';

/** The position of the step that a drop here would land before. */
function gapAt(holds: readonly Hold[], event: PointerEvent): number | undefined {
  const over = dataAt(clientPoint(event), 'hold');
  return over
    ? holds[over.value][event.clientX >= centreXOf(over.element.getBoundingClientRect()) ? 'to' : 'from']
    : undefined;
}

export function dragSteps(
  editor: Editor,
  press: PointerEvent,
  holds: readonly Hold[],
  position: number,
  face: RenderedCell | null,
): void {
  const selected = holdsAmong(holds, editor.view.state.steps);
  // With the whole row selected, there is nowhere to move all of it.
  const steps = stepsIn(
    holds,
    selected.includes(position) && selected.length < holds.length ? selected : [position],
  );
  followDrag(press, {
    move: (event) => {
      if (editor.view.state.steps !== steps) editor.view.selectSteps(steps);
      editor.showFeedback({ carried: { cell: face, at: clientPoint(event) }, stepGap: gapAt(holds, event) });
    },
    drop: (event) => {
      const gap = gapAt(holds, event);
      if (gap !== undefined) reorderSteps(editor, steps, gap, event.altKey ? 'copy' : 'move');
    },
    end: () => editor.showFeedback({}),
  });
}
