// Tries the plausible readings of a picture, and keeps the one whose outcome is best.
import { sumBy } from 'es-toolkit';
import type { Background } from '../atlas/project';
import { present, shareOf } from '../helpers/lists';
import { isVivid } from '../pixels/colour';
import { areaOf } from '../pixels/geometry';
import { wholeOf, type Pixels, type Size } from '../pixels/pixels';
import { regionOf, stamp, stencilOf, type Run } from '../pixels/regions';
import { resampleNearest } from '../pixels/resample';
import { countIn, cropBytes, regionsIn } from '../pixels/stencils';
import { proposeBackgrounds } from './background/proposeBackgrounds';
import { boxAround } from './figures/cutFigure';
import { debrisIn } from './figures/debris';
import { partAtEffects } from './figures/effects';
import { findFigures } from './figures/findFigures';
import type { Found, Hints, Pieces } from './figures/found';
import { clearGridOf, figuresInTiles, gridOf } from './figures/tiles';
import { partTouching } from './figures/touching';
import { bestOf, CONFIDENCE, judge, judgeLearned, overall, secondedByModel, type Score } from './judge';
import { ALREADY_CLEAR, middleOf, unlikeBackground } from './keyer/recipe';
import { learnMatte } from './matte/learnMatte';
import type { Predict } from './matte/model';
import { hasFaintOutline } from './matte/paleArt';
import { separate, type Backdrop, type Separation } from './separate';

const CHOOSING = {
  /** Backgrounds are compared on a copy of about this many pixels. */
  trialPixels: 250_000,
  /** A cut this good is not worth trying others for. */
  beyondDoubt: 0.985,
  /** A figure may have lines or litter stuck to it if it has more pieces than this, or this share of its runs are this short. */
  raggedPieces: 12,
  raggedShare: 0.25,
  shortRunPx: 4,
};

export interface Outcome {
  readonly separation: Separation;
  readonly found: Found;
  readonly score: Score;
}

/** The best cut of a picture with this backdrop. */
export function bestCut(picture: Pixels, backdrop: Backdrop, hints: Hints): Outcome {
  const separation = separate(picture, backdrop);
  const { figure, background, learned } = separation;
  const scored = (found: Found): Outcome => ({
    separation,
    found,
    score: judge(found, picture, hints, background, !!learned),
  });
  const pieces = regionsIn(figure);
  const atGaps = scored(findFigures(picture, pieces, background, hints, partTouching));
  const isMany = atGaps.found.lines.flat().length > 2;
  if (
    hints.isOneFigure ||
    pieces.length === 0 ||
    (isMany && overall(atGaps.score) >= CHOOSING.beyondDoubt && !atGaps.found.lines.flat().some(isRagged))
  )
    return atGaps;
  // Only a finished game sprite comes on a clear grid. A generator's poses fit one by chance.
  const clearGrid = !background.key && !learned && clearGridOf(figure);
  const onGrid = clearGrid && scored({ ...figuresInTiles(figure, clearGrid), isOnClearGrid: true });
  if (onGrid && (!isMany || bestOf([atGaps, onGrid]) === onGrid)) return onGrid;
  const [debris, grid] = [debrisIn(picture, figure), hints.isInSequence ? null : gridOf(figure)];
  const withoutDebris = (runs: readonly Run[]): Outcome => {
    const clean = cropBytes(figure, wholeOf(figure));
    stamp(clean, runs, 0);
    const found = findFigures(picture, regionsIn(clean), background, hints, partTouching);
    return scored({ ...found, ruled: [...found.ruled, regionOf(runs)] });
  };
  const inTiles = grid && scored(figuresInTiles(figure, grid));
  // One blob has no poses to compare, so nothing about it looks wrong. Its repeating does.
  const isBlob = !!inTiles && !isMany && inTiles.found.lines.flat().length > 2;
  return bestOf(
    present([
      debris && withoutDebris(debris),
      isBlob && inTiles,
      atGaps,
      scored(findFigures(picture, pieces, background, hints, partAtEffects)),
      inTiles,
    ]),
  );
}

const isRagged = (pieces: Pieces): boolean =>
  pieces.length > CHOOSING.raggedPieces ||
  shareOf(
    pieces.flatMap(({ runs }) => runs),
    ([, from, to]) => to - from <= CHOOSING.shortRunPx,
  ) > CHOOSING.raggedShare;

/** A rough cut of a small copy, with the longer side of each figure in the picture's own pixels. */
interface Trial {
  readonly background: Background;
  readonly score: Score;
  readonly sides: readonly number[];
}

export function bestTrial(picture: Pixels, backgrounds: readonly Background[], hints: Hints): Trial {
  const scale = Math.min(1, Math.sqrt(CHOOSING.trialPixels / areaOf(picture)));
  // Without smoothing, which would blend a checkerboard away and invent colours at every edge.
  const small = resampleNearest(picture, {
    width: Math.ceil(picture.width * scale - 0.5),
    height: Math.ceil(picture.height * scale - 0.5),
    scale,
    x: 0,
    y: 0,
  });
  return bestOf(
    backgrounds.map((background) => {
      const found = findFigures(
        small,
        regionsIn(unlikeBackground(small, background)),
        background,
        hints,
        partTouching,
      );
      const sides = found.lines.flat().map(([{ box }]) => Math.max(box.width, box.height) / scale);
      return { background, score: judge(found, small, hints, background), sides };
    }),
  );
}

/** The background whose removal gives the best result. Null if none is plausible. */
export function bestBackground(picture: Pixels, hints: Hints = {}): Background | null {
  const backgrounds = proposeBackgrounds(picture).map(({ background }) => background);
  return backgrounds.length > 1
    ? bestTrial(picture, backgrounds, hints).background
    : (backgrounds.at(0) ?? null);
}

/** Whether the key's result is poor enough, or its art pale enough, to ask the model. */
export function wantsModel(picture: Pixels, keyed: Outcome | null): boolean {
  if (!keyed) return true;
  const { separation, found, score } = keyed;
  const { key, edges } = separation.background;
  if (!key || edges === 'hard' || isVivid(middleOf(key)))
    return !!key && score.background < CONFIDENCE.doubtful && found.lines.length > 0;
  return (
    score.background < CONFIDENCE.enough ||
    hasFaintOutline(
      picture,
      found.lines.flat().map(([body]) => body),
      separation.background,
    )
  );
}

/** The better of the key's result and the model's. Where the key is good, the model only gives back pale art. */
export async function withModel(
  picture: Pixels,
  keyed: Outcome | null,
  hints: Hints,
  predict: Predict,
): Promise<Outcome | null> {
  if (keyed && keyed.score.background >= CONFIDENCE.enough) {
    const learned = await learnMatte(picture, predict, keyed.found.lines.flat().map(boxAround));
    return learned
      ? bestOf([bestCut(picture, { ...keyed.separation, learned: learned.matte }, hints), keyed])
      : keyed;
  }
  const learned = await learnMatte(picture, predict);
  if (!learned) return keyed;
  const outcome = bestCut(picture, { background: ALREADY_CLEAR, learned: learned.matte }, hints);
  if (keyed) {
    const seconded = secondedByModel(keyed.score, overlapOf(keyed.found, outcome.found, picture));
    if (seconded) return { ...keyed, score: seconded };
  }
  return bestOf(
    present([keyed, { ...outcome, score: judgeLearned(outcome.score, outcome.found, learned.certainty) }]),
  );
}

/** Intersection over union. */
function overlapOf(a: Found, b: Found, picture: Size): number {
  const [ours, theirs] = [a, b].map(({ lines }) => lines.flat(2));
  const shared = countIn(
    ours.flatMap(({ runs }) => runs),
    stencilOf(
      theirs.flatMap(({ runs }) => runs),
      wholeOf(picture),
    ),
  );
  return shared / (sumBy([...ours, ...theirs], ({ area }) => area) - shared);
}
