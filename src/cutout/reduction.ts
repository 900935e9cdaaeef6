// A cell is 208 px tall, so an edge that is refined at several thousand is time and memory for nothing.
import { median } from 'es-toolkit';
import { CELL } from '../atlas/grid';
import type { Picture } from '../atlas/project';
import type { Pixels, Size } from '../pixels/pixels';
import { proposeBackgrounds } from './background/proposeBackgrounds';
import { bestTrial } from './choose';
import type { Hints } from './figures/found';
import { CONFIDENCE } from './judge';

/** A figure is halved until it is no longer than this. */
const MOST_FIGURE_PX = 1400;
/** Where no key tells the figure's size, it may be one of many, so only a larger picture is reduced. */
const MOST_UNKNOWN_PX = 2048;
const REDUCED_UNKNOWN_PX = 1280;
/** A picture that is no broader than this is a strip, and not worth a trial. */
const MOST_STRIP_PX = 1024;

/** Clawd's themes use twice a cell's height. A figure that has come out under that is reduced less, with room to spare. */
const KEPT_FIGURE_PX = { least: 2 * CELL.height, roomy: 3 * CELL.height };

export const reducedBy = (picture?: Pick<Picture, 'width' | 'fullSize'>): number =>
  picture?.fullSize ? picture.fullSize.width / picture.width : 1;

/** By how much to reduce a picture before its background is removed, or 1. Frames of a sequence never are. */
export function reductionOf(picture: Pixels, hints: Hints): number {
  const side = Math.max(picture.width, picture.height);
  if (
    hints.isInSequence ||
    side <= MOST_FIGURE_PX ||
    Math.min(picture.width, picture.height) <= MOST_STRIP_PX
  )
    return 1;
  const backgrounds = proposeBackgrounds(picture).map(({ background }) => background);
  // Transparent art and pixel art have no edge to refine.
  if (backgrounds.some(({ key, edges }) => !key || edges === 'hard')) return 1;
  const trial = backgrounds.length > 0 ? bestTrial(picture, backgrounds, hints) : undefined;
  if (trial && trial.score.background >= CONFIDENCE.enough)
    return trial.sides.length === 1
      ? 2 ** Math.max(0, Math.ceil(Math.log2(trial.sides[0] / MOST_FIGURE_PX)))
      : 1;
  return side > MOST_UNKNOWN_PX && side < 2 * Math.min(picture.width, picture.height)
    ? side / REDUCED_UNKNOWN_PX
    : 1;
}

/** Given the figures that a copy reduced `by` so much has turned out to hold, a lesser reduction if they need one. */
export function lesserReduction(by: number, figures: readonly Size[]): number | undefined {
  const side = median(figures.map(({ width, height }) => Math.max(width, height)));
  return by > 1 && side < KEPT_FIGURE_PX.least ? Math.max(1, (by * side) / KEPT_FIGURE_PX.roomy) : undefined;
}
