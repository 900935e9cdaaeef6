import { range } from 'es-toolkit';
import type { Action } from '../../src/atlas/actions';
import { LOOK_CELLS } from '../../src/atlas/grid';
import { AT_REST, PLANTED, type Foot, type Pose } from './pose';

type Change = Partial<Pose>;

/** The flame flickers once through every cycle, unless a pose says otherwise. */
function poses(changes: readonly Change[]): Pose[] {
  return changes.map((change, at) => ({ ...AT_REST, flame: [1, at / changes.length], ...change }));
}

function cycle(count: number, at: (angle: number) => Change): Pose[] {
  return poses(range(count).map((step) => at((2 * Math.PI * step) / count)));
}

function run(toward: 1 | -1): Pose[] {
  const stride = (angle: number): Foot => [
    toward * 25 * Math.cos(angle),
    13 * Math.max(0, -Math.sin(angle)) + 3 * Math.abs(Math.cos(angle)),
    toward * -28 * Math.cos(angle),
  ];
  return cycle(8, (angle) => ({
    turn: toward,
    gaze: [toward * 0.95, 0],
    lean: toward * 9,
    lift: 8 * Math.cos(angle) ** 2,
    squash: -0.025 * Math.cos(2 * angle),
    headTilt: toward * -4,
    ears: toward > 0 ? [30 + 6 * Math.sin(2 * angle), -6] : [-6, 30 + 6 * Math.sin(2 * angle)],
    arms: [52 * toward * Math.cos(angle), 52 * toward * Math.cos(angle)],
    feet: [stride(angle), stride(angle + Math.PI)],
    tail: 12 + 7 * Math.sin(2 * angle),
    mouth: 'open',
  }));
}

/** 0 is still standing; 1 has sunk to the floor. */
function slump(depth: number, change: Change = {}): Change {
  return {
    squash: 0.1 * depth,
    headDrop: 8 * depth,
    gaze: [0, 0.6 * depth],
    ears: [20 + 58 * depth, 20 + 58 * depth],
    arms: [14 - 12 * depth, 14 - 12 * depth],
    tail: 16 * depth,
    flame: [1 - 0.45 * depth, depth],
    eyes: 'sad',
    mouth: 'frown',
    ...change,
  };
}

const hello: Change = { mouth: 'open', headTilt: 8, lean: 2 };
const tucked: Pose['feet'] = [
  [-3, 4, 22],
  [3, 4, -22],
];
const tap: Pose['feet'] = [[-2, 5, 24], PLANTED];
const clasped: Change = { arms: [-48, -48], gaze: [0, -0.25] };
const inspecting: Change = { magnifier: true, eyes: 'keen', mouth: 'round' };

export const ACTION_POSES: Record<Action, readonly Pose[]> = {
  idle: poses([
    {},
    { squash: -0.012, tail: -3, ears: [12, 12] },
    { squash: -0.022, tail: -6, ears: [10, 10], arms: [19, 19] },
    { squash: -0.012, tail: -3, ears: [12, 26], eyes: 'happy' },
    { squash: 0.008, tail: 2 },
    { squash: 0.014, tail: 4, arms: [14, 14] },
  ]),
  'running-right': run(1),
  'running-left': run(-1),
  waving: poses([
    { ...hello, arms: [84, 16], headTilt: 4 },
    { ...hello, arms: [128, 16], eyes: 'happy', tail: -6 },
    { ...hello, arms: [92, 16], eyes: 'happy', tail: 3 },
    { ...hello, arms: [124, 16], tail: -5 },
  ]),
  jumping: poses([
    { squash: 0.13, arms: [34, 34], ears: [26, 26], eyes: 'shut' },
    { lift: 18, squash: -0.05, arms: [96, 96], ears: [26, 26], tail: 14, mouth: 'open', gaze: [0, -0.4] },
    { lift: 36, arms: [118, 118], feet: tucked, tail: -4, eyes: 'happy', mouth: 'open', flame: [1.15, 0.3] },
    { lift: 19, squash: -0.02, arms: [84, 84], ears: [4, 4], tail: -12, mouth: 'open', gaze: [0, 0.3] },
    { squash: 0.07, arms: [42, 42], eyes: 'happy' },
  ]),
  failed: poses([
    { mouth: 'round', arms: [44, 44], ears: [4, 4], squash: -0.03 },
    slump(0.3),
    slump(0.65),
    slump(1, { tear: 0 }),
    slump(1, { tear: 0.5, eyes: 'shut', headTilt: -4 }),
    slump(1, { tear: 1, eyes: 'shut', headTilt: 4 }),
    slump(0.85),
    slump(0.5),
  ]),
  waiting: poses([
    { ...clasped, headTilt: -6 },
    { ...clasped, headTilt: -10, feet: tap, ears: [30, 8], tail: -6 },
    { ...clasped, headTilt: -11, ears: [34, 8], mouth: 'round' },
    { ...clasped, headTilt: -9, feet: tap, ears: [30, 8], tail: 5, mouth: 'round' },
    { ...clasped, headTilt: -4, eyes: 'shut' },
    { ...clasped, headTilt: -2, feet: tap, tail: -4 },
  ]),
  // On the spot and facing the viewer, so that it reads as both running and busy.
  running: cycle(6, (angle) => ({
    lean: 4 * Math.sin(angle),
    headTilt: -4 * Math.sin(angle),
    squash: 0.03 * Math.cos(2 * angle),
    arms: [-14 - 62 * Math.sin(angle), -14 + 62 * Math.sin(angle)],
    feet: [
      [-2, 15 * Math.max(0, -Math.sin(angle)), -14 * Math.min(0, Math.sin(angle))],
      [2, 15 * Math.max(0, Math.sin(angle)), -14 * Math.max(0, Math.sin(angle))],
    ],
    ears: [18 + 8 * Math.sin(angle), 18 - 8 * Math.sin(angle)],
    tail: 7 * Math.cos(angle),
    eyes: 'keen',
    mouth: 'open',
  })),
  review: poses([
    { ...inspecting, arms: [16, 64], gaze: [0.5, 0.35], headTilt: 3 },
    { ...inspecting, arms: [16, 84], gaze: [0.7, 0.25], headTilt: 6, lean: 3 },
    { ...inspecting, arms: [16, 100], gaze: [0.8, 0.1], headTilt: 8, lean: 5, ears: [14, 2] },
    { ...inspecting, arms: [16, 88], gaze: [0.7, 0.3], headTilt: 7, lean: 4, ears: [14, 2] },
    { ...inspecting, arms: [16, 68], gaze: [0.5, 0.45], headTilt: 4, lean: 2 },
    { ...inspecting, arms: [16, 56], gaze: [0.2, 0.1], eyes: 'happy', mouth: 'smile' },
  ]),
};

/** Clockwise from up. */
export const LOOK_POSES: readonly Pose[] = cycle(LOOK_CELLS.length, (angle) => ({
  gaze: [Math.sin(angle), -Math.cos(angle)],
  headTilt: -6 * Math.sin(angle) * Math.cos(angle),
  flame: [1, 0],
}));
