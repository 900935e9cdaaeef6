import { NO_FIT, type Fit } from '../atlas/fit';
import { CELL } from '../atlas/grid';
import { perPair } from '../helpers/perObject';
import { createPixels, type Pixels } from '../pixels/pixels';
import { distancesTo, stencilOf } from '../pixels/regions';
import { carriedRuns, shiftBy } from '../pixels/similarity';
import type { Mark } from './rule';

const OUTLINE_PX = 2;
const COLOUR = [255, 40, 110, 255];

/** A cell-sized line round the pixels at fault, standing a little off them. */
export const outlineOf = perPair(({ runs, isAsShipped }: Mark, fit: Fit): Pixels => {
  const shipped =
    isAsShipped || fit === NO_FIT ? runs : carriedRuns({ ...shiftBy(fit), scale: fit.scale }, runs);
  const outline = createPixels(CELL.width, CELL.height);
  distancesTo(stencilOf(shipped, CELL)).forEach(
    (steps, pixel) => steps > 2 && steps <= 2 + OUTLINE_PX && outline.data.set(COLOUR, pixel * 4),
  );
  return outline;
});
