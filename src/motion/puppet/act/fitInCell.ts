// Where a cell has no room for a stance, it is moved in, then toned down, and for a jump, at last made smaller.
import { moved, scaledAbout } from '../../../atlas/edits/placement';
import { placedPoint } from '../../../atlas/frameSpace';
import { CELL } from '../../../atlas/grid';
import { fromSketch } from '../../../atlas/pose/mesh';
import type { Pose, Rig, Stance } from '../../../atlas/pose/poseSchema';
import { artRect, type Frame, type Placement } from '../../../atlas/project';
import { clampOrSplit } from '../../../helpers/numbers';
import {
  bottomOf,
  centreXOf,
  cornersOf,
  extentOf,
  inset,
  overlapInX,
  overlapInY,
  rightOf,
  unionOf,
} from '../../../pixels/geometry';
import type { Rect } from '../../../pixels/pixels';
import type { Sketch } from '../sketch';
import { tonedStance, type Posed, type Poser } from '../solve/poser';
import { restOf } from '../solve/skeleton';

/** A drawing as it stands in its cell. */
export interface RiggedDrawing {
  readonly sketch: Sketch;
  readonly rig: Rig;
  readonly frame: Frame;
}

export interface Acted {
  readonly pose: Pose;
  readonly placement: Placement;
}

interface Needs {
  /** How far it must get off the ground, in cell pixels. */
  readonly leastLift: number;
  /** It may be moved sideways, feet and all. */
  readonly maySlide: boolean;
}

const STAGE = inset(CELL, 3);
const TONINGS = [0.75, 0.5, 0.25, 0];
/** A jump is made smaller rather than toned down by more than this. */
const LEAST_JUMP_TONING = 0.5;
const SLACK_PX = 0.3;

export function fitterFor(
  { frame, rig, sketch }: RiggedDrawing,
  poser: Poser,
): (stance: Stance, needs: Needs) => Acted {
  const { placement } = frame;
  const posedInCell = (stance: Stance): Posed => {
    const { pose, box } = poser.pose(stance);
    return {
      pose,
      box: extentOf(
        cornersOf(box).map((corner) =>
          placedPoint(placement, artRect(frame.art), fromSketch(rig.space, corner)),
        ),
      ),
    };
  };
  const drawn = posedInCell(restOf(rig)).box;
  // Art that is drawn nearer to the edge than the stage may stay as near.
  const stage = unionOf([STAGE, drawn]);
  const [groundY, perSketchPx, isAfloat] = [
    bottomOf(drawn),
    placement.scale / rig.space.scale,
    rig.plan === 'floating',
  ];
  const step = Math.max(1, Math.round((sketch.block ?? 0) * perSketchPx));
  const inSteps = (length: number): number => step * Math.round(length / step);

  return (wanted, { leastLift, maySlide }) => {
    const lift = -wanted.whole.y * perSketchPx;
    const isLifted = isAfloat || lift > 0 || wanted.whole.turn !== 0;
    const headroom = groundY - stage.y - leastLift;
    const fits = (box: Rect): boolean =>
      (maySlide ? box.width <= stage.width : overlapInX(box, stage) >= box.width - SLACK_PX) &&
      (isLifted ? box.height <= headroom : overlapInY(box, stage) >= box.height - SLACK_PX);
    const attempt = (share: number): Posed =>
      posedInCell(tonedStance({ ...wanted, whole: { ...wanted.whole, y: 0 } }, share));
    const { pose, box } = TONINGS.filter((share) => leastLift === 0 || share >= LEAST_JUMP_TONING).reduce(
      (tried, share) => (fits(tried.box) ? tried : attempt(share)),
      attempt(1),
    );

    const scale = Math.min(1, stage.width / box.width, leastLift > 0 ? headroom / box.height : 1);
    const [foot, halfWidth] = [{ x: centreXOf(box), y: bottomOf(box) }, (scale * box.width) / 2];
    // A tilted pose stands on its lower foot.
    const standing = isAfloat && leastLift === 0 ? 0 : groundY - foot.y;
    const dy = isLifted
      ? clampOrSplit(standing - lift, stage.y + scale * box.height - foot.y, bottomOf(stage) - foot.y)
      : 0;
    const dx = clampOrSplit(0, stage.x + halfWidth - foot.x, rightOf(stage) - halfWidth - foot.x);
    const sized = scale < 0.999 ? scaledAbout(frame, foot, scale * placement.scale) : frame;
    return { pose, placement: moved(sized, inSteps(dx), inSteps(dy)).placement };
  };
}
