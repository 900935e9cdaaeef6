import type { Action } from '../actions';
import type { Edit, Track } from '../project';
import { defaultTrack } from '../timing';

type Frames = readonly number[];

function changeTrack(action: Action, change: (track: Track) => Track): Edit {
  return (project) => ({
    ...project,
    tracks: { ...project.tracks, [action]: change(project.tracks[action] ?? defaultTrack(action)) },
  });
}

/** Refuses to empty the list, which hosts do not allow. */
function changeOrder(action: Action, change: (frames: Frames) => Frames): Edit {
  return changeTrack(action, (track) => {
    const frames = change(track.frames.length > 0 ? track.frames : defaultTrack(action).frames);
    return frames.length > 0 ? { ...track, frames } : track;
  });
}

export function setFps(action: Action, fps: number): Edit {
  return changeTrack(action, (track) => ({ ...track, fps }));
}

export function setSteps(action: Action, frames: Frames): Edit {
  return changeOrder(action, () => frames);
}

export function addStep(action: Action, cell: number): Edit {
  return changeOrder(action, (frames) => [...frames, cell]);
}

export function removeSteps(action: Action, positions: readonly number[]): Edit {
  return changeOrder(action, (frames) => frames.filter((_, at) => !positions.includes(at)));
}

export function repeatSteps(action: Action, positions: readonly number[]): Edit {
  return changeOrder(action, (frames) =>
    frames.flatMap((cell, at) => (positions.includes(at) ? [cell, cell] : [cell])),
  );
}

/** Moves the steps at `positions` to just before the step that is now at `before`. */
export function moveSteps(action: Action, positions: readonly number[], before: number): Edit {
  return changeOrder(action, (frames) => [
    ...frames.filter((_, at) => at < before && !positions.includes(at)),
    ...frames.filter((_, at) => positions.includes(at)),
    ...frames.filter((_, at) => at >= before && !positions.includes(at)),
  ]);
}

export function copySteps(action: Action, positions: readonly number[], before: number): Edit {
  return changeOrder(action, (frames) => frames.toSpliced(before, 0, ...positions.map((at) => frames[at])));
}

export function reverseSteps(action: Action): Edit {
  return changeOrder(action, (frames) => frames.toReversed());
}

/** There and back. The two ends play once, so that the loop does not stall on them. */
export function pingPongSteps(action: Action): Edit {
  return changeOrder(action, (frames) => [...frames, ...frames.slice(1, -1).reverse()]);
}

export function removeTrack(name: string): Edit {
  return (project) => {
    const { [name]: removed, ...tracks } = project.tracks;
    return removed ? { ...project, tracks } : project;
  };
}
