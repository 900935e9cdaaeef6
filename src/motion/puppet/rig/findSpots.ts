// Compact patches that stand out from what is round them, at any level of lightness: what might be eyes.
import { clamp, mean, range, sumBy, uniqBy } from 'es-toolkit';
import type { Eye } from '../../../atlas/pose/poseSchema';
import { groupBy } from '../../../helpers/lists';
import { greatest, quantile, smallest } from '../../../helpers/numbers';
import { colourOf } from '../../../pixels/colour';
import { pixelAt } from '../../../pixels/depths';
import { centreOf } from '../../../pixels/geometry';
import { labGap, toLab, type Lab } from '../../../pixels/perceptual';
import type { Pixels } from '../../../pixels/pixels';
import { forEachPixel, type Region, type Run, type Stencil } from '../../../pixels/regions';
import { regionsIn, stencilWhere } from '../../../pixels/stencils';

export interface Spot extends Eye {
  readonly radius: number;
  /** How well it fills its ellipse, from 0 to 1. */
  readonly fill: number;
  /** How unlike its surroundings it is, in ΔE. */
  readonly contrast: number;
  /** From its darkest part to its lightest. Pupils and glints make it large. */
  readonly depthOfTone: number;
  readonly darkest: number;
  readonly colour: Lab;
  /** The usual colour round it. */
  readonly surround: Lab;
}

const LEVELS = range(8, 98, 6);
const SPOT = { leastArea: 9, mostSide: 84, mostLength: 3.6, leastFill: 0.42 };

/** From the first pixel of each row to its last, so that a glint or a pupil is part of the eye. */
function filledIn({ runs }: Region): Run[] {
  return [...groupBy(runs, ([y]) => y)].map(([y, row]) => [
    y,
    smallest(row.map((run) => run[1])),
    greatest(row.map((run) => run[2])),
  ]);
}

const medianOf = (colours: readonly Lab[]): Lab => {
  const [lightness, a, b] = range(3).map((channel) =>
    quantile(
      colours.map((colour) => colour[channel]),
      0.5,
    ),
  );
  return [lightness, a, b];
};

function spotOf(region: Region, labs: readonly Lab[], figure: Stencil): Spot | null {
  const { box } = region;
  const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  if (region.area < SPOT.leastArea || long > SPOT.mostSide || long > SPOT.mostLength * short) return null;
  const runs = filledIn(region);
  const own: Lab[] = [];
  forEachPixel(runs, figure.width, (pixel) => own.push(labs[pixel]));
  const [centre, radiusX, radiusY] = [centreOf(box), box.width / 2, box.height / 2];
  const isWithin = (x: number, y: number): boolean =>
    Math.hypot((x - centre.x) / radiusX, (y - centre.y) / radiusY) <= 1.05;
  const within = sumBy(
    runs,
    ([y, from, to]) => range(from, to).filter((x) => isWithin(x + 0.5, y + 0.5)).length,
  );
  const fill = Math.min(1, within / (Math.PI * radiusX * radiusY + 0.5 * (own.length - within)));
  const ring = range(24)
    .map((step) => (step * Math.PI) / 12)
    .map((angle) =>
      pixelAt(figure, {
        x: centre.x + (1.15 * radiusX + 2) * Math.cos(angle),
        y: centre.y + (1.15 * radiusY + 2) * Math.sin(angle),
      }),
    )
    .filter((pixel) => figure.data[pixel]);
  if (fill < SPOT.leastFill || ring.length < 20) return null;
  const [surround, tones] = [medianOf(ring.map((pixel) => labs[pixel])), own.map(([lightness]) => lightness)];
  // A square eye takes a larger ellipse to cover.
  const cornered = clamp(own.length / (Math.PI * radiusX * radiusY), 1, 1.25);
  const gaps = own.map((lab) => labGap(lab, surround));
  return {
    ...centre,
    radiusX: cornered * radiusX,
    radiusY: cornered * radiusY,
    radius: Math.sqrt(radiusX * radiusY),
    fill,
    contrast: (mean(gaps) + quantile(gaps, 0.85)) / 2,
    depthOfTone: quantile(tones, 0.97) - quantile(tones, 0.05),
    darkest: quantile(tones, 0.1),
    colour: medianOf(own),
    surround,
  };
}

export function findSpots(pixels: Pixels, figure: Stencil): Spot[] {
  const labs = range(figure.data.length).map((pixel) => toLab(colourOf(pixels, pixel)));
  const regions = LEVELS.flatMap((level) =>
    [1, -1].flatMap((way) =>
      regionsIn(
        stencilWhere(figure, (pixel) => figure.data[pixel] === 1 && way * labs[pixel][0] < way * level),
        'sides',
      ),
    ),
  );
  const distinct = uniqBy(
    regions,
    ({ box, area }) => `${box.x} ${box.y} ${box.width} ${box.height} ${Math.round(4 * Math.log(area))}`,
  );
  return distinct.flatMap((region) => spotOf(region, labs, figure) ?? []);
}
