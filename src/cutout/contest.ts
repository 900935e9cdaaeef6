import { withKernels } from '../pixels/kernels';
import type { Pixels } from '../pixels/pixels';

/** Among the labels, a pixel that is still to be won, and one that no side may cross. */
export const OPEN = 0;
export const WALL = 255;

/**
 * Gives each open pixel the label that reaches it across the least change of colour, so that labels meet at edges.
 * `labels` is changed in place, and any value but `OPEN` and `WALL` is a side.
 */
export function contest({ data, width, height }: Pixels, labels: Uint8Array): void {
  withKernels((kernels, bench) => {
    const at = bench.put(labels);
    kernels.contest(
      bench.put(data),
      width,
      height,
      at,
      OPEN,
      WALL,
      bench.room(4 * labels.length),
      bench.room(4 * labels.length),
    );
    bench.take(at, labels);
  });
}
