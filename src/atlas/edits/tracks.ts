import { withField } from '../../helpers/withField';
import { actionOfRow } from '../actions';
import { isExtraRow } from '../grid';
import type { Edit, Track } from '../project';
import { trackToEdit } from '../timing';

/** Undefined gives the row its usual timing back. The looks have none of their own. */
export function setTrack(row: number, track: Track | undefined): Edit {
  return (project) => {
    const action = actionOfRow(row);
    if (isExtraRow(row))
      return withField(project, 'extraTracks', withField(project.extraTracks ?? {}, `${row}`, track));
    if (!action) return project;
    return track
      ? { ...project, tracks: { ...project.tracks, [action]: track } }
      : removeTrack(action)(project);
  };
}

const changeTrack =
  (row: number, change: Partial<Track>): Edit =>
  (project) =>
    setTrack(row, { ...trackToEdit(project, row), ...change })(project);

export const setFps = (row: number, fps: number): Edit => changeTrack(row, { fps });

export const setSteps = (row: number, frames: readonly number[]): Edit => changeTrack(row, { frames });

/** By its name in `animations`, which may be no action's. */
export function removeTrack(name: string): Edit {
  return (project) => {
    const { [name]: removed, ...tracks } = project.tracks;
    return removed ? { ...project, tracks } : project;
  };
}
