// Grey art is within a checkerboard's key, but does not follow its squares.
import { clamp, sum } from 'es-toolkit';
import { colourDistance } from '../../pixels/colour';
import type { Pixels, Size } from '../../pixels/pixels';
import { createPlane } from '../../pixels/planes';
import {
  createStencil,
  distancesTo,
  forEachPixel,
  runsOf,
  stamp,
  type Region,
  type Stencil,
} from '../../pixels/regions';
import { grown, regionsIn } from '../../pixels/stencils';
import { contest, OPEN, WALL } from '../contest';
import { ALREADY_CLEAR, unlikeBackground, type Key } from '../keyer/recipe';

const PATTERN = {
  /** It is trusted if this share of the key-coloured pixels follow it. A generator's squares may wander too much. */
  leastFit: 0.8,
  /** Smaller squares are a dither, with no inside to compare. */
  leastSquarePx: 6,
  /** A pixel this far from a square's side is clear of its blur. */
  marginPx: 1,
  /** Beside art that is this far from the key, resampling puts any pixel out of step. */
  ringingContrast: 140,
  /** Less art than this, out of step with the squares, is noise. */
  leastPatchPx: 12,
};

const [FIGURE, BACKGROUND] = [1, 2];

/** Marks in `figure` the key-coloured art that the squares do not explain, and returns where they plainly show. */
export function separateFromSquares(
  picture: Pixels,
  figure: Stencil,
  key: Key,
  tolerance: number,
): Stencil | null {
  const { width, height, data } = picture;
  const [from, to] = key.map(sum);
  // From -1 at one tone to 1 at the other.
  const tone = createPlane(picture, (pixel) =>
    figure.data[pixel]
      ? 0
      : (2 * (data[pixel * 4] + data[pixel * 4 + 1] + data[pixel * 4 + 2] - from)) / (to - from) - 1,
  ).data;
  const squares = squaresOf(tone, picture);
  if (!squares) return null;
  const { across, down } = squares;
  const margin = PATTERN.marginPx + 1;
  const slack = Math.min(0.8, (2 * tolerance) / colourDistance(...key) / 1.5);
  const isInside = (signs: Int8Array, at: number): boolean =>
    signs[at] !== 0 &&
    signs[at - PATTERN.marginPx] === signs[at] &&
    signs[at + PATTERN.marginPx] === signs[at];
  const [insideX, insideY] = [across, down].map((signs) => signs.map((_, at) => Number(isInside(signs, at))));
  const fits = (x: number, y: number): boolean =>
    !figure.data[y * width + x] && Math.abs(tone[y * width + x] - across[x] * down[y]) <= slack;
  const ringing = grown(
    unlikeBackground(picture, { ...ALREADY_CLEAR, key, tolerance: PATTERN.ringingContrast }),
    1,
  ).data;

  const [misfits, shown] = [createStencil(picture), createStencil(picture)];
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin; x < width - margin; x++) {
      if (!insideX[x] || !insideY[y] || figure.data[y * width + x]) continue;
      const seesSide =
        fits(x, y) &&
        [-1, 1].some(
          (way) =>
            (across[x + way * (margin + 1)] === -across[x] && fits(x + way * (margin + 1), y)) ||
            (down[y + way * (margin + 1)] === -down[y] && fits(x, y + way * (margin + 1))),
        );
      if (seesSide) shown.data[y * width + x] = 1;
      else if (!fits(x, y) && !ringing[y * width + x]) misfits.data[y * width + x] = 1;
    }
  }
  const labels = figure.data.map((isFigure) => (isFigure ? WALL : OPEN));

  const nearFigure = distancesTo(figure);
  const isArt = (patch: Region): boolean => {
    let touches = false;
    forEachPixel(patch.runs, width, (pixel) => (touches ||= nearFigure[pixel] <= margin));
    return touches || patch.area >= PATTERN.leastPatchPx;
  };
  stamp(
    { width, height, data: labels },
    regionsIn(misfits)
      .filter(isArt)
      .flatMap(({ runs }) => runs),
    FIGURE,
  );
  stamp({ width, height, data: labels }, runsOf(shown), BACKGROUND);
  contest(picture, labels);
  for (let pixel = 0; pixel < labels.length; pixel++) if (labels[pixel] === FIGURE) figure.data[pixel] = 1;
  return shown;
}

/** A square's tone is the product of a sign for its column and a sign for its row, however uneven their sizes. */
function squaresOf(
  tone: Float32Array,
  { width, height }: Size,
): { across: Int8Array; down: Int8Array } | null {
  const signsAlong = (length: number, step: number, others: Int8Array, otherStep: number): Int8Array =>
    new Int8Array(length).map((_, at) => {
      let votes = 0;
      for (let other = 0; other < others.length; other++)
        votes += others[other] * clamp(tone[at * step + other * otherStep], -1, 1);
      return Math.sign(votes);
    });
  let across: Int8Array = Int8Array.from(tone.subarray(2 * width, 3 * width), Math.sign);
  let down = signsAlong(height, width, across, 1);
  for (let pass = 0; pass < 2; pass++) {
    across = signsAlong(width, 1, down, width);
    down = signsAlong(height, width, across, 1);
  }
  let [following, counted] = [0, 0];
  for (let y = 0; y < height; y += 3) {
    for (let x = 0; x < width; x += 3) {
      counted += Number(tone[y * width + x] !== 0);
      following += Number(tone[y * width + x] * across[x] * down[y] > 0.4);
    }
  }
  const squarePx = (signs: Int8Array): number =>
    signs.length / signs.filter((sign, at) => sign !== signs[at - 1]).length;
  const hasSquares = [across, down].every(
    (signs) => squarePx(signs) >= PATTERN.leastSquarePx && squarePx(signs) < signs.length / 3,
  );
  return hasSquares && following >= PATTERN.leastFit * counted ? { across, down } : null;
}
