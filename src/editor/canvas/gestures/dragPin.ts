import { minBy } from 'es-toolkit';
import { unplacedPoint } from '../../../atlas/frameSpace';
import { toSketch } from '../../../atlas/pose/mesh';
import type { Edit } from '../../../atlas/project';
import { msg } from '../../../messages';
import { setPose } from '../../../motion/puppet/poseEdits';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { plus } from '../../../pixels/vectors';
import { zoomOnPet } from '../../model/camera';
import type { Editor } from '../../model/editor';
import { pinsOf, posingNow } from '../../model/verbs/posing';
import { draggedOnPet, type Choice, type Pointer } from '../gesture';

const GRIP_SCREEN_PX = { mouse: 12, touch: 22 };

/** With the Pose tool. Away from every pin, a press does nothing. */
export function gripPin(editor: Editor, start: Pointer): Choice {
  const posing = posingNow(editor);
  const gapTo = (point: Point): number =>
    distanceBetween(point, editor.camera.pointOnPet(posing?.cell ?? 0, start.sheet)) *
    zoomOnPet(editor.camera.state);
  const nearest = posing && minBy(pinsOf(posing, posing.frame), ([, point]) => gapTo(point));
  if (!nearest || gapTo(nearest[1]) > GRIP_SCREEN_PX[start.isTouch ? 'touch' : 'mouse'])
    return { cursor: 'default', begin: () => ({}) };

  const [{ cell, frame, drawing, poser }, [handle, at]] = [posing, nearest];
  const inSketch = (point: Point): Point => toSketch(drawing.rig.space, unplacedPoint(frame, point));
  const editAt = (pointer: Pointer): Edit =>
    setPose(
      cell,
      poser.dragged(
        frame.pose,
        handle,
        inSketch(at),
        inSketch(plus(at, draggedOnPet(editor, start, pointer))),
      ),
    );
  return {
    cursor: 'grab',
    begin: () => ({
      drag: (pointer) => editor.rendered.showDraft(editAt(pointer)),
      drop: (pointer) => editor.commit(msg('tool.pose'), editAt(pointer)),
    }),
  };
}
