import { areaOf } from './geometry';
import { withKernels } from './kernels';
import { takePixels, type Pixels, type Point, type Size } from './pixels';

/** For a point of the result, the point of the source that shows there. Pixel centres are at halves. */
export type PullBack = (x: number, y: number) => Point;

/** Bends or turns a picture without changing its scale by much. `crisp` copies the nearest pixel. */
export function warp(source: Pixels, size: Size, pullBack: PullBack, crisp: boolean): Pixels {
  const points = new Float64Array(2 * areaOf(size));
  for (let row = 0, at = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++) {
      const { x, y } = pullBack(column + 0.5, row + 0.5);
      points[at++] = x;
      points[at++] = y;
    }
  }
  return withKernels(({ samplePoints }, bench) => {
    const target = bench.room(4 * areaOf(size));
    samplePoints(
      bench.put(source.data),
      source.width,
      source.height,
      bench.put(points),
      areaOf(size),
      crisp,
      target,
    );
    return takePixels(bench, target, size);
  });
}
