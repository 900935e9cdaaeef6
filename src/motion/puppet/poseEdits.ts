// What posing one frame by hand does to the project.
import { actionOfRow, isAirborne } from '../../atlas/actions';
import { changeFrames, moved } from '../../atlas/edits/placement';
import { toCellPoint } from '../../atlas/frameSpace';
import { NEUTRAL_CELL, rowOf } from '../../atlas/grid';
import type { Pose, Rig } from '../../atlas/pose/poseSchema';
import { drawingKey, unposed, type Edit, type Frame, type Project } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { roundTo } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { bottomOf, centreXOf } from '../../pixels/geometry';
import { puppetCellOf } from './openCells';

/** A frame that the artist has posed is theirs, and is not made up again. */
export const setPose = (cell: number, pose: Pose): Edit =>
  changeFrames([cell], ({ madeUp, ...frame }) => ({ ...frame, pose }));

/** The puppet's own frame, if `frame` shows the same drawing. */
const baseOf = (project: Project, frame: Frame): Frame | undefined =>
  present([project.cells[puppetCellOf(project) ?? -1]]).find(
    (base) => drawingKey(base) === drawingKey(frame),
  );

/** A tilted pose was raised to keep its lowest point on the ground, so upright it must come down again. */
function levelWith(base: Frame, frame: Frame): Frame {
  const foot = { x: centreXOf(base.art.crop), y: bottomOf(base.art.crop) };
  return moved(frame, 0, toCellPoint(unposed(base), foot).y - toCellPoint(frame, foot).y);
}

/** A copy of the puppet's drawing is no art of its own, so it can be made up again. */
export const clearPose =
  (cell: number): Edit =>
  (project) =>
    changeFrames([cell], (frame) => {
      const [drawn, base] = [unposed(frame), project.puppet && baseOf(project, frame)];
      if (!base || [puppetCellOf(project), NEUTRAL_CELL].includes(cell)) return drawn;
      return { ...(isAirborne(actionOfRow(rowOf(cell))) ? drawn : levelWith(base, drawn)), madeUp: true };
    })(project);

/** Pins that were changed on the puppet's drawing are those that rows are next made with. */
export const adoptRig =
  (frame: Frame, rig: Rig): Edit =>
  (project) =>
    baseOf(project, frame)
      ? { ...project, puppet: { moves: {}, ...project.puppet, drawing: drawingKey(frame), rig } }
      : project;

/** Slow at both ends. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** The first frame's drawing in `pose`, placed this share of the way to the second. */
export function frameBetween(from: Frame, to: Frame, share: number, pose: Pose): Frame {
  const [{ madeUp, ...frame }, { crisp }] = [unposed(from), from.placement];
  const mixed = (field: 'x' | 'y' | 'scale' | 'rotation'): number =>
    roundTo((1 - share) * (from.placement[field] ?? 0) + share * (to.placement[field] ?? 0), 5);
  const step = (axis: 'x' | 'y'): number => (crisp ? Math.round(mixed(axis)) : mixed(axis));
  const placement = { ...from.placement, x: step('x'), y: step('y'), scale: mixed('scale') };
  return { ...frame, pose, placement: withField(placement, 'rotation', mixed('rotation') || undefined) };
}
