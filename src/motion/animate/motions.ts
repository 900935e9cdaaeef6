// What each made-up action does. At 112 px only the outline reads, so each has a shape of its own.
import type { Action } from '../../atlas/actions';
import { LOOK_CELLS, lookDegrees } from '../../atlas/grid';
import type { Bend } from '../../atlas/project';
import { turnedAbout } from '../../pixels/geometry';

export interface Beat extends Bend {
  /** In cell pixels. */
  readonly lift?: number;
  readonly shift?: number;
}

const stride: Beat[] = [
  { tilt: 8, stretch: -0.09 },
  { tilt: 11, curve: -0.03, stretch: 0.03, lift: 8 },
  { tilt: 14, curve: -0.05, stretch: 0.05, lift: 15 },
  { tilt: 10, curve: 0.02, lift: 7 },
];

/** Running left is running right, mirrored. */
export const MOTIONS: Record<Exclude<Action, 'running-left'>, readonly Beat[]> = {
  idle: [
    {},
    { stretch: 0.012 },
    { stretch: 0.026 },
    { stretch: 0.034 },
    { stretch: 0.018 },
    { stretch: -0.006, sag: 0.01 },
  ],
  'running-right': [...stride, ...stride.map((beat) => ({ ...beat, tilt: (beat.tilt ?? 0) - 2 }))],
  waving: [
    { curve: -0.17 },
    { curve: 0.17, stretch: 0.02 },
    { curve: -0.17, stretch: 0.02 },
    { curve: 0.09 },
  ],
  jumping: [
    { stretch: -0.2 },
    { stretch: 0.1, lift: 18 },
    { stretch: -0.03, lift: 36 },
    { stretch: 0.06, lift: 17 },
    { stretch: -0.14 },
  ],
  failed: [0.15, 0.45, 0.75, 1, 0.93, 1, 0.93, 0.8].map((slump) => ({
    sag: 0.2 * slump,
    stretch: -0.1 * slump,
    curve: 0.07 * slump,
  })),
  waiting: [
    { shift: -6, curve: 0.04 },
    { shift: -3, tilt: 3, lift: 3 },
    { shift: 6, curve: -0.04 },
    { shift: 6, curve: -0.04, stretch: -0.03 },
    { shift: 3, tilt: -3, lift: 3 },
    { shift: -6, curve: 0.04, stretch: -0.03 },
  ],
  running: [1, -1, 1].flatMap((side) => [
    { sag: 0.08, stretch: -0.04, curve: 0.02 * side },
    { stretch: 0.03 },
  ]),
  review: [0.3, 0.8, 1, 1, 0.95, 0.6].map((peer, at) => ({
    curve: -0.17 * peer,
    stretch: 0.06 * peer,
    sag: at === 3 ? 0.04 : 0,
  })),
};

/** Each leans the way that it looks. */
export const LEANS: readonly Beat[] = LOOK_CELLS.map((cell) => {
  const { x, y } = turnedAbout({ x: 0, y: -1 }, { x: 0, y: 0 }, lookDegrees(cell));
  return { curve: 0.12 * x, stretch: -0.045 * y, sag: 0.07 * Math.max(0, y) };
});
