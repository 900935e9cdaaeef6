import { contours } from 'd3-contour';
import { distanceBetween } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import type { Stencil } from '../../pixels/regions';
import { between } from '../../pixels/vectors';

/** The figure's edges, holes included, as rings of points about a pixel apart. The figure is on the left of each. */
export function outlinesOf(figure: Stencil): Point[][] {
  const { coordinates } = contours()
    .size([figure.width, figure.height])
    .contour(Array.from(figure.data), 0.5);
  return coordinates
    .flat()
    .map((ring) => evenly(ring.map(([x, y]) => ({ x, y }))))
    .filter((ring) => ring.length > 2);
}

function evenly(ring: readonly Point[]): Point[] {
  const points: Point[] = [];
  let ahead = 0;
  for (let at = 1; at < ring.length; at++) {
    const length = distanceBetween(ring[at - 1], ring[at]);
    for (; ahead < length; ahead++) points.push(between(ring[at - 1], ring[at], ahead / length));
    ahead -= length;
  }
  return points;
}

/** Round the ring as often as it takes. */
export const onRing = <Item>(ring: readonly Item[], at: number): Item =>
  ring[((at % ring.length) + ring.length) % ring.length];

/** Whether the straight way from one point to another passes. `margin` is left out at each end. */
export function holdsAlong(from: Point, to: Point, passes: (point: Point) => boolean, margin = 0): boolean {
  const length = distanceBetween(from, to);
  for (let gone = margin; gone <= length - margin; gone += 0.7)
    if (!passes(between(from, to, gone / length))) return false;
  return true;
}
