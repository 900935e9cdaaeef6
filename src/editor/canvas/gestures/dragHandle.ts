import { clamp } from 'es-toolkit';
import { rectOn } from '../../../atlas/board';
import { rotateFrames, scaleFrames } from '../../../atlas/edits/placement';
import { fitOf, fittedPoint } from '../../../atlas/fit';
import { CELL, MOST_STRETCH } from '../../../atlas/grid';
import type { Edit, Placement } from '../../../atlas/project';
import { msg, type PlainKey } from '../../../messages';
import { centreOf, distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { plus } from '../../../pixels/vectors';
import type { Editor } from '../../model/editor';
import type { Choice, Gesture, Pointer } from '../gesture';
import { handlesOf } from '../handles';

const GRIP_SCREEN_PX = { mouse: 6, touch: 14 };
const SNAP = { degrees: 15, withinDegrees: 3, withinScale: 0.025 };

/** The gesture of the handle under the pointer, if there is one. */
export function gripHandle(editor: Editor, start: Pointer): Choice | null {
  const handles = handlesOf(editor.view.state.cells, editor.rendered.bare, editor.camera.state);
  const isOn = (point: Point): boolean =>
    distanceBetween(point, start.screen) <= GRIP_SCREEN_PX[start.isTouch ? 'touch' : 'mouse'];
  const placement = handles && editor.project.cells[handles.cell]?.placement;
  if (!handles || !placement) return null;
  if (isOn(handles.turn))
    return {
      cursor: 'grab',
      begin: () =>
        drafting(editor, 'edit.rotate', turning(editor, start, centreOf(handles.outline), placement)),
    };
  const { x, y } = rectOn(editor.camera.state.board, handles.cell);
  const pivot = plus(
    { x, y },
    fittedPoint(fitOf(editor.project), { x: CELL.width / 2, y: editor.project.baselineY }),
  );
  const [corner, side] = [handles.corners.findIndex(isOn), handles.sides.findIndex(isOn)];
  if (corner >= 0)
    return {
      cursor: corner % 3 === 0 ? 'nwse-resize' : 'nesw-resize',
      begin: () => drafting(editor, 'edit.scale', scaling(editor, start, pivot, placement)),
    };
  if (side < 0) return null;
  const axis = side === 0 ? 'y' : 'x';
  return {
    cursor: side === 0 ? 'ns-resize' : 'ew-resize',
    begin: () => drafting(editor, 'edit.scale', stretching(editor, start, pivot, axis)),
  };
}

function stretching(
  editor: Editor,
  start: Pointer,
  pivot: Point,
  axis: keyof Point,
): (pointer: Pointer) => Edit {
  return ({ sheet }) => {
    const factor = clamp(
      (sheet[axis] - pivot[axis]) / (start.sheet[axis] - pivot[axis] || 1),
      1 / MOST_STRETCH,
      MOST_STRETCH,
    );
    return scaleFrames(editor.view.frames, axis === 'x' ? factor : 1, axis === 'y' ? factor : 1);
  };
}

function drafting(editor: Editor, label: PlainKey, editAt: (pointer: Pointer) => Edit): Gesture {
  return {
    drag: (pointer) => editor.rendered.showDraft(editAt(pointer)),
    drop: (pointer) => editor.commit(msg(label), editAt(pointer)),
  };
}

function turning(
  editor: Editor,
  start: Pointer,
  pivot: Point,
  { rotation = 0 }: Placement,
): (pointer: Pointer) => Edit {
  const bearing = ({ screen }: Pointer): number =>
    (Math.atan2(screen.y - pivot.y, screen.x - pivot.x) * 180) / Math.PI;
  return (pointer) => {
    const free = Math.round(rotation + bearing(pointer) - bearing(start));
    const stepped = Math.round(free / SNAP.degrees) * SNAP.degrees;
    const snaps = pointer.shift || (!pointer.mod && Math.abs(free - stepped) <= SNAP.withinDegrees);
    return rotateFrames(editor.view.frames, (snaps ? stepped : free) - rotation);
  };
}

function scaling(
  editor: Editor,
  start: Pointer,
  pivot: Point,
  { scale, crisp }: Placement,
): (pointer: Pointer) => Edit {
  return (pointer) => {
    const free = Math.max(
      0.01,
      (scale * distanceBetween(pointer.sheet, pivot)) / Math.max(1, distanceBetween(start.sheet, pivot)),
    );
    const isNear = (stop: number): boolean => Math.abs(free / stop - 1) <= SNAP.withinScale;
    const stop = crisp && free >= 1 ? Math.round(free) : [1, scale].find(isNear);
    return scaleFrames(editor.view.frames, (pointer.mod ? free : (stop ?? free)) / scale);
  };
}
