import type { Point, Size } from './pixels';

export type Triangle = readonly [Point, Point, Point];

/** Positive if the corners run clockwise on screen. */
export const signedAreaOf = ([a, b, c]: Triangle): number =>
  ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;

/** The shares of each corner that add up to `point`. One is negative if the point is outside. */
export function sharesIn([a, b, c]: Triangle, point: Point): [number, number, number] {
  const area = signedAreaOf([a, b, c]);
  return [
    signedAreaOf([point, b, c]) / area,
    signedAreaOf([a, point, c]) / area,
    signedAreaOf([a, b, point]) / area,
  ];
}

export const pointAt = ([a, b, c]: Triangle, [first, second, third]: readonly number[]): Point => ({
  x: a.x * first + b.x * second + c.x * third,
  y: a.y * first + b.y * second + c.y * third,
});

export const centroidOf = (triangle: Triangle): Point => pointAt(triangle, [1 / 3, 1 / 3, 1 / 3]);

export const mapCorners = ([a, b, c]: Triangle, map: (corner: Point) => Point): Triangle => [
  map(a),
  map(b),
  map(c),
];

/** Visits the runs of pixels whose centres it covers. Triangles that share an edge never share a pixel, nor miss one. */
export function forEachRunIn(
  triangle: Triangle,
  { width, height }: Size,
  visit: (y: number, from: number, to: number) => void,
): void {
  const [top, middle, bottom] = triangle.toSorted((a, b) => a.y - b.y);
  const crossing = (upper: Point, lower: Point, y: number): number =>
    Math.ceil(upper.x + ((y - upper.y) * (lower.x - upper.x)) / (lower.y - upper.y) - 0.5);
  for (let row = Math.max(0, Math.ceil(top.y - 0.5)); row < height && row + 0.5 < bottom.y; row++) {
    const y = row + 0.5;
    const one = crossing(top, bottom, y);
    const other = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
    const from = Math.max(0, Math.min(one, other));
    const to = Math.min(width, Math.max(one, other));
    if (from < to) visit(row, from, to);
  }
}
