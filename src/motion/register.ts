// Where a whole frame, or its feet, lie in another frame of the same pet.
import { pick, range, uniqWith } from 'es-toolkit';
import { spriteOf, type RenderedCell } from '../atlas/renderedCell';
import { footingOf, shapeOfCell, sizeOf, type Shape } from '../cutout/shape';
import { leastBy, present } from '../helpers/lists';
import { perObject, perPair } from '../helpers/perObject';
import { bottomOf, centreYOf, distanceBetween } from '../pixels/geometry';
import type { Point } from '../pixels/pixels';
import { shiftBy } from '../pixels/similarity';
import { plus } from '../pixels/vectors';
import {
  bestGuesses,
  climbed,
  levelsOf,
  matcherOf,
  pointsOf,
  SLIDES,
  type Levels,
  type Nudge,
  type Points,
} from './matcher';
import { headOfCell } from './tracking/head';

/** The model has moved by (dx, dy), and is `scale` times as large. */
interface Registration {
  readonly scale: number;
  /** The height's scale is `scale` times this. */
  readonly stretch?: number;
  readonly dx: number;
  readonly dy: number;
  /** How much of the model was found, from 0 to 1. */
  readonly match: number;
}

const TUNING = {
  mostDifference: 130,
  /** Between neighbouring pixels, for a point to be worth looking for. */
  leastContrast: 36,
  mostPoints: { coarse: 140, fine: 420 },
  /** How far the coarse search goes from where the outline suggests. */
  reachPx: { x: 24, y: 16 },
  nearPx: { x: 12, y: 8 },
  /** Of the head's radius. */
  headReach: 1.15,
  /** Short of a good match, these sizes are tried too. */
  goodMatch: 0.4,
  otherScales: [0.87, 1.15],
  /** Of the body's height. */
  feet: 0.2,
  /** Feet that are found this near to where the outline has them are not sought there again. */
  sameFeetPx: 6,
};

const shapeOf = (cell: RenderedCell): Shape => shapeOfCell(cell) as Shape;

const levelsOfCell = perObject((cell: RenderedCell) => levelsOf(spriteOf(cell), shapeOf(cell).box));

interface Part {
  readonly middle: Point;
  readonly coarse: Points;
  readonly fine: Points;
}

/** The edges in the lowest `share` of the body. */
function partOf(cell: RenderedCell, share: number): Part {
  const { body, centreX } = shapeOf(cell);
  const middle = { x: centreX, y: bottomOf(body) - (share * body.height) / 2 };
  const fromY = share < 1 ? bottomOf(body) - share * body.height : -Infinity;
  const points = (level: keyof Levels): Points =>
    pointsOf(levelsOfCell(cell)[level], middle, TUNING.mostPoints[level], (_, y, contrast) =>
      Number(y >= fromY && contrast >= 2 * TUNING.leastContrast),
    );
  return { middle, coarse: points('coarse'), fine: points('fine') };
}

const wholeOf = perObject((cell: RenderedCell) => partOf(cell, 1));
const feetOf = perObject((cell: RenderedCell) => partOf(cell, TUNING.feet));

const RESIZES: readonly Nudge[] = [
  ...SLIDES,
  (guess, step) => ({ ...guess, scale: guess.scale * (1 + step / 60) }),
];

function search(
  part: Part,
  cell: RenderedCell,
  start: Omit<Registration, 'match'>,
  reach: Point,
  moves: readonly Nudge[],
): Registration {
  const { coarse, fine } = levelsOfCell(cell);
  const roughly = matcherOf(part.coarse, coarse, TUNING.mostDifference);
  const offsets = (most: number): number[] =>
    range(-most, most + 1, coarse.step).sort((a, b) => Math.abs(a) - Math.abs(b));
  const guesses = offsets(reach.x).flatMap((x) =>
    offsets(reach.y).map((y) => ({
      ...shiftBy(plus(part.middle, { x: start.dx + x, y: start.dy + y })),
      ...pick(start, ['scale', 'stretch']),
    })),
  );
  const near = climbed(bestGuesses(guesses, roughly)[0], roughly, [2], moves);
  const { x, y, scale, stretch, match } = climbed(
    near,
    matcherOf(part.fine, fine, TUNING.mostDifference),
    [1, 0.5],
    moves,
  );
  return { dx: x - part.middle.x, dy: y - part.middle.y, scale, stretch, match };
}

/** Where, and how large, `model` is in `cell`. Both must have something visible. */
export const register = perPair((model: RenderedCell, cell: RenderedCell): Registration => {
  const [part, from, to] = [wholeOf(model), shapeOf(model), shapeOf(cell)];
  const byArea = sizeOf(to) / sizeOf(from);
  const place = { dx: to.centreX - from.centreX, dy: centreYOf(to.body) - part.middle.y };
  // The pose may have changed the area, or the size, or both.
  const scales = [1, byArea, ...TUNING.otherScales];
  let best = { ...place, scale: 1, match: -1 };
  for (const [at, scale] of scales.entries()) {
    const isTried = scales.slice(0, at).some((tried) => Math.abs(tried - scale) < 0.04);
    if (isTried || best.match >= (at === 1 ? 1 : TUNING.goodMatch)) continue;
    const found = search(part, cell, { ...place, scale }, TUNING.reachPx, RESIZES);
    if (found.match > best.match) best = found;
  }
  return best;
});

/** The same for the feet alone, which stay where they are while the body leans. */
export const registerFeet = perPair((model: RenderedCell, cell: RenderedCell): Registration => {
  const [part, { scale, dx }] = [feetOf(model), register(model, cell)];
  const [from, to] = [shapeOf(model), shapeOf(cell)];
  const step = { dx: footingOf(to) - footingOf(from), dy: bottomOf(to.body) - bottomOf(from.body) };
  const foundNear = (start: Omit<Registration, 'match'>): Registration =>
    search(part, cell, start, { x: TUNING.reachPx.x, y: 0 }, SLIDES);
  const underHead = foundNear({
    scale,
    dx,
    dy: step.dy - (scale - 1) * (bottomOf(from.body) - part.middle.y),
  });
  // After a far lean the head is no guide to them.
  return Math.abs(underHead.dx - step.dx) < TUNING.sameFeetPx
    ? underHead
    : leastBy([underHead, foundNear({ scale: 1, ...step })], ({ match }) => -match);
});

const headPartOf = perObject((cell: RenderedCell): Part | null => {
  const head = headOfCell(cell);
  const points = (level: keyof Levels): Points =>
    pointsOf(levelsOfCell(cell)[level], head as Point, TUNING.mostPoints[level], (x, y, contrast) =>
      Number(
        distanceBetween({ x, y }, head as Point) <= TUNING.headReach * (head?.radius ?? 0) &&
          contrast >= 2 * TUNING.leastContrast,
      ),
    );
  return head && { middle: head, coarse: points('coarse'), fine: points('fine') };
});

const RESHAPES: readonly Nudge[] = [
  ...RESIZES,
  (guess, step) => ({ ...guess, stretch: (guess.stretch ?? 1) * (1 + step / 50) }),
  (guess, step) => ({
    ...guess,
    scale: guess.scale * (1 + step / 50),
    stretch: (guess.stretch ?? 1) / (1 + step / 50),
  }),
];

/** Like `register`, with width and height free of each other. The head keeps its shape in most poses, so it is tried too. */
export const registerShape = perPair((model: RenderedCell, cell: RenderedCell): Registration[] => {
  const [from, to] = [shapeOf(model), shapeOf(cell)];
  const [wider, taller] = [to.body.width / from.body.width, to.body.height / from.body.height];
  const byArea = to.bodyArea / from.bodyArea / taller;
  const starts = uniqWith([wider, byArea, 1, taller], (a, b) => Math.abs(a - b) < 0.06);
  const found = present([wholeOf(model), headPartOf(model)]).map((part) =>
    starts.map((scale) => {
      const dx = to.centreX + (part.middle.x - from.centreX) * scale - part.middle.x;
      const dy = to.body.y + (part.middle.y - from.body.y) * taller - part.middle.y;
      return search(part, cell, { dx, dy, scale, stretch: taller / scale }, TUNING.nearPx, RESHAPES);
    }),
  );
  return found.map((each) => leastBy(each, ({ match }) => -match));
});
