// A floor shadow is the background, darker. It fades in gradually, where a figure begins with an edge.
import { median, range } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { shareOf } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { isVivid, mixColours } from '../../pixels/colour';
import { bottomOf, inset, intersection, rightOf } from '../../pixels/geometry';
import { crop, wholeOf, type Pixels } from '../../pixels/pixels';
import { blurred, createPlane } from '../../pixels/planes';
import { regionOf, runsOf, stencilOf, type Region, type Run, type Stencil } from '../../pixels/regions';
import { grown, opened, regionsIn, shiftedRuns, stencilWhere } from '../../pixels/stencils';
import { ALREADY_CLEAR, middleOf, unlikeBackground, type Key } from '../keyer/recipe';

const SHADOW = {
  /** It lies in this bottom share of a piece, and keeps at least this share of the background's brightness. */
  floorShare: 0.3,
  darkest: 0.3,
  /** How far its hue may stray, in RGB. */
  tint: { plain: 16, vivid: 30 },
  /** The most that it darkens in one pixel, and bends from one pixel to the next, in levels. */
  steepest: 12,
  mostBend: 3,
  /** It fades in over at least this many pixels, along this share of the piece's underside. */
  leastFadePx: 3,
  leastFading: 0.4,
  /** Along a line it varies slowly: from the mean over this share of its width, by so many levels and this share of its depth. */
  evenOver: 0.06,
  mostUneven: 5,
  unevenShare: 0.12,
  /** Its widest line may be this much higher than it seems. */
  middleSlackPx: 1,
  /** It is darker than the background by this many levels. */
  leastDepth: 10,
  leastAreaPx: 60,
};

/** The shadows among the pieces of a picture. */
export function shadowsIn(picture: Pixels, pieces: readonly Region[], background: Background): Run[] {
  const { key, protect } = background;
  if (!key || background.edges === 'hard') return [];
  const tallest = greatest(pieces.map(({ box }) => box.height));
  return pieces
    .filter(({ area }) => area >= SHADOW.leastAreaPx)
    .flatMap((piece) => {
      const { box } = piece;
      // A shadow under a jump is a piece of its own, and all of it is floor.
      const height =
        box.height < SHADOW.floorShare * tallest ? box.height : Math.ceil(SHADOW.floorShare * box.height);
      const floor =
        intersection(inset({ ...box, y: bottomOf(box) - height, height }, -2), wholeOf(picture)) ?? box;
      const shadow = shadowOn(crop(picture, floor), stencilOf(piece.runs, floor), {
        key,
        protect,
      });
      return shiftedRuns(shadow, floor.x, floor.y);
    });
}

function shadowOn(
  floor: Pixels,
  own: Stencil,
  { key, protect }: { key: Key } & Pick<Background, 'protect'>,
): Run[] {
  const [{ width, data }, lit] = [floor, middleOf(key)];
  const shade: Key = [mixColours([0, 0, 0], lit, SHADOW.darkest), lit];
  const tolerance = SHADOW.tint[isVivid(lit) ? 'vivid' : 'plain'];
  const tinted = unlikeBackground(floor, { ...ALREADY_CLEAR, key: shade, tolerance, protect }).data;
  const isShade = (pixel: number): boolean => !!own.data[pixel] && !tinted[pixel];
  const lowest = lowestPixelsOf(own);
  if (shareOf(lowest, (pixel) => isShade(pixel - (SHADOW.leastFadePx - 1) * width)) < SHADOW.leastFading)
    return [];

  const strongest = lit.indexOf(Math.max(...lit));
  const darkness = blurred(
    createPlane(floor, (pixel) => lit[strongest] - data[pixel * 4 + strongest]),
    1,
  ).data;
  const isSmoothAlong = (pixel: number, step: number): boolean =>
    Math.abs(darkness[pixel + step] - darkness[pixel - step]) <= 2 * SHADOW.steepest &&
    Math.abs(darkness[pixel - step] + darkness[pixel + step] - 2 * darkness[pixel]) <= SHADOW.mostBend;
  const smooth = stencilWhere(
    floor,
    (pixel) => isShade(pixel) && isSmoothAlong(pixel, 1) && isSmoothAlong(pixel, width),
  );
  const seeds = lowest.filter((pixel) =>
    range(SHADOW.leastFadePx).every((up) => smooth.data[pixel - up * width]),
  );
  if (seeds.length < SHADOW.leastFading * lowest.length) return [];

  const shadow = reachedFrom(seeds, evenPartOf(fadingUpward(reachedFrom(seeds, smooth), darkness), darkness));
  if (!shadow.data.some((isIn, pixel) => isIn && darkness[pixel] >= SHADOW.leastDepth)) return [];
  // The smoothing has kept it a little way from the feet, and noise has left pinholes in it.
  const near = grown(grown(shadow, 3), -2).data;
  return runsOf(stencilWhere(floor, (pixel) => !!near[pixel] && isShade(pixel)));
}

/** Of each column that reaches into the lower half. */
function lowestPixelsOf({ data, width, height }: Stencil): number[] {
  return range(width).flatMap((x) => {
    for (let y = height - 1; y >= height / 2; y--) if (data[y * width + x]) return [y * width + x];
    return [];
  });
}

function reachedFrom(seeds: readonly number[], stencil: Stencil): Stencil {
  const isSeed = new Set(seeds);
  const hasSeed = ({ runs }: Region): boolean =>
    runs.some(([y, from, to]) => range(from, to).some((x) => isSeed.has(y * stencil.width + x)));
  return stencilOf(
    regionsIn(stencil, 'sides')
      .filter(hasSeed)
      .flatMap(({ runs }) => runs),
    wholeOf(stencil),
  );
}

/** Above its widest line a shadow fades as it does below, where nothing hides it. What stays dark up there is a foot. */
function fadingUpward(flooded: Stencil, darkness: Float32Array): Stencil {
  const { width, height } = flooded;
  const { runs, box } = regionOf(runsOf(flooded));
  const tips = runs.filter(([, from, to]) => from <= box.x + 2 || to >= rightOf(box) - 2).map(([y]) => y);
  const middle = median(tips) - SHADOW.middleSlackPx;
  const darkest = new Float32Array(height);
  for (const [y, from, to] of runs)
    darkest[y] = Math.max(darkest[y], ...darkness.subarray(y * width + from, y * width + to));
  return stencilWhere(flooded, (pixel) => {
    const y = Math.floor(pixel / width);
    const most = y >= middle ? Infinity : (darkest[Math.round(2 * middle - y)] ?? 0) + SHADOW.leastDepth;
    return !!flooded.data[pixel] && darkness[pixel] <= most + SHADOW.mostUneven;
  });
}

/** A flood slips into a grey foot where their tones happen to meet. The foot's tone does not carry on along the line. */
function evenPartOf(flooded: Stencil, darkness: Float32Array): Stencil {
  const { width } = flooded;
  const reach = Math.ceil(SHADOW.evenOver * width);
  const even = stencilWhere(flooded, (pixel) => {
    if (!flooded.data[pixel]) return false;
    // Its neighbours count in pairs, so that an even slope is no error.
    let [total, count] = [0, 0];
    for (let step = 1; step <= Math.min(reach, pixel % width, width - 1 - (pixel % width)); step++) {
      if (!flooded.data[pixel - step] || !flooded.data[pixel + step]) continue;
      total += darkness[pixel - step] + darkness[pixel + step];
      count += 2;
    }
    return (
      count === 0 ||
      Math.abs(total / count - darkness[pixel]) <= SHADOW.mostUneven + SHADOW.unevenShare * darkness[pixel]
    );
  });
  // Nor is the way in ever wide.
  const broad = grown(opened(even, 1), 1).data;
  return stencilWhere(even, (pixel) => !!(even.data[pixel] && broad[pixel]));
}
