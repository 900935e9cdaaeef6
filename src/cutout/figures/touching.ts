// Parts poses that touch, along the path that crosses the least art.
import { range } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { greatest, quantile, smallest } from '../../helpers/numbers';
import type { Pixels } from '../../pixels/pixels';
import {
  createStencil,
  regionOf,
  runsOf,
  stencilOf,
  type Region,
  type Run,
  type Stencil,
} from '../../pixels/regions';
import { paletteLikeness, paletteOf } from './palette';

const TOUCHING = {
  /** Of a pose's height: the most art that a cut may cross. More, when its neighbours or its name show that it must be two. */
  contact: { guessed: 0.3, evident: 0.55, expected: 0.8 },
  mostPoses: 16,
  /** With no more than this share of the expected poses found, all may be touching. */
  fewOfExpected: 0.67,
  /** A body holds several poses if it has this many times one's area, and is this many times as tall or as wide. */
  area: 1.6,
  height: 1.7,
  width: 1.45,
  /** While poses are missing, width alone is enough. */
  widthAlone: 1.55,
  /** The count may differ by this share from what its area suggests. */
  countSlack: 0.3,
  /** A pose is at least this share as wide as it is tall, and has this share of the largest one's area. */
  leastAspect: 0.3,
  leastPart: 0.6,
  /** Two parts are alike if their areas and heights agree within these shares, or they have this share of their colours in common. */
  sameArea: 0.15,
  sameHeight: 0.12,
  sameColours: 0.7,
  /** A cut may stray by this share of a pose's width from an even step. */
  stray: 0.33,
};

/** `expected` is how many poses there should be in all, if that is known. */
export function partTouching(bodies: readonly Region[], picture: Pixels, expected?: number): Region[] {
  const unit = leastBy(bodies, ({ area }) =>
    Math.abs(
      area -
        quantile(
          bodies.map((body) => body.area),
          bodies.length > 4 ? 0.3 : 0,
        ),
    ),
  );
  const parted = bodies.flatMap((body) => partBySize(body, unit, picture) ?? [body]);
  const mayAllTouch = expected ? parted.length <= TOUCHING.fewOfExpected * expected : parted.length <= 2;
  if (!mayAllTouch) return partWidest(parted, picture, expected ?? 0);
  const guessed = parted.flatMap((body) => partByShape(body, picture) ?? [body]);
  // Two lobes are as likely one butterfly as two poses.
  return partWidest(guessed.length >= 3 ? guessed : parted, picture, expected ?? 0);
}

/** Two slumped poses can have the area of one upright. While some are missing, a body twice as wide is two. */
function partWidest(bodies: readonly Region[], picture: Pixels, expected: number): Region[] {
  const widest = leastBy(bodies, ({ box }) => -box.width);
  const usualWidth = quantile(
    bodies.map(({ box }) => box.width),
    0.4,
  );
  const count = Math.round(widest.box.width / usualWidth);
  const parts =
    bodies.length < expected &&
    widest.box.width > TOUCHING.widthAlone * usualWidth &&
    cutEvenly(widest, count, TOUCHING.contact.expected);
  if (
    !parts ||
    !parts.every((part) => part.area > widest.area / (3 * count) && isAlike(part, parts[0], picture))
  )
    return [...bodies];
  return partWidest([...bodies.filter((body) => body !== widest), ...parts], picture, expected);
}

function partBySize(body: Region, unit: Region, picture: Pixels): Region[] | null {
  if (body.area < TOUCHING.area * unit.area) return null;
  const isTall = body.box.height >= TOUCHING.height * unit.box.height;
  const isWide = body.box.width >= TOUCHING.width * unit.box.width;
  const lines = isTall
    ? cutEvenly(
        transposed(body),
        Math.round(body.box.height / unit.box.height),
        TOUCHING.contact.guessed,
      )?.map(transposed)
    : null;
  if (lines?.every((line) => line.area > TOUCHING.leastPart * unit.area && isAlike(line, unit, picture))) {
    return lines.flatMap((line) => partBySize(line, unit, picture) ?? [line]);
  }
  if (!isWide) return null;
  const ratio = body.area / unit.area;
  const counts = range(2, TOUCHING.mostPoses + 1)
    .filter((count) => Math.abs(count / ratio - 1) < TOUCHING.countSlack)
    .sort((a, b) => Math.abs(a - ratio) - Math.abs(b - ratio));
  return firstGoodCut(body, counts, TOUCHING.contact.evident, picture);
}

function partByShape(body: Region, picture: Pixels): Region[] | null {
  const counts = range(2, TOUCHING.mostPoses + 1).filter(
    (count) => body.box.width / count >= TOUCHING.leastAspect * body.box.height,
  );
  return (
    firstGoodCut(body, counts.reverse(), TOUCHING.contact.guessed, picture) ??
    firstGoodCut(
      body,
      counts.filter((count) => count > 2),
      TOUCHING.contact.evident,
      picture,
    )
  );
}

function firstGoodCut(
  body: Region,
  counts: readonly number[],
  mostContact: number,
  picture: Pixels,
): Region[] | null {
  for (const count of counts) {
    const parts = cutEvenly(body, count, mostContact);
    if (!parts) continue;
    const areas = parts.map(({ area }) => area);
    if (
      smallest(areas) >= TOUCHING.leastPart * greatest(areas) &&
      parts.every((part) => isAlike(part, parts[0], picture))
    )
      return parts;
  }
  return null;
}

/** In colour, or failing that in outline. A sword's trail is like its owner in neither. */
function isAlike(a: Region, b: Region, picture: Pixels): boolean {
  const isSameSize =
    Math.abs(a.area / b.area - 1) < TOUCHING.sameArea &&
    Math.abs(a.box.height / b.box.height - 1) < TOUCHING.sameHeight;
  return isSameSize || paletteLikeness(paletteOf(a, picture), paletteOf(b, picture)) >= TOUCHING.sameColours;
}

function transposed({ runs, box }: Region): Region {
  const stencil = createStencil({ width: box.height, height: box.width });
  for (const [y, from, to] of runs)
    for (let x = from; x < to; x++) stencil.data[(x - box.x) * box.height + y - box.y] = 1;
  return regionOf(runsOf(stencil, { x: box.y, y: box.x }));
}

/** Side by side, at about even steps. Null if any cut would cross too much. */
function cutEvenly({ runs, box, area }: Region, count: number, mostContact: number): Region[] | null {
  const stencil = stencilOf(runs, box);
  const pitch = box.width / count;
  // A pose's fullest part is about this tall.
  const thickness = Math.min(box.height, (1.4 * area) / box.width);
  const seams: Int32Array[] = [new Int32Array(box.height)];
  for (const step of range(1, count)) {
    const { xs, crossed } = cheapestSeam(
      stencil,
      Math.round((step - TOUCHING.stray) * pitch),
      Math.round((step + TOUCHING.stray) * pitch),
    );
    if (crossed > mostContact * thickness) return null;
    seams.push(xs);
  }
  seams.push(new Int32Array(box.height).fill(box.width));
  const parts = range(count).map((part) =>
    runs
      .map(([y, from, to]): Run => [
        y,
        Math.max(from, box.x + seams[part][y - box.y]),
        Math.min(to, box.x + seams[part + 1][y - box.y]),
      ])
      .filter(([, from, to]) => to > from),
  );
  return parts.every((part) => part.length > 0) ? parts.map(regionOf) : null;
}

/** From top to bottom, between two columns. It may run sideways, so as to go round a tail. */
function cheapestSeam(
  { data, width, height }: Stencil,
  left: number,
  right: number,
): { xs: Int32Array; crossed: number } {
  const span = right - left + 1;
  const sidestep = 0.02;
  const entries = new Int32Array(span * height);
  const costs = Float32Array.from({ length: span }, (_, x) => sidestep * Math.abs(x - span / 2));
  for (let y = 0; y < height; y++) {
    const [row, entered] = [data.subarray(y * width + left), entries.subarray(y * span)];
    for (let x = 0; x < span; x++) {
      costs[x] += row[x];
      entered[x] = x;
    }
    for (const direction of [1, -1]) {
      for (let x = direction > 0 ? 1 : span - 2; x >= 0 && x < span; x += direction) {
        const cost = costs[x - direction] + row[x] + sidestep;
        if (cost >= costs[x]) continue;
        costs[x] = cost;
        entered[x] = entered[x - direction];
      }
    }
  }
  let x = leastBy(range(span), (column) => costs[column]);
  const [xs, crossed] = [new Int32Array(height), costs[x]];
  for (let y = height - 1; y >= 0; y--) {
    xs[y] = left + x;
    x = entries[y * span + x];
  }
  return { xs, crossed };
}
