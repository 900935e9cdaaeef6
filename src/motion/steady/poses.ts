import type { Action } from '../../atlas/actions';
import type { Fit } from '../../atlas/fit';
import { fittedShape, type Shape } from '../../cutout/shape';

export interface Pose {
  readonly shape: Shape;
  /** Poses drawn along one ground line share this, so that their heights can be compared. */
  readonly line: string;
  /** How far to the right of its row's other poses it stands, where that is known better than its outline tells. */
  readonly slide?: number;
}

export interface PoseRow {
  /** Undefined for looks, and for frames that have no row yet. */
  readonly action: Action | undefined;
  /** An extra action may be anything, so it keeps the motion that it was drawn with, and has no say in the pet's size. */
  readonly isExtra?: boolean;
  readonly poses: readonly Pose[];
  /** How many of the poses, from the first, will be played. The rest follow them but have no say. */
  readonly playedCount: number;
  /** Rows that share this were drawn at one scale. */
  readonly drawnWith?: string;
  /** The poses were lined up on one canvas, so their small offsets are motion rather than drift. */
  readonly isRegistered?: boolean;
  /** Cell pixels per pixel of the row, where that is settled already and is not to be matched afresh. */
  readonly keptScale?: number;
}

export const playedShapes = ({ poses, playedCount }: PoseRow): Shape[] =>
  poses.slice(0, playedCount).map(({ shape }) => shape);

export const fittedRow = (row: PoseRow, fit: Fit): PoseRow => ({
  ...row,
  poses: row.poses.map(({ shape, slide, ...pose }) => ({
    ...pose,
    shape: fittedShape(shape, fit),
    slide: slide && slide * fit.scale,
  })),
});

/** How much of a row's place was Petsmith's choice: only where it stands, each frame's place too, also its size, or every pose. */
export type Chosen = 'ground' | 'places' | 'size' | 'poses';
