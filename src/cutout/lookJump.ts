import { centreOf, distanceBetween } from '../pixels/geometry';
import type { Shape } from './shape';

export interface Jump {
  readonly shiftPx: number;
  /** The larger area over the smaller. */
  readonly areaRatio: number;
}

export function jumpBetween(a: Shape, b: Shape): Jump {
  return {
    shiftPx: distanceBetween(centreOf(a.box), centreOf(b.box)),
    areaRatio: Math.max(a.area / b.area, b.area / a.area),
  };
}

/** hatch-pet's limits for neighbouring looks, from measure_direction_continuity.py. */
export const isLookJump = ({ shiftPx, areaRatio }: Jump): boolean => shiftPx > 8 || areaRatio > 1.15;
