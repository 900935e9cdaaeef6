// A game's sheet is a regular grid of tiles, whose sprites may fill them and so touch.
import { median, range, sum, sumBy } from 'es-toolkit';
import { factorOff, greatest, greatestCommonDivisor, smallest } from '../../helpers/numbers';
import { rectBetween } from '../../pixels/geometry';
import { wholeOf, type Point, type Rect } from '../../pixels/pixels';
import { areaOfRuns, connectedRegions, runsOf, type Stencil } from '../../pixels/regions';
import { cropBytes } from '../../pixels/stencils';
import type { Found, Pieces } from './found';

const TILES = {
  leastSidePx: 8,
  mostAlong: 32,
  leastCount: 3,
  /** Width over height, either way. */
  mostAspect: 2.2,
  /** Neighbouring tiles share this much of their art. */
  leastOverlap: 0.55,
  /** There is at most this share as much art along the seams as through the middles. */
  mostAtSeams: 0.75,
  /** Seams are clear if they cross no more than this share of what lines drawn anywhere would. */
  mostCrossing: 0.03,
  /** Every tile has this share of the usual one's art, and that has this share of the fullest one's. */
  leastOfUsual: 0.3,
  leastOfLargest: 1 / 8,
};

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** The tiles of `area`, row by row. */
export function tilesOf(area: Rect, { columns, rows }: Grid): Rect[][] {
  const corner = (column: number, row: number): Point => ({
    x: area.x + Math.round((column * area.width) / columns),
    y: area.y + Math.round((row * area.height) / rows),
  });
  return range(rows).map((row) =>
    range(columns).map((column) => rectBetween(corner(column, row), corner(column + 1, row + 1))),
  );
}

/** The finest grid that the picture's art repeats on, if there is one. */
export function gridOf(figure: Stencil): Grid | null {
  const { width, height } = figure;
  const [perColumn, perRow] = [new Float32Array(width), new Float32Array(height)];
  for (const [y, from, to] of runsOf(figure)) {
    perRow[y] += to - from;
    for (let x = from; x < to; x++) perColumn[x]++;
  }
  const countAlong = (profile: Float32Array, step: (tile: number) => Point): number =>
    range(2, TILES.mostAlong + 1).findLast((count) => {
      const tile = profile.length / count;
      return (
        tile >= TILES.leastSidePx &&
        hasSeams(profile, count) &&
        overlapWhenShifted(figure, step(Math.round(tile))) >= TILES.leastOverlap
      );
    }) ?? 1;
  const grid = {
    columns: countAlong(perColumn, (x) => ({ x, y: 0 })),
    rows: countAlong(perRow, (y) => ({ x: 0, y })),
  };
  const aspect = width / grid.columns / (height / grid.rows);
  return grid.columns * grid.rows >= TILES.leastCount && factorOff(aspect) <= TILES.mostAspect ? grid : null;
}

/** A game's grid of square or half-width tiles, if next to no art crosses its seams. Its tiles may hold anything, a sword's trail included. */
export function clearGridOf(figure: Stencil): Grid | null {
  const { data, width, height } = figure;
  const [runs, largest] = [runsOf(figure), greatestCommonDivisor(width, height)];
  const mostCrossing = (side: number): number => (TILES.mostCrossing * areaOfRuns(runs)) / side;
  const areSeamsClear = (across: number, down: number): boolean =>
    sumBy(
      runs,
      ([y, from, to]) =>
        Math.floor((to - 1) / across) -
        Math.floor(from / across) +
        (y > 0 && y % down === 0 ? sum([...data.subarray((y - 1) * width + from, (y - 1) * width + to)]) : 0),
    ) <= mostCrossing(across);
  const side = range(2 * TILES.leastSidePx, largest + 1).find(
    (each) => largest % each === 0 && areSeamsClear(each, each),
  );
  if (!side) return null;
  const isNarrow = side % 2 === 0 && areSeamsClear(side / 2, side);
  const grid = { columns: ((isNarrow ? 2 : 1) * width) / side, rows: height / side };
  const areas = figuresInTiles(figure, grid)
    .lines.flat()
    .map((pieces) => sumBy(pieces, ({ area }) => area));
  const areLike =
    smallest(areas) >= TILES.leastOfUsual * median(areas) &&
    median(areas) >= TILES.leastOfLargest * greatest(areas);
  return areas.length >= TILES.leastCount && areLike ? grid : null;
}

/** Every seam must be thin, or a multiple of the true count would pass too. */
function hasSeams(profile: Float32Array, count: number): boolean {
  const tile = profile.length / count;
  const fullest = (at: number): number =>
    greatest([...profile.subarray(Math.round(at * tile), Math.round((at + 1) * tile))]);
  return range(1, count).every((seam) => {
    const at = Math.round(seam * tile);
    return (
      Math.min(profile[at - 1], profile[at]) <=
        TILES.mostAtSeams * Math.min(fullest(seam - 1), fullest(seam)) && fullest(seam) > 0
    );
  });
}

function overlapWhenShifted({ data, width, height }: Stencil, by: Point): number {
  let [both, either] = [0, 0];
  const step = Math.ceil(height / 200);
  for (let y = 0; y < height - by.y; y += step) {
    for (let at = y * width, other = (y + by.y) * width + by.x; at < (y + 1) * width - by.x; at++, other++) {
      both += data[at] & data[other];
      either += data[at] | data[other];
    }
  }
  return both / (either || 1);
}

/** Each tile's art is one figure. */
export function figuresInTiles(figure: Stencil, grid: Grid): Found {
  const piecesOfTile = (tile: Rect): Pieces =>
    connectedRegions(runsOf(cropBytes(figure, tile), tile)).sort((a, b) => b.area - a.area);
  const lines = tilesOf(wholeOf(figure), grid).map((line) =>
    line.map(piecesOfTile).filter((pieces) => pieces.length > 0),
  );
  return { lines: lines.filter((line) => line.length > 0), leftOver: [], ruled: [] };
}
