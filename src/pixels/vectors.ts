// Points, taken as steps.
import { meanBy } from 'es-toolkit';
import type { Point } from './pixels';

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const between = (from: Point, to: Point, share: number): Point =>
  plus(from, times(minus(to, from), share));
export const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);
export const unitOf = (step: Point): Point => times(step, 1 / (lengthOf(step) || 1));
export const dotOf = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

export const meanOf = (points: readonly Point[]): Point => ({
  x: meanBy(points, ({ x }) => x),
  y: meanBy(points, ({ y }) => y),
});

/** In degrees clockwise on screen, from -180 to 180. */
export const turnBetween = (from: Point, to: Point): number =>
  (Math.atan2(from.x * to.y - from.y * to.x, dotOf(from, to)) * 180) / Math.PI;
