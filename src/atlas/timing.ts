import { sum } from 'es-toolkit';
import { roundTo } from '../helpers/numbers';
import { actionOfRow, DEFAULT_DURATIONS_MS, rowOfAction, standardCells, type Action } from './actions';
import { LOOK_CELLS } from './grid';
import type { Project, Track } from './project';

export const DEFAULT_FPS = 8;
export const LEAST_FPS = 0.1;
export const MOST_FPS = 60;

export interface Step {
  readonly cell: number;
  readonly durationMs: number;
}

export function isValidFps(fps: unknown): fps is number {
  return typeof fps === 'number' && fps > 0 && fps <= MOST_FPS;
}

export function cycleMs(steps: readonly Step[]): number {
  return sum(steps.map((step) => step.durationMs));
}

/** The action's standard frames, at the even fps that keeps the default cycle's length. */
export function defaultTrack(action: Action): Required<Pick<Track, 'frames' | 'fps'>> {
  const durationsMs = DEFAULT_DURATIONS_MS[action];
  return {
    frames: standardCells(rowOfAction(action)),
    fps: roundTo((1000 * durationsMs.length) / sum(durationsMs), 2),
  };
}

/** One cycle of the action, as a host that honours `animations` plays it. */
export function stepsOf(action: Action, track: Track | undefined): Step[] {
  if (track && track.frames.length > 0) {
    const durationMs = 1000 / (isValidFps(track.fps) ? track.fps : DEFAULT_FPS);
    return track.frames.map((cell) => ({ cell, durationMs }));
  }
  return standardCells(rowOfAction(action)).map((cell, position) => ({
    cell,
    durationMs: DEFAULT_DURATIONS_MS[action][position],
  }));
}

const LOOK_SWEEP_MS = 160;

/** Like `stepsOf`. Either row of looks plays a sweep through all sixteen. */
export function stepsOfRow(row: number, tracks: Project['tracks']): Step[] {
  const action = actionOfRow(row);
  return action
    ? stepsOf(action, tracks[action])
    : LOOK_CELLS.map((cell) => ({ cell, durationMs: LOOK_SWEEP_MS }));
}

/** `intro` plays once, and then `loop` for ever. */
export interface Schedule {
  readonly intro: readonly Step[];
  readonly loop: readonly Step[];
}
