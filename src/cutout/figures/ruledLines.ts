// Borders, grid lines, ground lines and caption bars: what is drawn with a ruler is not a figure.
import { range } from 'es-toolkit';
import { areaOf } from '../../pixels/geometry';
import type { Size } from '../../pixels/pixels';
import { connectedRegions, runsOf, stamp, stencilOf, type Region, type Run } from '../../pixels/regions';

const FULL = 0.92;
/** Lettering on a bar may be background-coloured. */
const NEARLY_FULL = 0.7;

/** The piece without its ruled lines, as the pieces that are left. Null if it has none. */
export function withoutRuledLines(piece: Region, picture: Size): Region[] | null {
  const { box, runs, area } = piece;
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  if (long < 48) return null;
  const spansPicture = box.width >= 0.6 * picture.width || box.height >= 0.6 * picture.height;
  if (spansPicture && long >= 25 * short && area > 0.6 * areaOf(box)) return [];

  const [perRow, perColumn] = [new Float32Array(box.height), new Float32Array(box.width)];
  for (const [y, from, to] of runs) {
    perRow[y - box.y] += (to - from) / box.width;
    for (let x = from; x < to; x++) perColumn[x - box.x] += 1 / box.height;
  }
  const [rows, columns] = [ruledBands(perRow, box.width), ruledBands(perColumn, box.height)];
  const isFrame = [rows, columns].every((bands) => bands.some(([from]) => from <= 1) && bands.length >= 2);
  const isLong = box.width >= 0.6 * picture.width && box.width >= 2.5 * box.height;
  const isGrid =
    box.width >= 0.9 * picture.width &&
    box.height >= 0.9 * picture.height &&
    rows.length + columns.length >= 3;
  // Outstretched arms that touch make a band too, but across the middle.
  const isGround = rows.length > 0 && rows.every(([from]) => from > 0.8 * box.height);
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

/** Stretches of full coverage that start and stop abruptly, as no drawn body does. */
function ruledBands(coverage: Float32Array, length: number): [from: number, to: number][] {
  const bands: [number, number][] = [];
  for (let at = 0; at < coverage.length; at++) {
    if (coverage[at] < FULL) continue;
    let last = at;
    for (let next = at; coverage[next] >= NEARLY_FULL; next++) if (coverage[next] >= FULL) last = next;
    const isAbrupt = [at - 2, last + 2].every((beside) => !(coverage[beside] >= FULL - 0.12));
    if (isAbrupt && last - at < length / 5) bands.push([at, last + 1]);
    at = last;
  }
  return bands;
}
