import type { Sprite } from '../../atlas/drawing';
import { lensOf, type Prepared } from '../../atlas/pose/covering';
import { drawShards } from '../../atlas/pose/drawPose';
import { drawPieces, type PosedTreatment } from '../../atlas/pose/drawPosedFrame';
import type { Pose } from '../../atlas/pose/poseSchema';
import { crop, wholeOf, type Point } from '../../pixels/pixels';
import { ORIGIN } from '../../pixels/similarity';
import { minus } from '../../pixels/vectors';
import { cutApart } from './cutOuts';
import { moveEyes } from './eyes';

/** A job: a posed frame as version 2 drew it. */
export function drawOldPose(
  art: Prepared,
  pose: Pose,
  lassos: readonly (readonly Point[])[],
  treatment: PosedTreatment,
): Sprite {
  const [{ toPicture }, { softness }] = [lensOf(art, pose.rig), art];
  const eyes = pose.rig.eyes.map((eye) => {
    const radii = minus(toPicture({ x: eye.radiusX, y: eye.radiusY }), toPicture(ORIGIN));
    return { ...toPicture(eye), radiusX: radii.x, radiusY: radii.y };
  });
  const drawing = crop(art.pixels, wholeOf(art.pixels));
  moveEyes(drawing, eyes, pose.stance, softness);
  const pieces = cutApart(
    drawing,
    lassos.map((lasso) => lasso.map(toPicture)),
    softness === 0,
  );
  return drawPieces(art, pieces, pose, treatment, (shards, area) => drawShards(shards, area, true));
}
