/** Everything about Cinder that can move. Angles are degrees, clockwise; lengths are cell pixels. */
export interface Pose {
  /** Height above the ground. */
  readonly lift: number;
  /** Above 0 is short and wide; below 0, tall and thin. */
  readonly squash: number;
  readonly lean: number;
  /** How far the body has turned to the viewer's right, from -1 to 1. */
  readonly turn: number;
  /** Where the face points, from -1 to 1 each way. */
  readonly gaze: readonly [x: number, y: number];
  readonly headTilt: number;
  readonly headDrop: number;
  /** Outward from upright; left, then right. */
  readonly ears: readonly [number, number];
  /** Outward from hanging straight down; left, then right. */
  readonly arms: readonly [number, number];
  readonly feet: readonly [left: Foot, right: Foot];
  readonly tail: number;
  /** The size of the flame on the tail, and the phase of its flicker. */
  readonly flame: readonly [size: number, phase: number];
  readonly eyes: 'open' | 'shut' | 'happy' | 'sad' | 'keen';
  readonly mouth: 'smile' | 'open' | 'round' | 'frown';
  /** How far a tear has rolled, from 0 to 1. */
  readonly tear?: number;
  readonly magnifier?: boolean;
}

export type Foot = readonly [dx: number, raise: number, angle: number];

export const PLANTED: Foot = [0, 0, 0];

export const AT_REST: Pose = {
  lift: 0,
  squash: 0,
  lean: 0,
  turn: 0,
  gaze: [0, 0],
  headTilt: 0,
  headDrop: 0,
  ears: [14, 14],
  arms: [16, 16],
  feet: [PLANTED, PLANTED],
  tail: 0,
  flame: [1, 0],
  eyes: 'open',
  mouth: 'smile',
};
