import type { Pixels } from '../pixels/pixels';

/** Among the labels, a pixel that is still to be won, and one that no side may cross. */
export const OPEN = 0;
export const WALL = 255;

const CONTEST = {
  /** What a step costs beside its change of colour, so that in a flat area the nearer side wins. */
  stepCost: 1,
  /** Noise and shading change the colour by less than this in a step, and cost nothing. */
  freeChange: 4,
  sweeps: 3,
};

/**
 * Gives each open pixel the label that reaches it across the least change of colour, so that labels meet at edges.
 * `labels` is changed in place, and any value but `OPEN` and `WALL` is a side.
 */
export function contest({ data, width, height }: Pixels, labels: Uint8Array): void {
  const costs = Float32Array.from(labels, (label) => (label === OPEN || label === WALL ? Infinity : 0));
  const open: number[] = [];
  for (let pixel = 0; pixel < labels.length; pixel++) if (labels[pixel] === OPEN) open.push(pixel);
  const reach = (pixel: number, from: number): void => {
    if (costs[from] >= costs[pixel]) return;
    const [a, b] = [pixel * 4, from * 4];
    const change =
      Math.abs(data[a] - data[b]) + Math.abs(data[a + 1] - data[b + 1]) + Math.abs(data[a + 2] - data[b + 2]);
    const cost = costs[from] + CONTEST.stepCost + Math.max(0, change - CONTEST.freeChange);
    if (cost >= costs[pixel]) return;
    costs[pixel] = cost;
    labels[pixel] = labels[from];
  };
  for (let sweep = 0; sweep < 2 * CONTEST.sweeps; sweep++, open.reverse()) {
    for (const pixel of open) {
      if (pixel % width > 0) reach(pixel, pixel - 1);
      if (pixel % width < width - 1) reach(pixel, pixel + 1);
      if (pixel >= width) reach(pixel, pixel - width);
      if (pixel < (height - 1) * width) reach(pixel, pixel + width);
    }
  }
}
