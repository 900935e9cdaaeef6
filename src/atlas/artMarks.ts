// What the artist has said about some art holds for that art only: not for whatever later takes its place.
import { checksum } from '../helpers/checksum';
import { rowOfAction, standardCells } from './actions';
import { keyOf, type Edit, type Project } from './project';

/** It outlasts moving, retouching and styling the frames. */
export function markOfArt({ cells: frames }: Pick<Project, 'cells'>, cells: readonly number[]): string {
  const drawings = cells
    .map((cell) => frames[cell])
    .map((frame) => frame && [frame.art.source, frame.art.page, frame.art.crop, frame.pose?.stance]);
  return checksum(keyOf(drawings));
}

const POSE_CELLS = (['idle', 'running'] as const).map(rowOfAction).flatMap(standardCells);

const markOfPoses = (project: Pick<Project, 'cells'>): string => markOfArt(project, POSE_CELLS);

export const arePosesConfirmed = (project: Project): boolean =>
  project.confirmedPoses === markOfPoses(project);

export const confirmPoses =
  (isConfirmed: boolean): Edit =>
  ({ confirmedPoses, ...project }) =>
    isConfirmed ? { ...project, confirmedPoses: markOfPoses(project) } : project;

/** For `after`, which has the same art as `before` under other names. */
export function withMarksCarried(before: Project, after: Project): Project {
  const marks = new Map(before.cells.map((_, cell) => [markOfArt(before, [cell]), markOfArt(after, [cell])]));
  const dismissed = before.dismissed?.map((key) => key.replace(/\S+$/, (mark) => marks.get(mark) ?? mark));
  return confirmPoses(arePosesConfirmed(before))({ ...after, ...(dismissed && { dismissed }) });
}
