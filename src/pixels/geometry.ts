import { greatest, smallest } from '../helpers/numbers';
import type { Point, Rect, Size } from './pixels';

export const rightOf = (rect: Rect): number => rect.x + rect.width;
export const bottomOf = (rect: Rect): number => rect.y + rect.height;
export const centreXOf = (rect: Rect): number => rect.x + rect.width / 2;
export const centreYOf = (rect: Rect): number => rect.y + rect.height / 2;

export function shifted(rect: Rect, dx: number, dy: number): Rect {
  return { ...rect, x: rect.x + dx, y: rect.y + dy };
}

export function unionOf(rects: readonly Rect[]): Rect {
  const x = smallest(rects.map((rect) => rect.x));
  const y = smallest(rects.map((rect) => rect.y));
  return { x, y, width: greatest(rects.map(rightOf)) - x, height: greatest(rects.map(bottomOf)) - y };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rightOf(rect) && y >= rect.y && y < bottomOf(rect);
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    rightOf(inner) <= rightOf(outer) &&
    bottomOf(inner) <= bottomOf(outer)
  );
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < rightOf(b) && b.x < rightOf(a) && a.y < bottomOf(b) && b.y < bottomOf(a);
}

export function rectBetween(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** Smaller by `by` on every side; larger if that is negative. */
export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Null when they do not overlap. */
export function intersection(a: Rect, b: Rect): Rect | null {
  if (!overlaps(a, b)) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(rightOf(a), rightOf(b)) - x,
    height: Math.min(bottomOf(a), bottomOf(b)) - y,
  };
}

/** How far they overlap along each axis; negative for the gap between them. */
export const overlapInX = (a: Rect, b: Rect): number => Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x);
export const overlapInY = (a: Rect, b: Rect): number =>
  Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);

export function gapBetween(a: Rect, b: Rect): number {
  return Math.hypot(Math.min(0, overlapInX(a, b)), Math.min(0, overlapInY(a, b)));
}

export const areaOf = ({ width, height }: Size): number => width * height;
export const centreOf = (rect: Rect): Point => ({ x: centreXOf(rect), y: centreYOf(rect) });
export const sameRect = (a: Rect, b: Rect): boolean => encloses(a, b) && encloses(b, a);

/** `Math.hypot` takes several times as long. */
export const distanceBetween = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Clockwise on screen. */
export function turnedAbout({ x, y }: Point, pivot: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return {
    x: pivot.x + (x - pivot.x) * cos - (y - pivot.y) * sin,
    y: pivot.y + (x - pivot.x) * sin + (y - pivot.y) * cos,
  };
}

export function cornersOf(rect: Rect): Point[] {
  return [rect.y, bottomOf(rect)].flatMap((y) => [rect.x, rightOf(rect)].map((x) => ({ x, y })));
}

/** The least rectangle that holds all the points. */
export function extentOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return rectBetween({ x: smallest(xs), y: smallest(ys) }, { x: greatest(xs), y: greatest(ys) });
}

/** The whole pixels that hold all the points. */
export function rectAround(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return extentOf([
    { x: Math.floor(smallest(xs)), y: Math.floor(smallest(ys)) },
    { x: Math.ceil(greatest(xs)), y: Math.ceil(greatest(ys)) },
  ]);
}
