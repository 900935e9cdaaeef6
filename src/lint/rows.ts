// The rows whose art can be judged.
import { actionOfRow, isOnItsFeet, standardCells, type Action } from '../atlas/actions';
import { piecesOf } from '../atlas/pieces';
import type { RenderedCell } from '../atlas/renderedCell';
import { rowName } from '../atlas/rows';
import { shapeOfCell, type Shape } from '../cutout/shape';
import { present } from '../helpers/lists';
import { msg, type Message } from '../messages';
import { bottomOf } from '../pixels/geometry';
import { hasBackground } from './hasBackground';
import type { Drawn, Mark } from './rule';
import { drawnRows, frameNumbers, isEmptyCell } from './subject';

export interface DrawnRow {
  readonly row: number;
  readonly name: Message;
  /** Undefined for the looks, and for an extra action. */
  readonly action: Action | undefined;
  readonly indices: readonly number[];
  readonly cells: readonly RenderedCell[];
  readonly shapes: readonly Shape[];
}

/** Empty and opaque cells are left to the rules about them. */
export function drawnRowsOf(subject: Drawn, among: (row: number) => number[] = standardCells): DrawnRow[] {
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
    return drawn.length > 0
      ? [{ row, name: rowName(subject.project, row), action: actionOfRow(row), indices, cells, shapes }]
      : [];
  });
}

/** Without those that Petsmith made up, whose motion is as meant. */
export function rowsToSteady(subject: Drawn): DrawnRow[] {
  return drawnRowsOf(subject).filter(
    ({ indices }) => !indices.slice(1).some((cell) => subject.project.cells[cell]?.madeUp),
  );
}

export const isGrounded = ({ action }: DrawnRow): boolean => isOnItsFeet(action);
export const rowNamed = (subject: Drawn, action: Action): DrawnRow | undefined =>
  drawnRowsOf(subject).find((row) => row.action === action);
export const feetOf = ({ body }: Shape): number => bottomOf(body);

/** "frames 2 and 5". */
export function framesText(cells: readonly number[]): Message {
  return msg('lint.frames', { count: cells.length, numbers: frameNumbers(cells) });
}

export function bodyMarks({ cells }: Drawn, indices: readonly number[]): Mark[] {
  return indices.flatMap((cell) =>
    present([cells[cell]]).map((art) => ({ cell, runs: piecesOf(art)[0]?.runs ?? [] })),
  );
}
