// Holds a cut-out against its source: what was removed must look like the background, and what was kept must not.
import { range } from 'es-toolkit';
import type { Background } from '../atlas/project';
import { shareOf } from '../helpers/lists';
import { quantile } from '../helpers/numbers';
import { colourOf, isVivid } from '../pixels/colour';
import { wholeOf, type Pixels } from '../pixels/pixels';
import { smoothed } from '../pixels/planes';
import {
  distancesTo,
  inverted,
  runsOf,
  stencilOf,
  touchesEdge,
  type Region,
  type Run,
  type Stencil,
} from '../pixels/regions';
import { countIn, grown, opened, regionsIn, stencilWhere, withoutHoles } from '../pixels/stencils';
import { spanOf, TOLERANCE } from './background/recipes';
import { distanceFromKey, middleOf, unlikeBackground } from './keyer/recipe';

const REMOVED = {
  /** A key needs more tolerance than this only for grain or a dither, and then takes in paint that is merely like it. */
  grainyTolerance: { plain: 26, vivid: TOLERANCE.least.vivid },
  /** Averaged this far round, grain is gone. */
  blurPx: 2,
  samples: 997,
  /** Between a pinhole and what is thicker than the blur lie slivers, which no average can judge. */
  pinholePx: 6,
  /** Paint is this many times as far from the key as the averaged background is, and this much more. */
  perNoise: 2,
  slack: 8,
};

const KEPT = {
  /** A strong edge is this far from the key. Crumbs gather as far out from it as a block of a codec. */
  contrast: 170,
  reachPx: 16,
  /** A figure is outlined if this share of its edge has a strong one this near. */
  outlinedShare: 0.9,
  outlinePx: 2,
  /** A crumb is no further than this from the key. */
  mostLevels: 48,
  /** Pale art is thicker than twice this, and this much of it lies beyond that reach. */
  halfThicknessPx: 2,
  leastPalePx: 40,
  /** With fewer crumbs than this the picture is clean, and its faint lines are meant. */
  leastCount: 16,
};

/** Paint inside the figure that went with a grainy background, though on average it is of another colour. */
export function wronglyRemoved(picture: Pixels, figure: Stencil, background: Background): Run[] {
  const { key, tolerance } = background;
  if (
    !key ||
    background.gaps !== 'judge' ||
    tolerance <= REMOVED.grainyTolerance[isVivid(middleOf(key)) ? 'vivid' : 'plain']
  )
    return [];
  const mean = smoothed(picture, REMOVED.blurPx);
  const within = withoutHoles(grown(grown(figure, REMOVED.blurPx), -REMOVED.blurPx));
  const steps = distancesTo(within);
  const outside = range(0, steps.length, Math.ceil(steps.length / REMOVED.samples))
    .filter((pixel) => steps[pixel] > 2 * REMOVED.blurPx)
    .map((pixel) => colourOf(mean, pixel));
  if (outside.length === 0) return [];
  const meanKey = spanOf(outside);
  const most =
    REMOVED.perNoise *
      quantile(
        outside.map((colour) => distanceFromKey(meanKey, colour)),
        0.9,
      ) +
    REMOVED.slack;
  // The average spreads each edge, so only what lies well inside it counts.
  const unlike = grown(
    unlikeBackground(mean, { ...background, key: meanKey, tolerance: most }),
    -REMOVED.blurPx,
  );
  const lost = regionsIn(
    stencilWhere(figure, (pixel) => !figure.data[pixel] && !!within.data[pixel]),
    'sides',
  );
  const deep = grown(inverted(figure), -REMOVED.blurPx);
  const isPaint = ({ runs, area }: Region): boolean =>
    countIn(runs, unlike) > 0.8 * area && (area <= REMOVED.pinholePx || countIn(runs, deep) > 0);
  return lost.filter(isPaint).flatMap(({ runs }) => runs);
}

/** The pale crumbs that a codec or a faint checkerboard leaves outside a strong outline. */
export function wronglyKept(picture: Pixels, figure: Stencil, background: Background): Run[] {
  const beyond = (tolerance: number): Stencil => unlikeBackground(picture, { ...background, tolerance });
  const [plain, steps] = [beyond(KEPT.mostLevels), distancesTo(beyond(KEPT.contrast))];
  const solid = withoutHoles(plain);
  const isOutlined =
    shareOf(
      runsOf(solid).flatMap(([y, from, to]) => [from, to - 1].map((x) => steps[y * figure.width + x])),
      (step) => step <= KEPT.outlinePx,
    ) >= KEPT.outlinedShare;
  const near = stencilWhere(
    figure,
    (pixel) => steps[pixel] <= (isOutlined ? KEPT.reachPx : KEPT.reachPx / 2),
  );
  // Beside a pale edge, only what lies loose is plainly a crumb.
  const rim = grown(isOutlined ? solid : plain, 1).data;
  const crumbs = regionsIn(
    isOutlined ? stencilWhere(figure, (pixel) => !!figure.data[pixel] && !rim[pixel]) : figure,
  ).filter(({ runs, area }) => countIn(runs, plain) === 0 && countIn(runs, near) === area);
  if (crumbs.length < KEPT.leastCount) return [];
  const faint = opened(
    stencilWhere(figure, (pixel) => !!figure.data[pixel] && !plain.data[pixel]),
    KEPT.halfThicknessPx,
  );
  const isArt = ({ runs, area }: Region): boolean =>
    !isOutlined || area - countIn(runs, near) >= KEPT.leastPalePx;
  const paleArt = stencilOf(
    regionsIn(faint)
      .filter(isArt)
      .flatMap(({ runs }) => runs),
    wholeOf(figure),
  );
  const own = isOutlined ? plain.data : rim;
  const open = stencilWhere(
    figure,
    (pixel) => !figure.data[pixel] || (!!near.data[pixel] && !own[pixel] && !paleArt.data[pixel]),
  );
  // Inside an outline they are only part of the paint.
  return regionsIn(open, 'sides')
    .filter((region) => touchesEdge(region, figure))
    .flatMap(({ runs }) => runs);
}
