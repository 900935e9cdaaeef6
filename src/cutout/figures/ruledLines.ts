// Borders, grid lines, ground lines and caption bars: what is drawn with a ruler is not a figure.
import { range } from 'es-toolkit';
import { areaOf } from '../../pixels/geometry';
import type { Size } from '../../pixels/pixels';
import { connectedRegions, runsOf, stamp, stencilOf, type Region, type Run } from '../../pixels/regions';

const RULED = {
  /** A shorter piece is never a line. */
  leastLengthPx: 48,
  /** A lone line spans this share of the picture, is this many times as long as it is thick, and fills this share of its box. */
  span: 0.6,
  slenderness: 25,
  solidity: 0.6,
  /** A band covers this share of its piece from side to side, or the second where it bears lettering of the background's colour. */
  full: 0.92,
  nearlyFull: 0.7,
  /** Two pixels to either side it covers less than this, and it is no thicker than this share of its length. */
  beside: 0.8,
  thickest: 0.2,
  /** A grid spans this share of the picture both ways. */
  gridSpan: 0.9,
  /** A ground line is in a piece this many times as wide as it is tall, below this share of its height. */
  groundAspect: 2.5,
  groundLevel: 0.8,
};

/** The piece without its ruled lines, as the pieces that are left. Null if it has none. */
export function withoutRuledLines(piece: Region, picture: Size): Region[] | null {
  const { box, runs, area } = piece;
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  if (long < RULED.leastLengthPx) return null;
  const spansPicture = box.width >= RULED.span * picture.width || box.height >= RULED.span * picture.height;
  if (spansPicture && long >= RULED.slenderness * short && area > RULED.solidity * areaOf(box)) return [];

  const [perRow, perColumn] = coverageOf(piece);
  const [rows, columns] = [ruledBands(perRow, box.width), ruledBands(perColumn, box.height)];
  const isFrame = [rows, columns].every((bands) => bands.some(([from]) => from <= 1) && bands.length >= 2);
  const isLong = box.width >= RULED.span * picture.width && box.width >= RULED.groundAspect * box.height;
  // Two lines are a cross between panels if they are thin. A pet with its arms out is not.
  const isCross = [rows, columns].every(
    (bands) => bands.length === 1 && bands[0][1] - bands[0][0] < long / RULED.slenderness,
  );
  const isGrid =
    box.width >= RULED.gridSpan * picture.width &&
    box.height >= RULED.gridSpan * picture.height &&
    (rows.length + columns.length >= 3 || isCross);
  // Outstretched arms that touch make a band too, but across the middle.
  const isGround = rows.length > 0 && rows.every(([from]) => from > RULED.groundLevel * box.height);
  if (!isFrame && !isGrid && !(isLong && isGround)) return null;

  const stencil = stencilOf(runs, box);
  for (const [from, to] of rows) stencil.data.fill(0, from * box.width, to * box.width);
  if (isFrame || isGrid)
    stamp(
      stencil,
      range(box.height).flatMap((y) => columns.map(([from, to]): Run => [y, from, to])),
      0,
    );
  // What is left of a line's soft edge is a line too.
  return connectedRegions(runsOf(stencil, box)).filter(
    (left) => Math.min(left.box.width, left.box.height) > 2,
  );
}

/** The share of each row of its box that a piece covers, and of each column. */
function coverageOf({ runs, box: { x, y, width, height } }: Region): [Float32Array, Float32Array] {
  const [perRow, changes] = [new Float32Array(height), new Int32Array(width + 1)];
  runs.forEach((run) => {
    perRow[run[0] - y] += (run[2] - run[1]) / width;
    changes[run[1] - x]++;
    changes[run[2] - x]--;
  });
  let covered = 0;
  return [perRow, Float32Array.from(changes.subarray(0, width), (change) => (covered += change) / height)];
}

/** Stretches of full coverage that start and stop abruptly, as no drawn body does. */
function ruledBands(coverage: Float32Array, length: number): [from: number, to: number][] {
  const bands: [number, number][] = [];
  for (let at = 0; at < coverage.length; at++) {
    if (coverage[at] < RULED.full) continue;
    let last = at;
    for (let next = at; coverage[next] >= RULED.nearlyFull; next++)
      if (coverage[next] >= RULED.full) last = next;
    const isAbrupt = [at - 2, last + 2].every((beside) => !(coverage[beside] >= RULED.beside));
    if (isAbrupt && last - at < RULED.thickest * length) bands.push([at, last + 1]);
    at = last;
  }
  return bands;
}
