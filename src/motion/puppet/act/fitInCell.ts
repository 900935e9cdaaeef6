// Where a cell has no room for a stance, it is moved in, then toned down, and for a jump, at last made smaller.
import { moved, scaledAbout } from '../../../atlas/edits/placement';
import { placedPoint } from '../../../atlas/frameSpace';
import { fromSketch } from '../../../atlas/pose/mesh';
import type { Pose, Rig, Stance } from '../../../atlas/pose/poseSchema';
import { artRect, type Frame, type Placement } from '../../../atlas/project';
import { clampOrSplit } from '../../../helpers/numbers';
import {
  bottomOf,
  centreXOf,
  cornersOf,
  extentOf,
  overlapInX,
  overlapInY,
  rightOf,
  shifted,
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

interface Wanted {
  readonly stance: Stance;
  /** How far it must get off the ground, in cell pixels. */
  readonly leastLift: number;
}

/** How a row may be moved sideways to make room: not at all, as a whole so that its feet stay planted, or frame by frame. */
type Sliding = 'never' | 'together' | 'freely';

const TONINGS = [0.75, 0.5, 0.25, 0];
/** A jump is made smaller rather than toned down by more than this. */
const LEAST_JUMP_TONING = 0.5;
const SLACK_PX = 0.3;

export function fitterFor(
  { frame, rig, sketch }: RiggedDrawing,
  poser: Poser,
  room: Rect,
): (row: readonly Wanted[], sliding: Sliding) => Acted[] {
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
  const stage = unionOf([room, drawn]);
  const [groundY, perSketchPx, isAfloat] = [
    bottomOf(drawn),
    placement.scale / rig.space.scale,
    rig.plan === 'floating',
  ];
  const step = Math.max(1, Math.round((sketch.block ?? 0) * perSketchPx));
  const inSteps = (length: number): number => step * Math.round(length / step);

  const attempt = ({ whole, ...stance }: Stance, share: number): Posed =>
    posedInCell(tonedStance({ ...stance, whole: { ...whole, y: 0 } }, share));
  /** The whole number of steps, nearest to `wanted`, that brings a box onto the stage. */
  const slideInto = (box: Rect, wanted = 0): number =>
    inSteps(
      clampOrSplit(
        wanted,
        step * Math.ceil((stage.x - box.x - SLACK_PX) / step),
        step * Math.floor((rightOf(stage) - rightOf(box) + SLACK_PX) / step),
      ),
    );

  /** `full` is the stance before any toning down. With no `slide`, it finds its own. */
  function fitted({ stance: wanted, leastLift }: Wanted, full: Posed, slide?: number): Acted {
    const lift = -wanted.whole.y * perSketchPx;
    const isLifted = isAfloat || lift > 0 || wanted.whole.turn !== 0;
    const headroom = groundY - stage.y - leastLift;
    const fits = (box: Rect): boolean =>
      (slide === undefined
        ? box.width <= stage.width
        : overlapInX(shifted(box, slide, 0), stage) >= box.width - SLACK_PX) &&
      (isLifted ? box.height <= headroom : overlapInY(box, stage) >= box.height - SLACK_PX);
    const { pose, box } = TONINGS.filter((share) => leastLift === 0 || share >= LEAST_JUMP_TONING).reduce(
      (tried, share) => (fits(tried.box) ? tried : attempt(wanted, share)),
      full,
    );

    const scale = Math.min(1, stage.width / box.width, leastLift > 0 ? headroom / box.height : 1);
    const [foot, halfWidth] = [{ x: centreXOf(box), y: bottomOf(box) }, (scale * box.width) / 2];
    // A tilted pose keeps its lowest point on the ground, or rises from there.
    const standing = groundY - foot.y;
    const dy = isLifted
      ? clampOrSplit(standing - lift, stage.y + scale * box.height - foot.y, bottomOf(stage) - foot.y)
      : 0;
    const dx = slide ?? slideInto({ ...box, x: foot.x - halfWidth, width: 2 * halfWidth });
    const sized = scale < 0.999 ? scaledAbout(frame, foot, scale * placement.scale) : frame;
    return { pose, placement: moved(sized, dx, inSteps(dy)).placement };
  }

  return (row, sliding) => {
    const full = row.map(({ stance }) => attempt(stance, 1));
    // A pose may be toned down to rest, which must fit too.
    const shared =
      sliding === 'together' ? slideInto(drawn, slideInto(unionOf(full.map(({ box }) => box)))) : 0;
    return row.map((wanted, at) => fitted(wanted, full[at], sliding === 'freely' ? undefined : shared));
  };
}
