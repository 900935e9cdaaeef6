// The tolerance must cover a noisy pixel. Cream fur on white is nearer than that, but it is so all over.
import type { Background } from '../../atlas/project';
import { inset, intersection } from '../../pixels/geometry';
import { crop, wholeOf, type Pixels } from '../../pixels/pixels';
import { smoothed } from '../../pixels/planes';
import { regionOf, stamp, stencilOf, touchesEdge, type Region, type Stencil } from '../../pixels/regions';
import { countIn, regionsIn, shiftedRuns, stencilWhere } from '../../pixels/stencils';
import { unlikeBackground } from '../keyer/recipe';

/** A pixel and the mean round it must both be this share of the tolerance from the key. */
const FAINT_SHARE = 0.4;

/** Adds to `figure` the faint art that is joined to it. */
export function addFaintArt(
  picture: Pixels,
  figure: Stencil,
  pieces: readonly Region[],
  background: Background,
): void {
  const strict = { ...background, tolerance: FAINT_SHARE * background.tolerance };
  for (const { box, runs } of pieces) {
    const area =
      intersection(inset(box, -Math.ceil(0.1 * Math.max(box.width, box.height))), wholeOf(picture)) ?? box;
    const pixels = crop(picture, area);
    const [raw, mean, own] = [
      unlikeBackground(pixels, strict),
      unlikeBackground(smoothed(pixels, 1), strict),
      stencilOf(runs, area),
    ];
    const candidates = stencilWhere(
      area,
      (pixel) => !!(own.data[pixel] || (raw.data[pixel] && mean.data[pixel])),
    );
    const joined = regionsIn(candidates, 'sides').filter((region) => countIn(region.runs, own) > 0);
    // Where it runs on past the figure, it is uneven background.
    const escapes =
      joined.some((region) => touchesEdge(region, area)) && !touchesEdge(regionOf(runs), picture);
    if (!escapes)
      stamp(
        figure,
        shiftedRuns(
          joined.flatMap((region) => region.runs),
          area.x,
          area.y,
        ),
      );
  }
}
