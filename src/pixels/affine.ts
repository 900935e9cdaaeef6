import type { Point } from './pixels';
import { ORIGIN } from './similarity';
import { minus } from './vectors';

/** A mapping that keeps lines straight, as plain data: where the origin goes, and a step across and a step down. */
export type Affine = readonly [origin: Point, across: Point, down: Point];

export function affineOf(map: (point: Point) => Point): Affine {
  const { x, y } = map(ORIGIN);
  return [{ x, y }, minus(map({ x: 1, y: 0 }), { x, y }), minus(map({ x: 0, y: 1 }), { x, y })];
}

export const mappedBy = ([origin, across, down]: Affine, { x, y }: Point): Point => ({
  x: origin.x + x * across.x + y * down.x,
  y: origin.y + x * across.y + y * down.y,
});
