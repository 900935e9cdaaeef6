// Frames that are out of step with their row. One of the wrong size is off the ground too, and is reported only for its size.
import { median, sum } from 'es-toolkit';
import { isLookRow } from '../atlas/actions';
import { changeFrames } from '../atlas/edits/placement';
import { chained, undone, type Fit } from '../atlas/fit';
import { CELL, isExtraRow } from '../atlas/grid';
import { inOrder } from '../atlas/project';
import { sizeOf, type Shape } from '../cutout/shape';
import { leastBy, present, shareOf } from '../helpers/lists';
import { greatest, smallest } from '../helpers/numbers';
import { msg, type Message } from '../messages';
import { slideFrom, swellsOf, typicalOf } from '../motion/stance';
import { aboutFeet, refitted } from '../motion/steady/refit';
import { centreXOf } from '../pixels/geometry';
import { placing } from './artFixes';
import { perRow } from './remember';
import { bodyMarks, feetOf, framesText, isGrounded, rowsToSteady, type DrawnRow } from './rows';
import type { Report, Subject } from './rule';
import { asShipped } from './subject';

type FrameFault = 'size' | 'baseline' | 'sideways';

/** Of 80 published pets, one in twenty moves its feet by 10 px in a grounded row, and half not at all. */
const LEAST = {
  swell: 0.08,
  /** A jump stretches, and a fall slumps. */
  livelySwell: 0.12,
  /** The area must have changed too, and outside the grounded rows, show this share of the swell. */
  swellByArea: 0.005,
  livelyShareByArea: 0.4,
  dropPx: 7,
  /** From the row's usual place, or else from the frame before. */
  joltPx: 7,
  stepPx: 9,
  /** In a row that jolts, frames this far out are lined up too. */
  slidePx: 2.5,
  /** A frame that breaks with how the rest were fitted to their cells needs to be only this share as far out. */
  withWitness: 0.35,
};

/** How one frame differs from the rest of its row. */
interface Stance {
  readonly swell: number;
  /** Only in a grounded row. */
  readonly dx: number;
  readonly feetDy: number;
  readonly topDy: number;
}

/** Each value's distance from where most of them lie. On an even split, the first frame is right. */
function offsets(values: readonly number[]): number[] {
  const usual = leastBy(
    values,
    (value) =>
      sum(values.map((other) => Math.min(8, Math.abs(other - value)))) + (value === values[0] ? -1 : 0),
  );
  const middle = median(values.filter((value) => Math.abs(value - usual) <= 3));
  return values.map((value) => (values.length > 2 ? value - middle : 0));
}

const swellsIn = { grounded: perRow((cells) => swellsOf(cells, true)), lively: perRow(swellsOf) };

export const slidesIn = perRow((cells) => {
  const model = typicalOf(cells);
  return offsets(cells.map((cell) => slideFrom(model, cell)));
});

/** For poses too unlike to register: a frame whose height alone is odd, though its proportions are the row's. */
function swellsByHeight(shapes: readonly Shape[]): (number | undefined)[] {
  const aspects = shapes.map(({ body }) => body.width / body.height);
  return oddOneOut(
    shapes.map(({ body }) => Math.log(body.height)),
    1.5 * LEAST.swell,
  ).map((excess, at) => {
    const others = aspects.toSpliced(at, 1);
    const isInProportion = aspects[at] > 0.95 * smallest(others) && aspects[at] < 1.05 * greatest(others);
    return excess !== 0 && isInProportion ? Math.exp(excess) : undefined;
  });
}

/** Or one whose area alone is odd, and whose height has gone the same way. */
function swellsByArea(shapes: readonly Shape[]): (number | undefined)[] {
  const usualHeight = median(shapes.map(({ body }) => body.height));
  return oddOneOut(
    shapes.map((shape) => Math.log(sizeOf(shape))),
    1.4 * LEAST.swell,
  ).map((excess, at) =>
    Math.sign(excess) * Math.log(shapes[at].body.height / usualHeight) >= LEAST.swell
      ? Math.exp(excess)
      : undefined,
  );
}

/** A tilt, a squash or a stretch can match at another scale, but leaves the area much as it was. */
function isOnlyPosed(row: DrawnRow, at: number, swell: number): boolean {
  const byArea = sizeOf(row.shapes[at]) / median(row.shapes.map(sizeOf));
  return isGrounded(row)
    ? Math.abs(byArea - 1) < LEAST.swellByArea
    : (byArea - 1) / (swell - 1) < LEAST.livelyShareByArea;
}

function stancesOf(row: DrawnRow): Stance[] {
  const { cells, shapes } = row;
  const [feetDy, topDy] = [offsets(shapes.map(feetOf)), offsets(shapes.map(({ body }) => body.y))];
  const [byHeight, byArea] = [swellsByHeight, swellsByArea].map((measure) =>
    isGrounded(row) ? measure(shapes) : [],
  );
  return swellsIn[isGrounded(row) ? 'grounded' : 'lively'](cells).map((swell, at) => ({
    swell: Math.abs(swell - 1) < LEAST.swell ? (byHeight[at] ?? byArea[at] ?? swell) : swell,
    dx: isGrounded(row) ? slidesIn(cells)[at] : 0,
    feetDy: feetDy[at],
    topDy: topDy[at],
  }));
}

const stepsBetween = (values: readonly number[]): number[] =>
  values.map((value, at) => value - values[(at + values.length - 1) % values.length]);

/** Goes one way and comes back, with no step much larger than the others. */
function isWave(values: readonly number[]): boolean {
  const steps = stepsBetween(values).filter((step) => Math.abs(step) >= 2);
  const turns = steps.filter((step, at) => step * steps[(at + steps.length - 1) % steps.length] < 0).length;
  return (
    steps.length >= 4 &&
    turns === 2 &&
    greatest(steps.map(Math.abs)) <= 0.75 * (greatest(values) - smallest(values))
  );
}

/** The whole body rises and falls, as a hovering pet's does. */
const isBob = (stances: readonly Stance[]): boolean =>
  isWave(stances.map(({ feetDy }) => feetDy)) &&
  stances.every(({ feetDy, topDy }) => Math.abs(feetDy) < 4 || feetDy * topDy > 0);

/** A smooth sway is no jolt. */
export function isJolting(slides: readonly number[]): boolean {
  if (greatest(stepsBetween(slides).map(Math.abs)) >= LEAST.stepPx) return true;
  return greatest(slides.map(Math.abs)) >= LEAST.joltPx && !isWave(slides);
}

/** In a row whose other frames all share a measure, as fitted ones do, how far the odd one is from it. Otherwise 0. */
function oddOneOut(values: readonly number[], least: number): number[] {
  const apart = values.map((value) => value - median(values));
  const isAlone = values.length > 3 && apart.filter((each) => Math.abs(each) > least / 3).length === 1;
  return apart.map((each) => (isAlone && Math.abs(each) >= least ? each : 0));
}

/** Feet that sink past the cell's edge are cut off, so they seem to have sunk less than they have. */
const hasSunkOut = (shape: Shape, { feetDy, topDy }: Stance): boolean =>
  feetOf(shape) >= CELL.height - 1 && feetDy > 0 && (feetDy >= LEAST.dropPx / 2 || topDy >= LEAST.dropPx - 1);

export function faultyFrames(row: DrawnRow): { cell: number; fault: FrameFault; stance: Stance }[] {
  const stances = stancesOf(row);
  const offCentre = oddOneOut(
    row.shapes.map(({ box }) => centreXOf(box)),
    LEAST.joltPx,
  );
  const uprightFaults = stances.map((stance, at): FrameFault | null => {
    const isLively = row.action === 'jumping' || row.action === 'failed' || isExtraRow(row.row);
    const isOffSize = isLively
      ? stance.swell - 1 >= LEAST.livelySwell
      : Math.abs(stance.swell - 1) >= LEAST.swell;
    if (isOffSize && !isOnlyPosed(row, at, stance.swell)) return 'size';

    const isOff =
      (Math.abs(stance.feetDy) >= LEAST.dropPx && !isBob(stances)) || hasSunkOut(row.shapes[at], stance);
    return isGrounded(row) && isOff ? 'baseline' : null;
  });
  // A wrong size explains a little of a slide, but not a whole jolt.
  const slides = stances.map(({ dx }, at) =>
    uprightFaults[at] === 'size' && Math.abs(dx) < LEAST.stepPx ? 0 : dx,
  );
  const isOut = slides.map((dx) => Math.abs(dx) >= LEAST.slidePx);
  // Where most frames disagree, none can be called the right one.
  const hasUsualPlace = shareOf(isOut, Boolean) < 0.5;
  const jolts =
    isJolting(slides) ||
    slides.some((dx, at) => Math.sign(offCentre[at]) * dx >= LEAST.withWitness * LEAST.joltPx);
  return stances.flatMap((stance, at) =>
    present<FrameFault>([uprightFaults[at], jolts && (isOut[at] || !hasUsualPlace) && 'sideways']).map(
      (fault) => ({ cell: row.indices[at], fault, stance }),
    ),
  );
}

/** One report for each row that has frames with this fault. */
export function reportFrames(
  subject: Subject,
  fault: FrameFault,
  describe: (slots: { row: Message; frames: Message }, stances: Stance[]) => Message,
): Report[] {
  const measured = asShipped(subject);
  return rowsToSteady(measured).flatMap((row): Report[] => {
    const found = isLookRow(row.row) ? [] : faultyFrames(row).filter((each) => each.fault === fault);
    if (found.length === 0) return [];
    const cells = found.map(({ cell }) => cell);
    const edit = inOrder(
      ...found.map(({ cell, stance }) => {
        const change = chained(undone(measured.fit), matchRow(row, cell, stance, fault), measured.fit);
        return changeFrames([cell], (frame) => refitted(frame, change));
      }),
    );
    const message = describe(
      { row: row.name, frames: framesText(cells) },
      found.map(({ stance }) => stance),
    );
    return [
      {
        severity: 'warning',
        message,
        cells,
        marks: bodyMarks(subject, cells),
        fixes: [placing(msg('fix.matchRow'), edit, fault === 'size' ? 'scales' : 'moves')],
      },
    ];
  });
}

function matchRow(row: DrawnRow, cell: number, stance: Stance, fault: FrameFault): Fit {
  const shape = row.shapes[row.indices.indexOf(cell)];
  const drop =
    fault === 'baseline' && hasSunkOut(shape, stance) ? Math.max(stance.feetDy, stance.topDy) : stance.feetDy;
  return aboutFeet(
    shape,
    fault === 'size' ? 1 / stance.swell : 1,
    fault === 'baseline' ? 0 : -stance.dx,

    isGrounded(row) && fault !== 'sideways' ? -drop : 0,
  );
}
