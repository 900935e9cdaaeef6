// Distances inside a figure.
import { createPlane, type Plane } from './planes';
import type { Point, Size } from './pixels';
import type { Stencil } from './regions';

export const pixelAt = ({ width, height }: Size, { x, y }: Point): number =>
  x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : -1;

export const centreOfPixel = ({ width }: Size, pixel: number): Point => ({
  x: (pixel % width) + 0.5,
  y: Math.floor(pixel / width) + 0.5,
});

/** Those of the square about `middle` that are in the picture. */
export function pixelsRound({ width, height }: Size, middle: Point, reach: number): number[] {
  const [left, right] = [Math.max(0, Math.floor(middle.x - reach)), Math.min(width, middle.x + reach)];
  const pixels: number[] = [];
  for (let y = Math.max(0, Math.floor(middle.y - reach)); y < Math.min(height, middle.y + reach); y++)
    for (let x = left; x < right; x++) pixels.push(y * width + x);
  return pixels;
}

/** Zero beyond the edges. */
export const valueAt = (plane: Plane | Stencil, point: Point): number =>
  plane.data[pixelAt(plane, point)] ?? 0;

/** The radius of the largest disc about each pixel that lies wholly in the figure. */
export function depthsOf(figure: Stencil): Plane {
  const { width, height, data } = figure;
  const upright = new Float32Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++)
    if (data[pixel]) upright[pixel] = 1 + (pixel < width ? 0 : upright[pixel - width]);
  for (let pixel = data.length - 1; pixel >= 0; pixel--)
    upright[pixel] = Math.min(
      upright[pixel],
      1 + (pixel < (height - 1) * width ? upright[pixel + width] : 0),
    );
  return createPlane(figure, (pixel) => {
    if (!data[pixel]) return 0;
    const x = pixel % width;
    let least = Math.min(upright[pixel], x + 1, width - x) ** 2;
    for (let step = 1; step * step < least; step++)
      least = Math.min(least, step * step + Math.min(upright[pixel - step], upright[pixel + step]) ** 2);
    return Math.sqrt(least) - 0.5;
  });
}

const STEPS = [
  [1, 0, 5],
  [0, 1, 5],
  [1, 1, 7],
  [1, -1, 7],
].flatMap(([x, y, cost]) => [
  { x, y, cost },
  { x: -x, y: -y, cost },
]);

/** How far each pixel is from `start` without leaving the figure. Infinity where there is no way, or none as short as `most`. */
export function walksFrom(figure: Stencil, start: number, most: number): Plane {
  const { width, height, data } = figure;
  const costs = new Float32Array(data.length).fill(Infinity);
  const due: (number[] | undefined)[] = [[start]];
  costs[start] = 0;
  for (let cost = 0; cost < Math.min(due.length, 5 * most); cost++) {
    for (const pixel of due[cost] ?? []) {
      if (costs[pixel] < cost) continue;
      for (const step of STEPS) {
        const x = (pixel % width) + step.x;
        const y = Math.floor(pixel / width) + step.y;
        const next = y * width + x;
        if (x < 0 || y < 0 || x >= width || y >= height || !data[next] || costs[next] <= cost + step.cost)
          continue;
        costs[next] = cost + step.cost;
        (due[cost + step.cost] ??= []).push(next);
      }
    }
  }
  return { width, height, data: costs.map((cost) => cost / 5) };
}

/** The pixel with the lowest score. Infinity counts a pixel out; if all are, it is -1. */
export function leastPixel({ width, height }: Size, scoreOf: (pixel: number) => number): number {
  let [best, least] = [-1, Infinity];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const score = scoreOf(pixel);
    if (score < least) [best, least] = [pixel, score];
  }
  return best;
}
