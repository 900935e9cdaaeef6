// The rows whose art can be judged, and how each frame stands among its own row.
import { median, sum } from 'es-toolkit';
import { actionOfRow, standardCells, type Action } from '../atlas/actions';
import type { RenderedCell } from '../atlas/compositor';
import { piecesOf } from '../atlas/pieces';
import { shapeOfCell, type Shape } from '../cutout/shape';
import { leastBy, present } from '../helpers/lists';
import { msg, type Message } from '../messages';
import { matchShapes, mostTypical, swellOf } from '../motion/compareShapes';
import { bottomOf, centreXOf } from '../pixels/geometry';
import { perRow } from './remember';
import type { Mark, Subject } from './rule';
import { hasBackground } from './rules/opaqueBackground';
import { drawnRows, frameNumbers, isEmptyCell } from './subject';

/** In these the pet stays on its feet and in its place. */
const GROUNDED: readonly Action[] = ['idle', 'waving', 'waiting', 'running', 'review'];

export interface DrawnRow {
  readonly row: number;
  readonly action: Action | undefined;
  readonly indices: readonly number[];
  readonly cells: readonly RenderedCell[];
  readonly shapes: readonly Shape[];
}

/** Empty and opaque cells are left to the rules about them. */
export function drawnRowsOf(subject: Subject, among: (row: number) => number[] = standardCells): DrawnRow[] {
  return drawnRows(subject).flatMap((row) => {
    const drawn = among(row).flatMap((index) => {
      const [cell, shape] = [subject.cells[index], shapeOfCell(subject.cells[index])];
      return cell && shape && !isEmptyCell(subject, index) && !hasBackground(cell)
        ? [{ index, cell, shape }]
        : [];
    });
    const [indices, cells, shapes] = [
      drawn.map(({ index }) => index),
      drawn.map(({ cell }) => cell),
      drawn.map(({ shape }) => shape),
    ];
    return drawn.length > 0 ? [{ row, action: actionOfRow(row), indices, cells, shapes }] : [];
  });
}

/** Without those that Petsmith made up, whose motion is as meant. */
export function rowsToSteady(subject: Subject): DrawnRow[] {
  return drawnRowsOf(subject).filter(
    ({ indices }) => !indices.slice(1).some((cell) => subject.project.cells[cell]?.madeUp),
  );
}

export const isGrounded = ({ action }: DrawnRow): boolean => GROUNDED.some((each) => each === action);
export const rowNamed = (subject: Subject, action: Action): DrawnRow | undefined =>
  drawnRowsOf(subject).find((row) => row.action === action);
export const feetOf = ({ body }: Shape): number => bottomOf(body);

/** How one frame differs from the rest of its row. */
export interface Stance {
  /** See `swellOf`. */
  readonly swell: number;
  readonly bodyDx: number;
  readonly feetDx: number;
  /** Of the outline's middle, in a row whose other frames are all centred alike. Otherwise 0. */
  readonly boxDx: number;
  readonly feetDy: number;
  readonly topDy: number;
}

const FOOT_BANDS = 6;

/** Each value's distance from where most of them lie. On an even split, the first frame is right. */
function offsets(values: readonly number[]): number[] {
  const usual = leastBy(
    values,
    (value) =>
      sum(values.map((other) => Math.min(8, Math.abs(other - value)))) + (value === values[0] ? -1 : 0),
  );
  const middle = median(values.filter((value) => Math.abs(value - usual) <= 5));
  return values.map((value) => (values.length > 2 ? value - middle : 0));
}

export const stancesOf = perRow((cells): Stance[] => {
  const shapes = present(cells.map(shapeOfCell));
  const model = mostTypical(shapes);

  const bodyDx = offsets(shapes.map((shape) => matchShapes(shape, model, 1).x));
  const feetDx = offsets(
    shapes.map(({ bands }) => median(bands.slice(1, FOOT_BANDS).map(([left, right]) => (left + right) / 2))),
  );
  const boxDx = offsets(shapes.map(({ body }) => centreXOf(body)));
  const [feetDy, topDy] = [offsets(shapes.map(feetOf)), offsets(shapes.map(({ body }) => body.y))];
  return shapes.map((shape, at) => ({
    swell: shapes.length > 2 ? swellOf(shape, shapes.toSpliced(at, 1)) : 1,
    bodyDx: bodyDx[at],
    feetDx: feetDx[at],
    boxDx: boxDx.filter((dx) => Math.abs(dx) > 2).length === 1 ? boxDx[at] : 0,
    feetDy: feetDy[at],
    topDy: topDy[at],
  }));
});

/** "frames 2 and 5". */
export function framesText(cells: readonly number[]): Message {
  return msg('lint.frames', { count: cells.length, numbers: frameNumbers(cells) });
}

export function bodyMarks({ cells }: Subject, indices: readonly number[]): Mark[] {
  return indices.flatMap((cell) =>
    present([cells[cell]]).map((art) => ({ cell, runs: piecesOf(art)[0]?.runs ?? [] })),
  );
}
