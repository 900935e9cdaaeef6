import { CELL } from '../atlas/grid';
import type { Point } from '../pixels/pixels';

/** Where a `.pin` stands in an element that shows one whole cell. */
export const pinPlace = ({ x, y }: Point): { left: string; top: string } => ({
  left: `${(100 * (x + 0.5)) / CELL.width}%`,
  top: `${(100 * (y + 0.5)) / CELL.height}%`,
});
