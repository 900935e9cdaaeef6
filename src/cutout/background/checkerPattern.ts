// Grey art is within a checkerboard's key, but does not follow its squares.
import { sum } from 'es-toolkit';
import { colourDistance } from '../../pixels/colour';
import { areaOf } from '../../pixels/geometry';
import { withKernels } from '../../pixels/kernels';
import type { Pixels } from '../../pixels/pixels';
import {
  distancesTo,
  forEachPixel,
  runsOf,
  stamp,
  stencilWithin,
  takeStencil,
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
  const [{ width, height }, margin] = [picture, PATTERN.marginPx + 1];
  const marks = marksOfSquares(
    picture,
    figure,
    key,
    Math.min(0.8, (2 * tolerance) / colourDistance(...key) / 1.5),
  );
  if (!marks) return null;
  const [shown, misfits] = marks;
  stamp(
    misfits,
    runsOf(
      grown(unlikeBackground(picture, { ...ALREADY_CLEAR, key, tolerance: PATTERN.ringingContrast }), 1),
    ),
    0,
  );
  const labels = new Uint8Array(width * height).fill(OPEN);
  stamp({ width, height, data: labels }, runsOf(figure), WALL);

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
  stamp(figure, runsOf(stencilWithin({ width, height, data: labels }, FIGURE, FIGURE)));
  return shown;
}

/**
 * A square's tone is the product of a sign for its column and a sign for its row, however uneven their sizes.
 * It gives the pixels that show two squares, and those that fit none. Null if there are no squares.
 */
function marksOfSquares(picture: Pixels, figure: Stencil, key: Key, slack: number): Stencil[] | null {
  const [{ width, height }, count] = [picture, areaOf(picture)];
  return withKernels(({ toneOfSquares, signsOfRows, signsOfColumns, markSquares }, bench) => {
    const [art, tone, across, down] = [
      bench.put(figure.data),
      bench.zeros(4 * count),
      bench.zeros(4 * width),
      bench.zeros(4 * height),
    ];
    const floatsAt = (at: number, length: number): Float32Array => bench.take(at, new Float32Array(length));
    toneOfSquares(bench.put(picture.data), art, count, ...key.map(sum), tone);
    bench.write(across, floatsAt(tone + 4 * Math.min(2, height - 1) * width, width).map(Math.sign));
    for (const signsOf of [signsOfRows, signsOfColumns, signsOfRows, signsOfColumns, signsOfRows])
      signsOf(tone, width, height, across, down);
    if (!followsSquares(floatsAt(tone, count), floatsAt(across, width), floatsAt(down, height))) return null;
    const marks = [bench.zeros(count), bench.zeros(count)];
    markSquares(tone, art, width, height, across, down, PATTERN.marginPx, slack, ...marks);
    return marks.map((at) => takeStencil(bench, at, picture));
  });
}

function followsSquares(tone: Float32Array, across: Float32Array, down: Float32Array): boolean {
  const [width, height] = [across.length, down.length];
  let [following, counted] = [0, 0];
  for (let y = 0; y < height; y += 3) {
    for (let x = 0; x < width; x += 3) {
      counted += Number(tone[y * width + x] !== 0);
      following += Number(tone[y * width + x] * across[x] * down[y] > 0.4);
    }
  }
  const squarePx = (signs: Float32Array): number =>
    signs.length / signs.filter((sign, at) => sign !== signs[at - 1]).length;
  const hasSquares = [across, down].every(
    (signs) => squarePx(signs) >= PATTERN.leastSquarePx && squarePx(signs) < signs.length / 3,
  );
  return hasSquares && following >= PATTERN.leastFit * counted;
}
