// What posing one frame by hand does to the project.
import { changeFrames } from '../../atlas/edits/placement';
import { NEUTRAL_CELL } from '../../atlas/grid';
import type { Pose, Rig } from '../../atlas/pose/poseSchema';
import { unposed, type Edit, type Frame, type Project } from '../../atlas/project';
import { drawingKey } from '../../atlas/style/layers';
import { present } from '../../helpers/lists';
import { puppetCellOf } from './openCells';

/** A frame that the artist has posed is theirs, and is not made up again. */
export const setPose = (cell: number, pose: Pose): Edit =>
  changeFrames([cell], ({ madeUp, ...frame }) => ({ ...frame, pose }));

const isPuppetsDrawing = (project: Project, frame: Frame): boolean =>
  present([project.cells[puppetCellOf(project) ?? -1]]).some(
    (base) => drawingKey(base) === drawingKey(frame),
  );

/** A copy of the puppet's drawing is no art of its own, so it can be made up again. */
export const clearPose =
  (cell: number): Edit =>
  (project) =>
    changeFrames([cell], (frame) => {
      const isCopy =
        !!project.puppet &&
        isPuppetsDrawing(project, frame) &&
        ![puppetCellOf(project), NEUTRAL_CELL].includes(cell);
      return { ...unposed(frame), ...(isCopy && { madeUp: true }) };
    })(project);

/** Pins that were changed on the puppet's drawing are those that rows are next made with. */
export const adoptRig =
  (frame: Frame, rig: Rig): Edit =>
  (project) =>
    isPuppetsDrawing(project, frame)
      ? { ...project, puppet: { moves: {}, ...project.puppet, drawing: drawingKey(frame), rig } }
      : project;
