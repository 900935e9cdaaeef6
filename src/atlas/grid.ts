import { range } from 'es-toolkit';
import { inset } from '../pixels/geometry';
import type { Point, Rect, Size } from '../pixels/pixels';

/** v1 has nine action rows. v2 adds two rows of looks and a neutral pose. */
export type Layout = 1 | 2;

export const CELL: Rect = { x: 0, y: 0, width: 192, height: 208 };
export const COLUMNS = 8;
export const ROWS: Record<Layout, number> = { 1: 9, 2: 11 };
export const LAYOUTS: readonly Layout[] = [1, 2];

export const NEUTRAL_CELL = 6;
/** Clockwise from up. */
export const LOOK_CELLS = range(ROWS[1] * COLUMNS, ROWS[2] * COLUMNS);
export const LOOK_STEP_DEGREES = 360 / LOOK_CELLS.length;

export const cellCount = (layout: Layout): number => ROWS[layout] * COLUMNS;

/** An extra action is a longer row, outside the sheet. Its cells are numbered on from those of v2. */
export const MOST_EXTRA_FRAMES = 32;
export const EXTRA_ROWS = range(ROWS[2], ROWS[2] + 32);
const FIRST_EXTRA_CELL = cellCount(2);

export const isExtraRow = (row: number | undefined): boolean => row !== undefined && row >= ROWS[2];
export const isExtraCell = (cell: number): boolean => cell >= FIRST_EXTRA_CELL;

export const rowOf = (cell: number): number =>
  isExtraCell(cell)
    ? ROWS[2] + Math.floor((cell - FIRST_EXTRA_CELL) / MOST_EXTRA_FRAMES)
    : Math.floor(cell / COLUMNS);
export const firstCellOf = (row: number): number =>
  isExtraRow(row) ? FIRST_EXTRA_CELL + (row - ROWS[2]) * MOST_EXTRA_FRAMES : row * COLUMNS;
export const columnOf = (cell: number): number => cell - firstCellOf(rowOf(cell));
export const cellsInRow = (row: number): number[] => range(firstCellOf(row), firstCellOf(row + 1));

/** With every extra action that there can be. */
export const MOST_CELLS = firstCellOf(ROWS[2] + EXTRA_ROWS.length);

export function isCellOf(layout: Layout, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < cellCount(layout);
}

/** In the sheet's picture. */
export function cellRect(cell: number): Rect {
  return { ...CELL, x: columnOf(cell) * CELL.width, y: rowOf(cell) * CELL.height };
}

export function sheetSize(layout: Layout): Size {
  return { width: COLUMNS * CELL.width, height: ROWS[layout] * CELL.height };
}

/** The layout whose sheet is exactly this size. */
export function layoutOfSize({ width, height }: Size): Layout | undefined {
  return LAYOUTS.find((layout) => sheetSize(layout).width === width && sheetSize(layout).height === height);
}

/** The layout that a sheet of these proportions is a scaled copy of. */
export function layoutOfShape({ width, height }: Size): Layout | undefined {
  return LAYOUTS.find(
    (layout) => Math.abs((sheetSize(layout).height * width) / sheetSize(layout).width / height - 1) < 0.005,
  );
}

/** The look that faces along (`dx`, `dy`), with y pointing down the screen. */
export function lookCellToward(dx: number, dy: number): number {
  const degrees = (Math.atan2(dx, -dy) * 180) / Math.PI + 360;
  return LOOK_CELLS[Math.round(degrees / LOOK_STEP_DEGREES) % LOOK_CELLS.length];
}

export function lookDegrees(cell: number): number {
  return (cell - LOOK_CELLS[0]) * LOOK_STEP_DEGREES;
}

/** A step of 1 the way that a look faces. */
export function lookDirection(cell: number): Point {
  const angle = (lookDegrees(cell) * Math.PI) / 180;
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

/** Hermes Agent's older sheet has nine columns and eight rows of the same cells. */
export const OLDER_HERMES_GRID = { columns: 9, rows: 8 };

export const isOlderHermesSize = ({ width, height }: Size): boolean =>
  width === OLDER_HERMES_GRID.columns * CELL.width && height === OLDER_HERMES_GRID.rows * CELL.height;

/** As a row is saved for another editor. */
export const isRowOfCells = ({ width, height }: Size): boolean =>
  height === CELL.height && width % CELL.width === 0 && width <= MOST_EXTRA_FRAMES * CELL.width;

/** Round each side, this leaves the art under half of its cell. */
export const MOST_OUTLINE_PX = 48;

/** How many times as tall, or as wide, art can be made. */
export const MOST_STRETCH = 4;

/** Art keeps this far from its cell's edges. Nearer, it bleeds into the neighbour when a gallery scales the sheet. */
export const ROOM = inset(CELL, 2);

/** Round the circle of looks, the shorter way. */
export const stepsBetweenLooks = (a: number, b: number): number =>
  Math.min(Math.abs(a - b), LOOK_CELLS.length - Math.abs(a - b));

/** Twice what any host takes. */
export const MOST_OUTFITS = 32;
