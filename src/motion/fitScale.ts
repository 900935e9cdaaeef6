import { CELL } from '../atlas/grid';
import { CELL_MARGIN } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { greatestCommonDivisor } from '../helpers/numbers';
import type { Size } from '../pixels/pixels';

export interface Scaling {
  readonly scale: number;
  readonly crisp: boolean;
}

/** The largest scale at which art of this size stands on the baseline inside the cell's margins. */
export function scaleToFit({ width, height }: Size, baselineY: number): number {
  return Math.min((CELL.width - 2 * CELL_MARGIN) / width, Math.max(1, baselineY - CELL_MARGIN) / height);
}

/** `most`, or for pixel art the largest scale under it that gives each drawn pixel whole cell pixels. */
export function scalingWithin(most: number, figures: readonly Figure[]): Scaling {
  const blocks = figures.map((figure) => figure.block);
  if (blocks.every((block) => block !== null)) {
    const block = blocks.reduce(greatestCommonDivisor, 0);
    const zoom = Math.floor(most * block + 1e-9);
    if (zoom >= 1) return { scale: zoom / block, crisp: true };
  }
  return { scale: most, crisp: false };
}
