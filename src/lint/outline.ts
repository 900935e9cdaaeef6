import { CELL } from '../atlas/grid';
import { createPixels, type Pixels } from '../pixels/pixels';
import { distancesTo, stencilOf } from '../pixels/regions';
import type { Mark } from './rule';

const OUTLINE_PX = 2;
const COLOUR = [255, 40, 110, 255];

const outlines = new WeakMap<Mark, Pixels>();

/** A cell-sized line round the pixels at fault, standing a little off them. */
export function outlineOf(mark: Mark): Pixels {
  const known = outlines.get(mark);
  if (known) return known;
  const outline = createPixels(CELL.width, CELL.height);
  distancesTo(stencilOf(mark.runs, CELL)).forEach(
    (steps, pixel) => steps > 2 && steps <= 2 + OUTLINE_PX && outline.data.set(COLOUR, pixel * 4),
  );
  outlines.set(mark, outline);
  return outline;
}
