import { uniq } from 'es-toolkit';
import { cellAt, cellsOn, rectOn } from '../../../atlas/board';
import { setBaseline } from '../../../atlas/edits/placement';
import type { Edit } from '../../../atlas/project';
import { msg } from '../../../messages';
import { contains, overlaps, rectBetween } from '../../../pixels/geometry';
import { zoomOnPet } from '../../model/camera';
import type { Editor } from '../../model/editor';
import { heldNow } from '../../model/verbs/held';
import { draggedOnPet, type Choice, type Gesture, type Pointer } from '../gesture';
import { dragFrames } from './dragFrames';
import { gripHandle } from './dragHandle';
import { gripHeld } from './dragHeld';
import { gripPin } from './dragPin';
import { toolGesture } from './toolGestures';

const GRIP_SCREEN_PX = 4;

export function chooseGesture(editor: Editor, pointer: Pointer): Choice {
  const project = editor.project;
  const cell = cellAt(editor.camera.state.board, pointer.sheet);
  const [{ openedCell }, { tool }] = [editor.camera.state, editor.tools.state];
  const click = (): void => {
    // The Frame view shows no other cell.
    if (openedCell === null) editor.view.pickCell(cell, pointer);
  };
  const usesTool = openedCell !== null && tool !== 'move';
  // A frame's handles are drawn over what it wears.
  const grip =
    (!usesTool && !heldNow(editor) && editor.view.state.layer === null && gripHandle(editor, pointer)) ||
    gripHeld(editor, pointer);
  if (grip) return grip;
  if (usesTool)
    return tool === 'pose'
      ? gripPin(editor, pointer)
      : { cursor: 'crosshair', begin: () => toolGesture(editor, tool, openedCell, pointer) };
  // A finger scrolls, unless it lands on what is already selected. So does a pointer close up, where selecting moves the view.
  if (
    (pointer.isTouch || openedCell !== null) &&
    (cell === null || !editor.view.state.cells.includes(cell))
  ) {
    return { cursor: 'grab', begin: () => ({ ...pan(editor, pointer), click }) };
  }
  if (cell !== null && gripsBaseline(editor, cell, pointer)) {
    return { cursor: 'ns-resize', begin: () => ({ ...dragBaseline(editor, pointer), click }) };
  }
  if (cell !== null && project.cells[cell])
    return { cursor: 'move', begin: () => dragFrames(editor, cell, pointer) };
  return { cursor: 'default', begin: () => ({ ...marquee(editor, pointer), click }) };
}

/** Art that stands on the line wins over it. */
function gripsBaseline(editor: Editor, cell: number, { sheet }: Pointer): boolean {
  const point = editor.camera.pointOnPet(cell, sheet);
  const box = editor.rendered.bare[cell]?.box;
  const isNear =
    Math.abs(point.y - editor.project.baselineY) * zoomOnPet(editor.camera.state) <= GRIP_SCREEN_PX;
  return isNear && !(box && contains(box, point));
}

export function pan(editor: Editor, start: Pointer): Gesture {
  let last = start.screen;
  return {
    drag: ({ screen }) => {
      editor.camera.panBy(screen.x - last.x, screen.y - last.y);
      last = screen;
    },
  };
}

function dragBaseline(editor: Editor, start: Pointer): Gesture {
  const from = editor.project.baselineY;
  const editAt = (pointer: Pointer): Edit => setBaseline(from + draggedOnPet(editor, start, pointer).y);
  return {
    drag: (pointer) => editor.rendered.showDraft(editAt(pointer)),
    drop: (pointer) => editor.commit(msg('edit.baseline'), editAt(pointer)),
  };
}

function marquee(editor: Editor, start: Pointer): Gesture {
  const kept = start.shift || start.mod ? editor.view.state.cells : [];
  return {
    drag: ({ sheet }) => {
      const area = rectBetween(start.sheet, sheet);
      const { board } = editor.camera.state;
      const touched = cellsOn(board).filter((cell) => overlaps(area, rectOn(board, cell)));
      editor.showFeedback({ marquee: area });
      editor.view.inspect(uniq([...kept, ...touched]));
    },
  };
}
