import { areaOf } from '../../pixels/geometry';
import { wholeOf } from '../../pixels/pixels';
import {
  connectedRegions,
  createStencil,
  distancesTo,
  grownRuns,
  regionOf,
  runsOf,
  stamp,
  stencilOf,
  touchesEdge,
  type Region,
  type Stencil,
} from '../../pixels/regions';

const LEAKS = {
  /** A break in an outline is no wider than twice this. */
  halfBreakPx: 1,
  /** Of the picture. Less than this behind a narrow opening is a crevice of the background. */
  leastShare: 0.004,
};

/**
 * White art on white is kept only by its outline, and one faint spot lets the background in. This finds what
 * `open` reaches only through such a break, takes it out of `open`, and returns it as enclosed areas.
 */
export function sealLeaks(figure: Stencil, open: Stencil): Region[] {
  const roomy = createStencil(open);
  const steps = distancesTo(figure);
  for (let pixel = 0; pixel < steps.length; pixel++)
    if (open.data[pixel] && steps[pixel] > LEAKS.halfBreakPx) roomy.data[pixel] = 1;
  const rooms = connectedRegions(runsOf(roomy), 'sides').filter(
    (room) => !touchesEdge(room, open) && room.area >= LEAKS.leastShare * areaOf(open),
  );
  return rooms.map(({ runs }) => {
    const leak = stencilOf(grownRuns(runs, LEAKS.halfBreakPx), wholeOf(open));
    for (let pixel = 0; pixel < steps.length; pixel++) leak.data[pixel] &= open.data[pixel];
    const region = regionOf(runsOf(leak));
    stamp(open, region.runs, 0);
    return region;
  });
}
