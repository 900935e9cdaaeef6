import { moved, placed } from '../../atlas/edits/placement';
import type { Fit } from '../../atlas/fit';
import type { Frame } from '../../atlas/project';
import type { Shape } from '../../cutout/shape';
import { bottomOf } from '../../pixels/geometry';

/** Moves and scales a frame as `fit` says of the cell that it is in. */
export function refitted(frame: Frame, { scale, x, y }: Fit): Frame {
  const from = frame.placement;
  // Whole steps copy pixels exactly, where a fraction would blur them.
  if (Math.abs(scale - 1) < 1e-9) return moved(frame, Math.abs(x) < 1.5 ? 0 : Math.round(x), Math.round(y));
  const settle = from.crisp ? Math.round : (value: number): number => value;
  return placed(frame, {
    scale: from.scale * scale,
    x: settle(from.x * scale + x),
    y: settle(from.y * scale + y),
  });
}

/** Scales a pose about its feet, and then moves it. */
export function aboutFeet({ centreX, body }: Shape, scale: number, dx = 0, dy = 0): Fit {
  return { scale, x: centreX * (1 - scale) + dx, y: bottomOf(body) * (1 - scale) + dy };
}
