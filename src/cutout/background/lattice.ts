import { range } from 'es-toolkit';
import { greatest, smallest } from '../../helpers/numbers';
import { colourDistance, colourOf, type Colour } from '../../pixels/colour';
import { contains, inset, rectBetween } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';

const MOST_POINTS_A_SIDE = 56;

/** Evenly spread sample points of a picture, its corners included. */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** The pixel under each point, in reading order. */
  private readonly pixels: number[];
  readonly colours: Colour[];

  constructor(private readonly picture: Pixels) {
    const spread = (length: number): number[] => {
      const count = Math.min(length, MOST_POINTS_A_SIDE);
      return range(count).map((step) => Math.round((step * (length - 1)) / (count - 1 || 1)));
    };
    const [xs, ys] = [spread(picture.width), spread(picture.height)];
    [this.columns, this.rows] = [xs.length, ys.length];
    this.pixels = ys.flatMap((y) => xs.map((x) => y * picture.width + x));
    this.colours = this.pixels.map((pixel) => colourOf(picture, pixel));
  }

  get points(): number[] {
    return range(this.pixels.length);
  }

  alphaAt(point: number): number {
    return this.picture.data[this.pixels[point] * 4 + 3];
  }

  /** How much the colour changes between this point's pixel and the one beside it. */
  grainAt(point: number): number {
    const beside = this.pixels[point] + (point % this.columns === 0 && this.columns > 1 ? 1 : -1);
    return colourDistance(this.colours[point], colourOf(this.picture, Math.max(0, beside)));
  }

  /** The points on the outline of the rectangle around `points`. */
  outlineAround(points: readonly number[]): number[] {
    const [xs, ys] = [
      points.map((point) => point % this.columns),
      points.map((point) => Math.floor(point / this.columns)),
    ];
    const box = rectBetween(
      { x: smallest(xs), y: smallest(ys) },
      { x: greatest(xs) + 1, y: greatest(ys) + 1 },
    );
    return this.points.filter((point) => {
      const at = { x: point % this.columns, y: Math.floor(point / this.columns) };
      return contains(box, at) && !contains(inset(box, 1), at);
    });
  }

  /** The points that can be reached from `seeds` without any step in colour over `mostStep`. */
  flood(seeds: readonly number[], mostStep: number): Set<number> {
    const reached = new Set(seeds);
    for (const point of reached) {
      const column = point % this.columns;
      const neighbours = [
        column > 0 ? point - 1 : -1,
        column < this.columns - 1 ? point + 1 : -1,
        point - this.columns,
        point + this.columns,
      ];
      for (const next of neighbours) {
        if (
          next >= 0 &&
          next < this.pixels.length &&
          !reached.has(next) &&
          this.isSmooth(point, next, mostStep)
        )
          reached.add(next);
      }
    }
    return reached;
  }

  private isSmooth(a: number, b: number, mostStep: number): boolean {
    const { data, width } = this.picture;
    const step = 4 * (Math.abs(a - b) === 1 && this.columns > 1 ? 1 : width);
    // A soft edge changes slowly from pixel to pixel, but far from point to point.
    if (colourDistance(this.colours[a], this.colours[b]) > 1.5 * mostStep) return false;
    for (let at = 4 * this.pixels[Math.min(a, b)]; at < 4 * this.pixels[Math.max(a, b)]; at += step) {
      const change =
        (data[at] - data[at + step]) ** 2 +
        (data[at + 1] - data[at + step + 1]) ** 2 +
        (data[at + 2] - data[at + step + 2]) ** 2;
      if (change > mostStep ** 2) return false;
    }
    return true;
  }
}
