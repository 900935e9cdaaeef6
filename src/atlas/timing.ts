import { countBy, range, sum } from 'es-toolkit';
import { roundTo } from '../helpers/numbers';
import { actionOfRow, DEFAULT_DURATIONS_MS, rowOfAction, standardCells, type Action } from './actions';
import { isExtraRow, LOOK_CELLS } from './grid';
import type { Track } from './project';
import { cellsOfRow, trackOf, type PetRows } from './rows';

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

/** An extra action plays its frames as they lie. Its track says only how fast, and for how many ticks each is held. */
function stepsOfExtra(pet: PetRows, row: number): Step[] {
  const { frames = [], fps } = trackOf(pet, row) ?? {};
  const [ticks, durationMs] = [countBy(frames, (cell) => cell), 1000 / (isValidFps(fps) ? fps : DEFAULT_FPS)];
  return cellsOfRow(pet, row).flatMap((cell) => range(ticks[cell] ?? 1).map(() => ({ cell, durationMs })));
}

/** Like `stepsOf`. Either row of looks plays a sweep through all sixteen. */
export function stepsOfRow(pet: PetRows, row: number): Step[] {
  const action = actionOfRow(row);
  if (action) return stepsOf(action, pet.tracks[action]);
  return isExtraRow(row)
    ? stepsOfExtra(pet, row)
    : LOOK_CELLS.map((cell) => ({ cell, durationMs: LOOK_SWEEP_MS }));
}

/** The row's track, or the one that its first edit would start from. */
export function trackToEdit(pet: PetRows, row: number): Track {
  const action = actionOfRow(row);
  return (
    trackOf(pet, row) ?? (action ? defaultTrack(action) : { frames: cellsOfRow(pet, row), fps: DEFAULT_FPS })
  );
}

/** `intro` plays once, and then `loop` for ever. */
export interface Schedule {
  readonly intro: readonly Step[];
  readonly loop: readonly Step[];
}

/** Steps that follow each other with one cell become one. */
export const withHoldsJoined = (steps: readonly Step[]): Step[] =>
  steps.reduce<Step[]>((joined, step) => {
    const last = joined.at(-1);
    return last?.cell === step.cell
      ? joined.with(-1, { ...last, durationMs: last.durationMs + step.durationMs })
      : [...joined, step];
  }, []);
