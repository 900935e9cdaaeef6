// A pet's rows: those of its sheet, which are fixed, and its extra actions, which have names and lengths of their own.
import { range } from 'es-toolkit';
import { msg, type Message } from '../messages';
import { actionOfRow, isLookRow, isNeutralCell, sheetRowName, standardCells } from './actions';
import {
  columnOf,
  firstCellOf,
  isCellOf,
  isExtraCell,
  isExtraRow,
  LOOK_CELLS,
  lookDegrees,
  rowOf,
  ROWS,
} from './grid';
import type { Extra, Project, Track } from './project';

/** Enough of a pet to name its rows and play them. All that is asked of a cell is whether it is filled. */
export interface PetRows extends Pick<Project, 'layout' | 'tracks' | 'extras' | 'extraTracks'> {
  readonly cells: readonly unknown[];
}

export const extraAt = ({ extras }: Pick<PetRows, 'extras'>, row: number): Extra | undefined =>
  extras?.find((extra) => extra.row === row);

export const extraRowsOf = ({ extras = [] }: Pick<PetRows, 'extras'>): number[] =>
  extras.map(({ row }) => row);

export const rowsOf = (pet: PetRows): number[] => [...range(ROWS[pet.layout]), ...extraRowsOf(pet)];

export const hasCell = (pet: PetRows, cell: number): boolean =>
  isExtraCell(cell) ? !!extraAt(pet, rowOf(cell)) : isCellOf(pet.layout, cell);

export const filledCellsOf = ({ cells }: PetRows, row: number): number[] =>
  standardCells(row).filter((cell) => cells[cell]);

/** The cells that a row plays. An extra action is as long as it has frames, and is never without a cell. */
export function cellsOfRow(pet: PetRows, row: number): number[] {
  if (!isExtraRow(row)) return standardCells(row);
  const filled = filledCellsOf(pet, row);
  return filled.length > 0 ? filled : [firstCellOf(row)];
}

/** Text that the artist gave, where wording is expected. */
export const asGiven = (name: string): Message => msg('given.name', { name });

export function rowName(pet: Pick<PetRows, 'extras'>, row: number): Message {
  if (!isExtraRow(row)) return sheetRowName(row);
  const extra = extraAt(pet, row);
  return extra ? asGiven(extra.name) : msg('extra.unnamed');
}

export function cellName(pet: Pick<PetRows, 'layout' | 'extras'>, cell: number): Message {
  if (isNeutralCell(pet.layout, cell)) return msg('cell.neutral');
  if (isLookRow(rowOf(cell))) return msg('cell.look', { degrees: lookDegrees(cell) });
  return msg('cell.frame', { action: rowName(pet, rowOf(cell)), number: columnOf(cell) + 1 });
}

/** The cell's row as it loops, or the circle of looks. */
export const cycleOfCell = (pet: PetRows, cell: number): number[] =>
  isLookRow(rowOf(cell)) ? LOOK_CELLS : cellsOfRow(pet, rowOf(cell));

/** The cells that play before and after this one. */
export function neighboursIn(cycle: readonly number[], cell: number): number[] {
  const at = cycle.indexOf(cell);
  return at < 0 ? [] : [cycle[(at + cycle.length - 1) % cycle.length], cycle[(at + 1) % cycle.length]];
}

export const neighboursOf = (pet: PetRows, cell: number): number[] =>
  neighboursIn(cycleOfCell(pet, cell), cell);

/** What a viewer can play: the actions, and one sweep through both rows of looks. */
export const playedRows = (pet: PetRows): number[] => rowsOf(pet).filter((row) => row !== ROWS[2] - 1);

export const playedRowName = (pet: Pick<PetRows, 'extras'>, row: number): Message =>
  isLookRow(row) ? msg('row.looks') : rowName(pet, row);

/** Undefined while the row has its usual timing. */
export const trackOf = ({ tracks, extraTracks }: PetRows, row: number): Track | undefined =>
  isExtraRow(row) ? extraTracks?.[row] : tracks[actionOfRow(row) ?? ''];
