// How good a cut-out is, judged by nothing but the result.
import { median, sumBy } from 'es-toolkit';
import type { Background, Picture } from '../atlas/project';
import { groupBy, leastBy, shareOf } from '../helpers/lists';
import { factorOff, greatest, quantile, ramp, smallest } from '../helpers/numbers';
import { colourDistance, colourOf, isVivid } from '../pixels/colour';
import { areaOf, centreXOf } from '../pixels/geometry';
import type { Pixels, Size } from '../pixels/pixels';
import { coloursUnder, touchesEdge, type Region } from '../pixels/regions';
import type { Found, Hints, Likeness } from './figures/found';
import { paletteLikeness, paletteOf } from './figures/palette';
import { distanceFromKey, middleOf, type Key } from './keyer/recipe';

/** Each pair is a measure that scores nothing, and one that scores in full. */
const OUTCOME = {
  /** The share of the picture's border that no figure lies on. A bust on white leaves most of it. */
  clearBorder: [0.35, 0.8],
  /** How often each figure runs off the picture. A bust does once, and scenery that was taken for a figure does all round. */
  crossings: [5, 2],
  /** The share of their boxes that the figures fill, row by row. A panel of background fills all of it. */
  boxFill: [0.985, 0.95],
  /** The same, for sharp corners. A boxy robot's are rounded, and a picture that still has its background has none. */
  rectangle: [0.998, 0.992],
  /** The share of what is not background that belongs to some figure. */
  owned: [0.3, 0.75],
  /** The share of the figures that has the colour of the picture's corner, where the key has not. They are then the background. */
  likeCorner: [0.9, 0.5],
  /** A key's tolerance. One that must be this wide to clear the border also clears much of any art. */
  plainTolerance: [70, 26],
  vividTolerance: [160, 100],
  /** The figures' share of the picture. */
  presence: [0.0005, 0.004],
  /** The largest body over the usual one, and the usual over the smallest, by area. */
  oversize: [2.6, 1.5],
  undersize: [12, 3.5],
  /** The widest step between neighbours over the usual one. */
  spacing: [3.5, 1.6],
  /** A body's length over its breadth. Poses that have run together are long. */
  aspect: [8, 3],
  /** A pose's aspect over that in the other strips, and the colours that it shares with them. */
  unlikeAspect: [3.5, 1.8],
  sharedColours: [0.1, 0.35],
  /** Loose pieces for each figure. */
  litter: [100, 12],
  /** The model's own certainty. */
  certainty: [0.2, 0.55],
} as const;

/** What is left of the score when such a fault is at its worst. */
const AT_WORST = {
  tolerance: 0.4,
  boxFill: 0.7,
  count: 0.88,
  spacing: 0.8,
  undersize: 0.6,
  litter: 0.62,
  crossings: 0.68,
  siblings: 0.7,
  oversize: 0.35,
  aspect: 0.55,
};

/** A later reading must be better by this much, since the earlier ones are the likelier. */
const MARGIN = 0.02;
/** A key whose figures overlap the model's by this much is right, and its edges are the better. */
const AGREEING_OVERLAP = 0.93;
const SAME_COLOUR = 30;
/** Of each figure, to tell what share of it has a colour. */
const MOST_SAMPLES = 4000;
/** Pixel art no larger than this can be a plain square. */
const MOST_SPRITE_PX = 64;

export const CONFIDENCE = {
  /** Below this, the model is asked too. */
  enough: 0.75,
  /** Below this, the artist is. */
  doubtful: 0.5,
};

export interface Score {
  readonly background: number;
  readonly figures: number;
}

export const overall = ({ background, figures }: Score): number => background * figures;

export const bestOf = <Reading extends { readonly score: Score }>(readings: readonly Reading[]): Reading =>
  readings.reduce((best, next) => (overall(next.score) > overall(best.score) + MARGIN ? next : best));

export function doubtAbout(score: Score): Picture['doubt'] {
  if (overall(score) >= CONFIDENCE.doubtful) return undefined;
  return score.background <= score.figures ? 'background' : 'figures';
}

const graded = (measure: keyof typeof OUTCOME, value: number): number =>
  ramp(value, OUTCOME[measure][0], OUTCOME[measure][1]);
const softened = (fault: keyof typeof AT_WORST, grade: number): number =>
  AT_WORST[fault] + (1 - AT_WORST[fault]) * grade;

/** A picture that is already transparent has no background to judge. */
export function judge(
  found: Found,
  picture: Pixels,
  hints: Hints,
  { key, tolerance }: Background,
  isLearned = false,
): Score {
  if (found.lines.length === 0) return { background: 0, figures: 1 };
  const precision = key ? judgeKey(found, picture, key, tolerance) : 1;
  if (found.isOnClearGrid) return { background: 1, figures: 1 };
  const litter = softened(
    'litter',
    graded('litter', (found.leftOver.length + found.lines.flat(2).length) / found.lines.flat().length),
  );
  const figures = judgeFigures(found, picture, hints);
  return key || isLearned
    ? { background: precision * litter * judgeBackground(found, picture), figures }
    : { background: 1, figures: litter * figures };
}

/** A key's score, given how far the model found the same figures. Null unless that settles it. */
export const secondedByModel = (score: Score, overlap: number): Score | null =>
  score.background >= CONFIDENCE.doubtful && overlap >= AGREEING_OVERLAP
    ? { ...score, background: Math.max(score.background, CONFIDENCE.enough) }
    : null;

/** For figures that the model alone found. A portrait runs off its picture by right, so the border is no reason for doubt here. A rectangle is. */
export function judgeLearned(score: Score, { lines }: Found, certainty: number): Score {
  const least = (CONFIDENCE.doubtful + MARGIN) * unlikeRectangles(lines.flat().map(([body]) => body));
  return { ...score, background: Math.max(score.background, least) * graded('certainty', certainty) };
}

function judgeKey({ lines }: Found, picture: Pixels, key: Key, tolerance: number): number {
  const corner = colourOf(picture, 0);
  const colours =
    distanceFromKey(key, corner) > tolerance
      ? lines.flat().flatMap(([body]) => coloursUnder(body, picture, MOST_SAMPLES))
      : [];
  return (
    softened('tolerance', graded(isVivid(middleOf(key)) ? 'vividTolerance' : 'plainTolerance', tolerance)) *
    graded(
      'likeCorner',
      shareOf(colours, (colour) => colourDistance(colour, corner) <= SAME_COLOUR),
    )
  );
}

function judgeBackground({ lines, leftOver }: Found, picture: Size): number {
  const [pieces, bodies] = [lines.flat(2), lines.flat().map(([body]) => body)];
  const owned = sumBy(pieces, ({ area }) => area);
  const border = coveredBorder(pieces, picture);
  const crossings = border.filter((isCovered, at) => isCovered && !border.at(at - 1)).length;
  return (
    graded('clearBorder', 1 - shareOf(border, Boolean)) *
    softened('crossings', graded('crossings', crossings / bodies.length)) *
    softened('boxFill', graded('boxFill', boxFillOf(bodies))) *
    unlikeRectangles(bodies) *
    graded('owned', owned / (owned + sumBy(leftOver, ({ area }) => area))) *
    graded('presence', owned / areaOf(picture))
  );
}

const boxFillOf = (bodies: readonly Region[]): number =>
  sumBy(bodies, spannedArea) / sumBy(bodies, ({ box }) => areaOf(box));

/** From 0, where the figures are rectangles of background, to 1. */
function unlikeRectangles(bodies: readonly Region[]): number {
  const areSprites = bodies.every(({ box }) => Math.max(box.width, box.height) <= MOST_SPRITE_PX);
  return areSprites ? 1 : graded('rectangle', boxFillOf(bodies));
}

/** For each pixel of the picture's border, clockwise, whether one of the pieces lies on it. */
function coveredBorder(pieces: readonly Region[], size: Size): boolean[] {
  const { width, height } = size;
  const [top, right, bottom, left] = [width, height, width, height].map((length) =>
    new Array<boolean>(length).fill(false),
  );
  for (const [y, from, to] of pieces
    .filter((piece) => touchesEdge(piece, size))
    .flatMap(({ runs }) => runs)) {
    if (y === 0) top.fill(true, from, to);
    if (y === height - 1) bottom.fill(true, from, to);
    left[y] ||= from === 0;
    right[y] ||= to === width;
  }
  return [top, right, bottom.reverse(), left.reverse()].flat();
}

/** From the first pixel of each row to its last. */
function spannedArea({ runs }: Region): number {
  return sumBy(
    [...groupBy(runs, ([y]) => y).values()],
    (row) => greatest(row.map((run) => run[2])) - smallest(row.map((run) => run[1])),
  );
}

function judgeFigures({ lines }: Found, picture: Pixels, { expected, siblings }: Hints): number {
  const bodies = lines.flat().map(([body]) => body);
  const areas = bodies.map(({ area }) => area);
  const usual = quantile(areas, 0.45);
  const spacings = lines.map((line) => {
    const steps = line.slice(1).map(([body], at) => centreXOf(body.box) - centreXOf(line[at][0].box));
    return steps.length > 1 ? greatest(steps) / Math.max(1, median(steps)) : 1;
  });
  const aspects = bodies.map(({ box }) => box.width / box.height);
  return (
    softened('count', Number(expected === undefined || expected === bodies.length)) *
    softened('oversize', graded('oversize', greatest(areas) / usual)) *
    softened('undersize', graded('undersize', usual / smallest(areas))) *
    softened('spacing', graded('spacing', greatest(spacings))) *
    softened('aspect', graded('aspect', greatest(aspects.map(factorOff)))) *
    softened('siblings', siblings ? agreement(likenessOf(bodies, picture), siblings) : 1)
  );
}

export function likenessOf(bodies: readonly Region[], picture: Pixels): Likeness {
  const widest = leastBy(bodies, ({ box }) => -box.width / box.height);
  return { aspect: widest.box.width / widest.box.height, palette: paletteOf(widest, picture) };
}

/** From 0 to 1: how like the poses of the other strips these are. */
export function agreement(own: Likeness, siblings: Likeness): number {
  return (
    graded('unlikeAspect', own.aspect / siblings.aspect) *
    graded('sharedColours', paletteLikeness(own.palette, siblings.palette))
  );
}

/** The middle one of the strips that were cut with confidence, if there are enough to say. */
export function usualLikeness(
  strips: readonly { likeness: Likeness; confidence: number }[],
): Likeness | undefined {
  const sure = strips
    .filter(({ confidence }) => confidence >= CONFIDENCE.enough)
    .map(({ likeness }) => likeness);
  return sure.length >= 3 ? sure.sort((a, b) => a.aspect - b.aspect)[sure.length >> 1] : undefined;
}
