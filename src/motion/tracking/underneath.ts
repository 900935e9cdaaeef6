// A head can match from behind as well as from the front. What a thing covers tells whether it is on the same spot.
import { range } from 'es-toolkit';
import type { Sprite } from '../../atlas/drawing';
import { shareOf } from '../../helpers/lists';
import { colourDistance, colourOf, commonestColour, type Colour } from '../../pixels/colour';
import { pixelAt } from '../../pixels/depths';
import { distanceBetween } from '../../pixels/geometry';
import { alphaAt, type Point, type Size } from '../../pixels/pixels';
import { carried, type Similarity } from '../../pixels/similarity';
import { minus } from '../../pixels/vectors';

const GRID = 14;

const UNDERNEATH = {
  /** A sample stands out if it is this far from the usual colour, and is found again by one this near its own. */
  leastContrast: 70,
  sameColour: 60,
  /** In steps of the grid. */
  reach: 1.5,
  /** With fewer that stand out, there is nothing to go by. */
  leastSamples: 6,
  leastFound: 0.55,
};

interface Sample extends Point {
  readonly colour: Colour;
}

/** The solid pixels on a grid over a thing of this size, whose middle is at `spot`. */
export function samplesUnder(
  { pixels, offset }: Sprite,
  { width, height }: Size,
  spot: Similarity,
): Sample[] {
  return range(GRID * GRID).flatMap((at) => {
    const [x, y] = [at % GRID, Math.floor(at / GRID)];
    const point = minus(
      carried(spot, { x: ((x + 0.5) / GRID - 0.5) * width, y: ((y + 0.5) / GRID - 0.5) * height }),
      offset,
    );
    return alphaAt(pixels, point) > 200 ? [{ x, y, colour: colourOf(pixels, pixelAt(pixels, point)) }] : [];
  });
}

/** Whether what stands out under the thing in `model`, such as the eyes behind glasses, is under it here too. On a plain spot, nothing may. */
export function coversTheSame(model: readonly Sample[], here: readonly Sample[]): boolean {
  if (model.length === 0) return true;
  const usual = commonestColour(
    model.map(({ colour }) => colour),
    UNDERNEATH.sameColour,
  ).colour;
  const standsOut = ({ colour }: Sample): boolean =>
    colourDistance(colour, usual) >= UNDERNEATH.leastContrast;
  const isFound = (mark: Sample): boolean =>
    here.some(
      (sample) =>
        distanceBetween(sample, mark) <= UNDERNEATH.reach &&
        colourDistance(sample.colour, mark.colour) <= UNDERNEATH.sameColour,
    );
  const marks = model.filter(standsOut);
  if (marks.length >= UNDERNEATH.leastSamples) return shareOf(marks, isFound) >= UNDERNEATH.leastFound;
  return (
    shareOf(model, isFound) >= UNDERNEATH.leastFound &&
    here.filter(standsOut).length < marks.length + UNDERNEATH.leastSamples
  );
}
