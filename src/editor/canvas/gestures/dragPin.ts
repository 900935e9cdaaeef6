import { minBy } from 'es-toolkit';
import { unplacedPoint } from '../../../atlas/frameSpace';
import { pointInCell } from '../../../atlas/grid';
import { toSketch } from '../../../atlas/pose/mesh';
import type { Edit } from '../../../atlas/project';
import { msg } from '../../../messages';
import { setPose } from '../../../motion/puppet/poseEdits';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { minus, plus } from '../../../pixels/vectors';
import { useCamera } from '../../model/camera';
import { commit } from '../../model/document';
import { pinsOf, posingNow } from '../../model/posing';
import { showDraft } from '../../model/rendered';
import type { Choice, Pointer } from '../gesture';

const GRIP_SCREEN_PX = { mouse: 12, touch: 22 };

/** With the Pose tool. Away from every pin, a press does nothing. */
export function gripPin(start: Pointer): Choice {
  const posing = posingNow();
  const gapTo = (point: Point): number =>
    distanceBetween(point, pointInCell(posing?.cell ?? 0, start.sheet)) * useCamera.getState().zoom;
  const nearest = posing && minBy(pinsOf(posing, posing.frame), ([, point]) => gapTo(point));
  if (!nearest || gapTo(nearest[1]) > GRIP_SCREEN_PX[start.isTouch ? 'touch' : 'mouse'])
    return { cursor: 'default', begin: () => ({}) };

  const [{ cell, frame, drawing, poser }, [handle, at]] = [posing, nearest];
  const inSketch = (point: Point): Point => toSketch(drawing.rig.space, unplacedPoint(frame, point));
  const editAt = ({ sheet }: Pointer): Edit =>
    setPose(
      cell,
      poser.dragged(frame.pose, handle, inSketch(at), inSketch(plus(at, minus(sheet, start.sheet)))),
    );
  return {
    cursor: 'grab',
    begin: () => ({
      drag: (pointer) => showDraft(editAt(pointer)),
      drop: (pointer) => commit(msg('tool.pose'), editAt(pointer)),
    }),
  };
}
