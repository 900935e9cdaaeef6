// Jobs: a drawing, its rig and an action, to frames that fit their cells.
import { range } from 'es-toolkit';
import { moved, scaledAbout } from '../../../atlas/edits/placement';
import { placedPoint } from '../../../atlas/frameSpace';
import { CELL } from '../../../atlas/grid';
import { fromSketch } from '../../../atlas/pose/mesh';
import type { Pose, Rig, Stance } from '../../../atlas/pose/poseSchema';
import { artRect, type Frame, type Placement } from '../../../atlas/project';
import { clampOrSplit, greatest, smallest } from '../../../helpers/numbers';
import {
  bottomOf,
  centreXOf,
  cornersOf,
  inset,
  rectBetween,
  rightOf,
  unionOf,
} from '../../../pixels/geometry';
import type { Rect } from '../../../pixels/pixels';
import type { Animated } from '../openCells';
import { onRing } from '../outlines';
import type { Sketch } from '../sketch';
import { poserOf, tonedStance, type Posed, type Poser } from '../solve/poser';
import { restOf } from '../solve/skeleton';
import { beatBetween, strengthened, type Beat, type Variant } from './beat';
import { MOTIONS, type VariantName } from './motions';
import { stanceOf, suits, withFollowThrough } from './stances';

/** A drawing as it stands in its cell. */
export interface RiggedDrawing {
  readonly sketch: Sketch;
  readonly rig: Rig;
  readonly frame: Frame;
}

export interface Move {
  readonly strength: number;
  /** Left out, or not known, it is the one that suits the pet. */
  readonly variant?: string;
}

/** What to play. */
export interface Role extends Move {
  readonly name: Animated;
  /** Which of its frames, if not all. */
  readonly only?: readonly number[];
  /** The frame that the drawing shows already. The others are played as steps from there. */
  readonly from?: number;
}

export interface Acted {
  readonly pose: Pose;
  readonly placement: Placement;
}

export interface Rendition {
  readonly frames: readonly Acted[];
  readonly variant: VariantName;
  /** Those that suit the pet. */
  readonly variants: readonly VariantName[];
}

const STAGE = inset(CELL, 3);
/** ChatGPT's checks want 8. */
const LEAST_JUMP_PX = 12;
const FITTING_SHARES = [1, 0.75, 0.5, 0.25, 0];

function boxInCell({ frame, rig }: RiggedDrawing, box: Rect): Rect {
  const corners = cornersOf(box).map((corner) =>
    placedPoint(frame.placement, artRect(frame.art), fromSketch(rig.space, corner)),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return rectBetween({ x: smallest(xs), y: smallest(ys) }, { x: greatest(xs), y: greatest(ys) });
}

/** Where the cell has no room for a stance, it is moved in, then toned down, and for a jump, at last made smaller. */
function fitted(
  drawing: RiggedDrawing,
  poser: Poser,
  wanted: Stance,
  drawn: Rect,
  leastLift: number,
  maySlide: boolean,
): Acted {
  const { placement } = drawing.frame;
  const perSketchPx = placement.scale / drawing.rig.space.scale;
  // Art that is drawn nearer to the edge than this may stay as near.
  const stage = unionOf([STAGE, drawn]);
  const step = Math.max(1, Math.round((drawing.sketch.block ?? 0) * perSketchPx));
  const isAfloat = drawing.rig.plan === 'floating';
  const lift = -wanted.whole.y * perSketchPx;
  const isLifted = isAfloat || lift > 0 || wanted.whole.turn !== 0;

  const attempt = (share: number): Posed & { fits: boolean } => {
    const { pose, box: inSketch } = poser.pose({
      ...tonedStance(wanted, share),
      whole: { ...wanted.whole, y: 0, turn: share * wanted.whole.turn },
    });
    const box = boxInCell(drawing, inSketch);
    const fitsAcross = maySlide
      ? box.width <= stage.width
      : box.x >= stage.x - 0.3 && rightOf(box) <= rightOf(stage) + 0.3;
    return {
      pose,
      box,
      fits:
        fitsAcross &&
        (isLifted
          ? box.height + leastLift <= bottomOf(drawn) - stage.y
          : box.y >= stage.y - 0.3 && bottomOf(box) <= bottomOf(stage) + 0.3),
    };
  };
  let tried = attempt(1);
  for (const share of FITTING_SHARES.slice(1, leastLift > 0 ? 3 : undefined))
    if (!tried.fits) tried = attempt(share);

  const { pose, box } = tried;
  const scale = Math.min(
    1,
    stage.width / box.width,
    leastLift > 0 ? (bottomOf(drawn) - stage.y - leastLift) / box.height : 1,
  );
  const foot = { x: centreXOf(box), y: bottomOf(box) };
  const halfWidth = (scale * box.width) / 2;
  // A tilted pose stands on its lower foot.
  const standing = isAfloat && leastLift === 0 ? 0 : isLifted ? bottomOf(drawn) - foot.y : 0;
  const dy = isLifted
    ? clampOrSplit(standing - lift, stage.y + scale * box.height - foot.y, bottomOf(stage) - foot.y)
    : 0;
  const dx = clampOrSplit(0, stage.x + halfWidth - foot.x, rightOf(stage) - halfWidth - foot.x);
  const sized = scale < 0.999 ? scaledAbout(drawing.frame, foot, scale * placement.scale) : drawing.frame;
  const inSteps = (length: number): number => step * Math.round(length / step);
  return { pose, placement: moved(sized, inSteps(dx), inSteps(dy)).placement };
}

/** The runs come out facing the way that the drawing does. */
export function performActions(drawing: RiggedDrawing, roles: readonly Role[]): Rendition[] {
  const poser = poserOf(drawing.sketch, drawing.rig);
  const { anatomy } = poser;
  const drawn = boxInCell(drawing, poser.pose(restOf(drawing.rig)).box);
  return roles.map(({ name, strength, variant: wanted, only, from }) => {
    const suiting = (Object.entries(MOTIONS[name]) as [VariantName, Variant][]).filter(([, each]) =>
      suits(each, anatomy),
    );
    const [variant, { beats }] = suiting.find(([each]) => each === wanted) ?? suiting[0];
    // A look is to the screen's right, whichever way the pet faces.
    const beatAt = (at: number): Beat =>
      name === 'looks' && drawing.rig.facing === 'left' ? onRing(beats, -at) : beats[at];
    const played = (only ?? range(beats.length)).map((at) =>
      from === undefined ? beatAt(at) : beatBetween(beatAt(from), beatAt(at)),
    );
    // Idle and the looks are slow, and shown in turn with the drawing itself.
    const isBrisk = name !== 'looks' && name !== 'idle';
    const stances = played.map((beat) => stanceOf(strengthened(beat, strength), anatomy));
    const peak = greatest(played.map(({ lift = 0 }) => lift));
    const frames = (isBrisk ? withFollowThrough(stances, anatomy) : stances).map((stance, at) =>
      fitted(
        drawing,
        poser,
        stance,
        drawn,
        name === 'jumping' ? (LEAST_JUMP_PX * (played[at].lift ?? 0)) / peak : 0,
        isBrisk,
      ),
    );
    return { variant, variants: suiting.map(([each]) => each), frames };
  });
}
