import { rotateFrames, scaleFrames } from '../../../atlas/edits/placement';
import { CELL, cellRect } from '../../../atlas/grid';
import type { Edit, Placement } from '../../../atlas/project';
import { msg, type PlainKey } from '../../../messages';
import { centreOf, distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { useCamera } from '../../model/camera';
import { commit, currentProject } from '../../model/document';
import { bareNow, showDraft } from '../../model/rendered';
import { selectedFrames, useView } from '../../model/view';
import type { Choice, Gesture, Pointer } from '../gesture';
import { handlesOf } from '../handles';

const GRIP_SCREEN_PX = { mouse: 6, touch: 14 };
const SNAP = { degrees: 15, withinDegrees: 3, withinScale: 0.025 };

/** The gesture of the handle under the pointer, if there is one. */
export function gripHandle(start: Pointer): Choice | null {
  const handles = handlesOf(useView.getState().cells, bareNow(), useCamera.getState());
  const isOn = (point: Point): boolean =>
    distanceBetween(point, start.screen) <= GRIP_SCREEN_PX[start.isTouch ? 'touch' : 'mouse'];
  const placement = handles && currentProject().cells[handles.cell]?.placement;
  if (!handles || !placement) return null;
  if (isOn(handles.turn))
    return {
      cursor: 'grab',
      begin: () => drafting('edit.rotate', turning(start, centreOf(handles.outline), placement)),
    };
  const corner = handles.corners.findIndex(isOn);
  if (corner < 0) return null;
  const { x, y } = cellRect(handles.cell);
  const pivot = { x: x + CELL.width / 2, y: y + currentProject().baselineY };
  return {
    cursor: corner % 3 === 0 ? 'nwse-resize' : 'nesw-resize',
    begin: () => drafting('edit.scale', scaling(start, pivot, placement)),
  };
}

function drafting(label: PlainKey, editAt: (pointer: Pointer) => Edit): Gesture {
  return {
    drag: (pointer) => showDraft(editAt(pointer)),
    drop: (pointer) => commit(msg(label), editAt(pointer)),
  };
}

function turning(start: Pointer, pivot: Point, { rotation = 0 }: Placement): (pointer: Pointer) => Edit {
  const bearing = ({ screen }: Pointer): number =>
    (Math.atan2(screen.y - pivot.y, screen.x - pivot.x) * 180) / Math.PI;
  return (pointer) => {
    const free = Math.round(rotation + bearing(pointer) - bearing(start));
    const stepped = Math.round(free / SNAP.degrees) * SNAP.degrees;
    const snaps = pointer.shift || (!pointer.mod && Math.abs(free - stepped) <= SNAP.withinDegrees);
    return rotateFrames(selectedFrames(), (snaps ? stepped : free) - rotation);
  };
}

function scaling(start: Pointer, pivot: Point, { scale, crisp }: Placement): (pointer: Pointer) => Edit {
  return (pointer) => {
    const free = Math.max(
      0.01,
      (scale * distanceBetween(pointer.sheet, pivot)) / Math.max(1, distanceBetween(start.sheet, pivot)),
    );
    const isNear = (stop: number): boolean => Math.abs(free / stop - 1) <= SNAP.withinScale;
    const stop = crisp && free >= 1 ? Math.round(free) : [1, scale].find(isNear);
    return scaleFrames(selectedFrames(), (pointer.mod ? free : (stop ?? free)) / scale);
  };
}
