import { range, uniq } from 'es-toolkit';
import { setBaseline } from '../../../atlas/edits/placement';
import { cellAt, cellCount, cellRect, pointInCell } from '../../../atlas/grid';
import { msg } from '../../../messages';
import { contains, overlaps, rectBetween } from '../../../pixels/geometry';
import { panBy, useCamera } from '../../model/camera';
import { commit, currentProject } from '../../model/document';
import { showDraft, useRendered } from '../../model/rendered';
import { useTools } from '../../model/tools';
import { inspect, pickCell, useView } from '../../model/view';
import { showFeedback, type Choice, type Gesture, type Pointer } from '../gesture';
import { dragFrames } from './dragFrames';
import { gripHandle } from './dragHandle';
import { gripHeld } from './dragHeld';
import { gripPin } from './dragPin';
import { toolGesture } from './toolGestures';

const GRIP_SCREEN_PX = 4;

export function chooseGesture(pointer: Pointer): Choice {
  const project = currentProject();
  const cell = cellAt(project.layout, pointer.sheet);
  const click = (): void => (cell === null ? inspect([]) : pickCell(cell, pointer));
  const [{ openedCell }, { tool }] = [useCamera.getState(), useTools.getState()];
  const held = gripHeld(pointer);
  if (held) return held;
  if (openedCell !== null && tool !== 'move')
    return tool === 'pose'
      ? gripPin(pointer)
      : { cursor: 'crosshair', begin: () => toolGesture(tool, openedCell, pointer) };
  const handle = useView.getState().layer === null && gripHandle(pointer);
  if (handle) return handle;
  // A finger scrolls, unless it lands on what is already selected. So does a pointer close up, where selecting moves the view.
  if (
    (pointer.isTouch || openedCell !== null) &&
    (cell === null || !useView.getState().cells.includes(cell))
  ) {
    return { cursor: 'grab', begin: () => ({ ...pan(pointer), click }) };
  }
  if (cell !== null && gripsBaseline(cell, pointer)) {
    return { cursor: 'ns-resize', begin: () => ({ ...dragBaseline(pointer), click }) };
  }
  if (cell !== null && project.cells[cell]) return { cursor: 'move', begin: () => dragFrames(cell, pointer) };
  return { cursor: 'default', begin: () => ({ ...marquee(pointer), click }) };
}

/** Art that stands on the line wins over it. */
function gripsBaseline(cell: number, { sheet }: Pointer): boolean {
  const point = pointInCell(cell, sheet);
  const box = useRendered.getState().cells[cell]?.box;
  const isNear = Math.abs(point.y - currentProject().baselineY) * useCamera.getState().zoom <= GRIP_SCREEN_PX;
  return isNear && !(box && contains(box, point));
}

export function pan(start: Pointer): Gesture {
  let last = start.screen;
  return {
    drag: ({ screen }) => {
      panBy(screen.x - last.x, screen.y - last.y);
      last = screen;
    },
  };
}

function dragBaseline(start: Pointer): Gesture {
  const from = currentProject().baselineY;
  const editAt = ({ sheet }: Pointer) => setBaseline(from + sheet.y - start.sheet.y);
  return {
    drag: (pointer) => showDraft(editAt(pointer)),
    drop: (pointer) => commit(msg('edit.baseline'), editAt(pointer)),
  };
}

function marquee(start: Pointer): Gesture {
  const kept = start.shift || start.mod ? useView.getState().cells : [];
  return {
    drag: ({ sheet }) => {
      const area = rectBetween(start.sheet, sheet);
      const touched = range(cellCount(currentProject().layout)).filter((cell) =>
        overlaps(area, cellRect(cell)),
      );
      showFeedback({ marquee: area });
      inspect(uniq([...kept, ...touched]));
    },
  };
}
