// All of a pet's cells, laid out to be worked on: the sheet, and under it each extra action, in lines of eight.
import { clamp, range } from 'es-toolkit';
import { present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import type { Point, Rect, Size } from '../pixels/pixels';
import { minus, plus } from '../pixels/vectors';
import { CELL, COLUMNS, firstCellOf } from './grid';
import { cellsOfRow, rowsOf, type PetRows } from './rows';

/** The first cell of each line, from the top. */
export type Board = readonly number[];

const lineStartOf = (cell: number): number => cell - (cell % COLUMNS);

export const boardOf = (pet: PetRows): Board =>
  rowsOf(pet).flatMap((row) => range(firstCellOf(row), greatest(cellsOfRow(pet, row)) + 1, COLUMNS));

export const cellsOn = (board: Board): number[] => board.flatMap((first) => range(first, first + COLUMNS));

export const sizeOfBoard = (board: Board): Size => ({
  width: COLUMNS * CELL.width,
  height: board.length * CELL.height,
});

const placeOn = (board: Board, cell: number): Point => ({
  x: cell % COLUMNS,
  y: board.indexOf(lineStartOf(cell)),
});

const cellIn = (board: Board, { x, y }: Point): number | null =>
  y in board && x >= 0 && x < COLUMNS ? board[y] + x : null;

export function rectOn(board: Board, cell: number): Rect {
  const { x, y } = placeOn(board, cell);
  return { ...CELL, x: x * CELL.width, y: y * CELL.height };
}

export const cellAt = (board: Board, { x, y }: Point): number | null =>
  cellIn(board, { x: Math.floor(x / CELL.width), y: Math.floor(y / CELL.height) });

/** So many columns and lines away, or as far as the board goes. */
export function cellBeside(board: Board, cell: number, dx: number, dy: number): number {
  const { x, y } = placeOn(board, cell);
  return board[clamp(y + dy, 0, board.length - 1)] + clamp(x + dx, 0, COLUMNS - 1);
}

/** The block of cells with `a` and `b` at opposite corners. */
export function cellsBetween(board: Board, a: number, b: number): number[] {
  const [from, to] = [placeOn(board, a), placeOn(board, b)];
  const span = (axis: keyof Point): number[] =>
    range(Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis]) + 1);
  return present(span('y').flatMap((y) => span('x').map((x) => cellIn(board, { x, y }))));
}

/** Where `cells` land when `from` is carried to `to`, or null if any would fall off the board. */
export function offsetCells(
  board: Board,
  cells: readonly number[],
  from: number,
  to: number,
): number[] | null {
  const step = minus(placeOn(board, to), placeOn(board, from));
  const landed = cells.map((cell) => cellIn(board, plus(placeOn(board, cell), step)));
  return landed.every((cell) => cell !== null) ? landed : null;
}
