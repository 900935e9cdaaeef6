// The backgrounds that a picture could plausibly have. Which one it does have is judged by the outcome.
import { median, range, uniq, uniqBy } from 'es-toolkit';
import { keyOf, type Background } from '../../atlas/project';
import { present, shareOf } from '../../helpers/lists';
import { dot, leastSquares, quantile } from '../../helpers/numbers';
import { colourDistance, commonestColour, isVivid } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { ALREADY_CLEAR, type Key } from '../keyer/recipe';
import { findCheckerboard } from './checkerboard';
import { Lattice } from './lattice';
import { recipeFor } from './recipes';

const PLAUSIBLE = {
  /** A picture is already transparent if this share of it is clear, or this share of its border. */
  clearShare: 0.04,
  clearBorder: 0.1,
  /** Change from pixel to pixel. Over the first, as in a GIF's dither, no edge would stop a flood. Over the second it is a texture. */
  floodedGrain: 24,
  plainGrain: 45,
  /** A dither has no more colours than this. */
  ditherColours: 16,
  /** A key reaches this share of the border, or this share of the corners. */
  borderShare: 0.6,
  cornerShare: 0.75,
  /** Panels fill this share of the picture, and this share of the outline round them. */
  panelShare: 0.25,
  panelOutline: 0.4,
  /** A sample that lies this many usual errors, and this much more, off the smooth surface through the rest is pale art. */
  outlierErrors: 2.5,
  outlierSlack: 2,
};

interface Proposal {
  readonly kind: 'transparent' | 'checkerboard' | 'flat' | 'gradient' | 'panels';
  readonly background: Background;
}

/** Likeliest first. None where there is nothing plain behind the art, as in a photograph. */
export function proposeBackgrounds(picture: Pixels): Proposal[] {
  const lattice = new Lattice(picture);
  const { points, colours } = lattice;
  const border = lattice.outlineAround(points);
  const isClear = (point: number): boolean => lattice.alphaAt(point) < 128;
  if (shareOf(points, isClear) > PLAUSIBLE.clearShare || shareOf(border, isClear) > PLAUSIBLE.clearBorder)
    return [{ kind: 'transparent', background: ALREADY_CLEAR }];
  const proposal = (kind: Proposal['kind'], some: readonly number[], tones?: Key): Proposal | false =>
    some.length > 0 && {
      kind,
      background: recipeFor(
        picture,
        some.map((point) => colours[point]),
        tones,
      ),
    };
  const checker = findCheckerboard(picture, lattice);
  const grain = quantile(
    border.map((point) => lattice.grainAt(point)),
    0.7,
  );
  const open = openPoints(lattice, border, grain);
  const outer = isPlainBorder(lattice, border, open, grain) ? [...open] : [];
  const isVividKey = outer.length > 0 && isVivid(colours[outer[0]]);
  const proposals = present([
    checker && proposal('checkerboard', checker.points, checker.tones),
    !isVividKey && grain <= PLAUSIBLE.floodedGrain && proposal('flat', onSmoothSurface(lattice, outer)),
    proposal('gradient', outer),
    grain < PLAUSIBLE.plainGrain && proposal('panels', panelPoints(lattice, open, grain)),
  ]);
  return uniqBy(proposals, ({ background }) => keyOf(background));
}

/** Those of `among` that have their commonest colour. */
function commonestAmong({ colours }: Lattice, among: readonly number[], grain: number): number[] {
  const radius = 12 + 1.5 * grain;
  const { colour } = commonestColour(
    among.map((point) => colours[point]),
    radius,
  );
  return among.filter((point) => colourDistance(colours[point], colour) <= radius);
}

function openPoints(lattice: Lattice, border: readonly number[], grain: number): Set<number> {
  const [{ colours, points }, seeds] = [lattice, commonestAmong(lattice, border, grain)];
  return grain > PLAUSIBLE.floodedGrain
    ? new Set(
        points.filter((point) => seeds.some((seed) => colourDistance(colours[seed], colours[point]) <= 12)),
      )
    : lattice.flood(seeds, 9 + 2.5 * grain);
}

function isPlainBorder(
  { colours, points, columns }: Lattice,
  border: readonly number[],
  open: Set<number>,
  grain: number,
): boolean {
  const isOpen = (point: number): boolean => open.has(point);
  const corners = [0, columns - 1, points.length - columns, points.length - 1];
  const isDither = uniq(border.map((point) => String(colours[point]))).length <= PLAUSIBLE.ditherColours;
  return (
    (grain < PLAUSIBLE.plainGrain || isDither) &&
    (shareOf(border, isOpen) >= PLAUSIBLE.borderShare || shareOf(corners, isOpen) >= PLAUSIBLE.cornerShare)
  );
}

/** On a contact sheet or a screenshot the border is a frame, and the background is what fills the panels. */
function panelPoints(lattice: Lattice, open: Set<number>, grain: number): number[] {
  const inside = lattice.points.filter((point) => !open.has(point));
  const filling = new Set(inside.length > 0 ? commonestAmong(lattice, inside, grain) : []);
  const fillsPanels =
    filling.size > PLAUSIBLE.panelShare * lattice.points.length &&
    // Or there would be nothing on them.
    filling.size < 0.97 * inside.length &&
    shareOf(lattice.outlineAround([...filling]), (point) => filling.has(point)) >= PLAUSIBLE.panelOutline;
  return fillsPanels ? [...filling] : [];
}

/** A flood creeps into pale art and soft shadows. Lighting varies smoothly across a picture, and they do not. */
function onSmoothSurface({ colours, columns, rows }: Lattice, points: readonly number[]): number[] {
  const termsAt = (point: number): number[] => {
    const [x, y] = [(point % columns) / columns - 0.5, Math.floor(point / columns) / rows - 0.5];
    return [1, x, y, x * x, x * y, y * y];
  };
  const terms = new Map(points.map((point) => [point, termsAt(point)]));
  // The outermost are the surest, so they are fitted first.
  const isOuter = (point: number): boolean =>
    terms
      .get(point)
      ?.slice(1, 3)
      .some((offset) => Math.abs(offset) > 0.45) ?? false;
  let inliers = points.filter(isOuter);
  for (let pass = 0; pass < 3 && inliers.length > 0; pass++) {
    const fits = range(3).map((channel) =>
      leastSquares(
        inliers.map((point) => terms.get(point) ?? []),
        inliers.map((point) => colours[point][channel]),
      ),
    );
    const errorAt = (point: number): number =>
      Math.hypot(...fits.map((fit, channel) => dot(fit, terms.get(point) ?? []) - colours[point][channel]));
    const most = PLAUSIBLE.outlierErrors * median(inliers.map(errorAt)) + PLAUSIBLE.outlierSlack;
    inliers = points.filter((point) => errorAt(point) <= most);
  }
  return inliers;
}
