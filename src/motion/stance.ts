// How a frame stands beside others: found by registering them, since a new pose changes a box or an area by right.
import { median, range, sortBy, unzip } from 'es-toolkit';
import type { RenderedCell } from '../atlas/renderedCell';
import { footingOf, shapeOfCell, sizeOf, type Shape } from '../cutout/shape';
import { factorOff } from '../helpers/numbers';
import { centreXOf } from '../pixels/geometry';
import { mostTypical } from './compareShapes';
import { register, registerFeet, registerShape } from './register';

const MATCH = {
  /** Feet that match this well are the same feet, standing. */
  planted: 0.5,
  /** Unrelated poses of one pet reach about 0.28. Over this, the scale that was found needs no second witness. */
  sure: 0.35,
  /** Over this, it stands even though the area has not changed with it, and the pose looks only squashed or leant. */
  beyondDoubt: 0.5,
};

/** A change of area under this share of the size is not worth looking into. */
const LEAST_BY_AREA = 0.03;

/** The share of a change of size that a side, or the area, must show. */
const BORNE_OUT = 0.3;

/** Art that differs in size by more than this is not the same pet, but a scrap or a prop. */
const MOST_RATIO = 2.5;

const shapeOf = (cell: RenderedCell): Shape => shapeOfCell(cell) as Shape;

/** The soles are this many of the outline's lowest bands. Within this, they have kept their place or their width. */
const SOLES = { bands: 4, withinPx: 3 };

/** How far the two ends of each band of the soles have moved. */
const soleStepsOf = (from: Shape, to: Shape): number[][] =>
  range(SOLES.bands).map((band) => [0, 1].map((end) => to.bands[band][end] - from.bands[band][end]));

const isSlight = (step: number): boolean => Math.abs(step) <= SOLES.withinPx;

/** The frame that is most like the others. All must have something visible. */
export function typicalOf(cells: readonly RenderedCell[]): RenderedCell {
  const shapes = cells.map(shapeOf);
  return cells[shapes.indexOf(mostTypical(shapes))];
}

/** How far the whole pet has slid to the right from `model`. A lean leaves the feet, and a step leaves the body. */
export function slideFrom(model: RenderedCell, cell: RenderedCell): number {
  if (cell === model) return 0;
  const [from, to] = [shapeOf(model), shapeOf(cell)];
  const byMass = to.centreX - from.centreX;
  // A pose that narrows about its middle matches along either side, though nothing has moved.
  if (Math.max(Math.abs(byMass), Math.abs(footingOf(to) - footingOf(from))) < 1) return 0;
  // In a far lean, one foot could be matched with the other. Planted soles settle it.
  const planted = soleStepsOf(from, to).filter((ends) => ends.every(isSlight));
  if (planted.length >= SOLES.bands / 2) return median(planted.flat());
  const feet = registerFeet(model, cell);
  if (feet.match >= MATCH.planted) return feet.dx;
  const whole = register(model, cell);
  if (whole.match >= MATCH.sure) return median([feet.dx, whole.dx, byMass]);
  // A pet that turns matches nowhere, so its weight, its feet and its outline each have a vote.
  return median([byMass, footingOf(to) - footingOf(from), centreXOf(to.body) - centreXOf(from.body)]);
}

const bearsOut = (ratio: number, scale: number): boolean => (ratio - 1) / (scale - 1) >= BORNE_OUT;

/** How many times as large as in `model` the pet is drawn. A crouch or a prop changes its area, but not its head. */
export function sizeFrom(model: RenderedCell, cell: RenderedCell): { scale: number; isSure: boolean } {
  const [{ scale, match }, from, to] = [register(model, cell), shapeOf(model), shapeOf(cell)];
  const byArea = sizeOf(to) / sizeOf(from);
  const solesGrowth = median(soleStepsOf(from, to).map(([left, right]) => right - left));
  const isSquashed = (to.body.width - from.body.width) * (to.body.height - from.body.height) < 0;
  const isContradicted =
    Math.abs(scale - 1) > 2 * LEAST_BY_AREA &&
    !bearsOut(byArea, scale) &&
    (isSquashed || isSlight(solesGrowth));
  const isSure = match >= (isContradicted ? MATCH.beyondDoubt : MATCH.sure);
  if (factorOff(byArea) > MOST_RATIO) return { scale: 1, isSure: false };
  // Without a good match, the area must tell at least half as much.
  return { scale: isSure ? scale : median([1, scale, byArea ** 2]), isSure };
}

/** Within a row, a size that no good match vouches for is believed only if both height and width bear it out. */
function swellFrom(model: RenderedCell, cell: RenderedCell): number {
  const [{ scale, isSure }, from, to] = [sizeFrom(model, cell), shapeOf(model).body, shapeOf(cell).body];
  const isBorneOut = [to.width / from.width, to.height / from.height].every((ratio) =>
    bearsOut(ratio, scale),
  );
  return isSure || isBorneOut ? scale : 1;
}

/** How many times as large as the rest of its row each frame is drawn. Those of the usual area are passed over, unless `isThorough`. */
export function swellsOf(cells: readonly RenderedCell[], isThorough = false): number[] {
  const sizes = cells.map((cell) => sizeOf(shapeOf(cell)));
  const [model, usual] = [typicalOf(cells), median(sizes)];
  const scales = cells.map((cell, at) =>
    cells.length < 3 || cell === model || (!isThorough && Math.abs(sizes[at] / usual - 1) < LEAST_BY_AREA)
      ? 1
      : swellFrom(model, cell),
  );
  return scales.map((scale) => scale / median(scales));
}

/** How many times as large as `idle` a row is drawn, and whether any of its frames is plainly idle's like. */
export function rowSizeFrom(
  idle: readonly RenderedCell[],
  row: readonly RenderedCell[],
): { scale: number; isSure: boolean } {
  const model = typicalOf(idle);
  const sizes = row.map((cell) => sizeFrom(model, cell));
  const [sure, swells] = [range(row.length).filter((at) => sizes[at].isSure), swellsOf(row)];
  const scales =
    sure.length > 0 ? sure.map((at) => sizes[at].scale / swells[at]) : sizes.map(({ scale }) => scale);
  return { scale: median(scales), isSure: sure.length > 0 };
}

/** Only the frames that are most like idle have a say, since a pose may squash by right. */
const TELLING_FRAMES = 3;

export interface Proportions {
  readonly across: number;
  readonly down: number;
  /** Both the whole pet and its head were plainly found. */
  readonly isSure: boolean;
}

/** How many times as wide and as tall as `idle` a row is drawn. The whole pet, its head and its outline each have a vote. */
export function rowProportionsFrom(idle: readonly RenderedCell[], row: readonly RenderedCell[]): Proportions {
  const found = row.map((cell) => registerShape(typicalOf(idle), cell));
  const parts = unzip(found).map((each) => sortBy(each, [({ match }) => -match]).slice(0, TELLING_FRAMES));
  const ratioOf = (measure: (shape: Shape) => number): number =>
    median(row.map(shapeOf).map(measure)) / median(idle.map(shapeOf).map(measure));
  const down = median([
    ...parts.map((best) => median(best.map(({ scale, stretch = 1 }) => scale * stretch))),
    ratioOf(({ body }) => body.height),
  ]);
  return {
    across: median([
      ...parts.map((best) => median(best.map(({ scale }) => scale))),
      ratioOf(({ bodyArea }) => bodyArea) / down,
    ]),
    down,
    isSure: parts.every((best) => median(best.map(({ match }) => match)) >= MATCH.beyondDoubt),
  };
}
