import { rowOfAction, type Action } from '../atlas/actions';
import { removeTrack, setSteps } from '../atlas/edits/tracks';
import { msg } from '../messages';
import type { Fix } from './rule';

/** Takes `indices` out of the action's track, which goes back to the default if nothing is left. */
export function dropStepsFix(action: Action, indices: readonly number[]): Fix {
  return {
    label: msg('fix.dropSteps', { count: indices.length }),
    safe: false,
    edit: (project) => {
      const kept = project.tracks[action]?.frames.filter((index) => !indices.includes(index)) ?? [];
      return (kept.length > 0 ? setSteps(rowOfAction(action), kept) : removeTrack(action))(project);
    },
  };
}
