import type { Action } from '../actions';
import type { Edit, Track } from '../project';
import { defaultTrack } from '../timing';

function changeTrack(action: Action, change: (track: Track) => Track): Edit {
  return (project) => ({
    ...project,
    tracks: { ...project.tracks, [action]: change(project.tracks[action] ?? defaultTrack(action)) },
  });
}

export function setFps(action: Action, fps: number): Edit {
  return changeTrack(action, (track) => ({ ...track, fps }));
}

export function setSteps(action: Action, frames: readonly number[]): Edit {
  return changeTrack(action, (track) => ({ ...track, frames }));
}

export function removeTrack(name: string): Edit {
  return (project) => {
    const { [name]: removed, ...tracks } = project.tracks;
    return removed ? { ...project, tracks } : project;
  };
}
