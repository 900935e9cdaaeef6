// JPEG and video scatter faint specks round every strong edge. On white they would come out as white dust.
import type { Background } from '../../atlas/project';
import type { Pixels } from '../../pixels/pixels';
import { stamp, touchesEdge, type Stencil } from '../../pixels/regions';
import { countIn, grown, opened, regionsIn, stencilWhere } from '../../pixels/stencils';
import { unlikeBackground } from '../keyer/recipe';

const RINGING = {
  /** An edge rings if its art is this far from the key, and does so as far out as a block of the codec. */
  contrast: 200,
  reachPx: 8,
  /** A speck is no further than this from the key, and pale art is thicker than twice this. */
  mostLevels: 48,
  halfThicknessPx: 2,
  /** With fewer loose specks than this the picture is clean, and its faint lines are meant. */
  leastSpecks: 16,
};

/** Takes the specks out of `figure`. */
export function clearRinging(picture: Pixels, figure: Stencil, background: Background): void {
  const beyond = (tolerance: number): Stencil => unlikeBackground(picture, { ...background, tolerance });
  const [plain, near] = [beyond(RINGING.mostLevels), grown(beyond(RINGING.contrast), RINGING.reachPx)];
  const specks = regionsIn(figure).filter(
    ({ runs, area }) => countIn(runs, plain) === 0 && countIn(runs, near) === area,
  );
  if (specks.length < RINGING.leastSpecks) return;
  const faint = stencilWhere(figure, (pixel) => !!figure.data[pixel] && !plain.data[pixel]);
  const paleArt = opened(faint, RINGING.halfThicknessPx).data;
  const rim = grown(plain, 1).data;
  const open = stencilWhere(
    figure,
    (pixel) => !figure.data[pixel] || (!!near.data[pixel] && !rim[pixel] && !paleArt[pixel]),
  );
  // Inside an outline they are only part of the paint.
  for (const { runs } of regionsIn(open, 'sides').filter((region) => touchesEdge(region, figure)))
    stamp(figure, runs, 0);
}
