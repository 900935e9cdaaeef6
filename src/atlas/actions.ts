import { range } from 'es-toolkit';
import { msg, type Message } from '../messages';
import {
  cellsInRow,
  columnOf,
  LOOK_CELLS,
  lookDegrees,
  NEUTRAL_CELL,
  rowOf,
  ROWS,
  type Layout,
} from './grid';

/** In row order. */
export const ACTIONS = [
  'idle',
  'running-right',
  'running-left',
  'waving',
  'jumping',
  'failed',
  'waiting',
  'running',
  'review',
] as const;

export type Action = (typeof ACTIONS)[number];

const even = (count: number, eachMs: number, lastMs: number): number[] => [
  ...Array<number>(count - 1).fill(eachMs),
  lastMs,
];

/** As Codex and qwen-audio-agent play them: openai/codex, codex-rs/tui/src/pets/model.rs. */
export const DEFAULT_DURATIONS_MS: Record<Action, readonly number[]> = {
  idle: [1680, 660, 660, 840, 840, 1920],
  'running-right': even(8, 120, 220),
  'running-left': even(8, 120, 220),
  waving: even(4, 140, 280),
  jumping: even(5, 140, 280),
  failed: even(8, 140, 240),
  waiting: even(6, 150, 260),
  running: even(6, 120, 220),
  review: even(6, 150, 280),
};

/** Actions that leave the ground on purpose. */
const AIRBORNE_ACTIONS: readonly Action[] = ['running-right', 'running-left', 'jumping'];
export const isAirborne = (name: string | undefined): boolean =>
  AIRBORNE_ACTIONS.some((each) => each === name);

export const OPPOSITE_RUN = { 'running-right': 'running-left', 'running-left': 'running-right' } as const;
export type SideRun = keyof typeof OPPOSITE_RUN;
export const SIDE_RUNS = Object.values(OPPOSITE_RUN);

const ON_ITS_FEET: readonly Action[] = ['idle', 'waving', 'waiting', 'running', 'review'];
/** Whether the pet stays on its feet and in its place throughout. */
export const isOnItsFeet = (name: string | undefined): boolean => ON_ITS_FEET.some((each) => each === name);

export function isAction(name: string): name is Action {
  return (ACTIONS as readonly string[]).includes(name);
}

export const rowOfAction = (action: Action): number => ACTIONS.indexOf(action);

/** Undefined for the two rows of looks. */
export const actionOfRow = (row: number): Action | undefined => ACTIONS[row];

/** The cells of a row that hosts play whatever `animations` says. The neutral cell is not one. */
export function standardCells(row: number): number[] {
  const action = actionOfRow(row);
  return action ? cellsInRow(row).slice(0, DEFAULT_DURATIONS_MS[action].length) : cellsInRow(row);
}

export function isNeutralCell(layout: Layout, cell: number): boolean {
  return layout === 2 && cell === NEUTRAL_CELL;
}

/** A spare cell is one that no host shows by default, and that validators want clear. */
export function isSpareCell(layout: Layout, cell: number): boolean {
  return !standardCells(rowOf(cell)).includes(cell) && !isNeutralCell(layout, cell);
}

export function rowName(row: number): Message {
  const action = actionOfRow(row);
  if (action) return msg(`action.${action}`);
  return msg(row === ROWS[1] ? 'row.looksRight' : 'row.looksLeft');
}

export function cellName(layout: Layout, cell: number): Message {
  if (isNeutralCell(layout, cell)) return msg('cell.neutral');
  if (rowOf(cell) >= ROWS[1]) return msg('cell.look', { degrees: lookDegrees(cell) });
  return msg('cell.frame', { action: rowName(rowOf(cell)), number: columnOf(cell) + 1 });
}

/** The cell's row as it loops, or the circle of looks. */
export const cycleOfCell = (cell: number): number[] =>
  LOOK_CELLS.includes(cell) ? LOOK_CELLS : standardCells(rowOf(cell));

/** The cells that play before and after this one. */
export function neighboursOf(cell: number): number[] {
  const cycle = cycleOfCell(cell);
  const at = cycle.indexOf(cell);
  return at < 0 ? [] : [cycle[(at + cycle.length - 1) % cycle.length], cycle[(at + 1) % cycle.length]];
}

/** What a row is called in file names, tags and options. */
export const fileNameOfRow = (row: number): string => actionOfRow(row) ?? `look-row-${row}`;

/** What a viewer can play: the actions, and one sweep through both rows of looks. */
export const playedRows = (layout: Layout): number[] => range(layout === 2 ? ROWS[1] + 1 : ROWS[1]);

export const playedRowName = (row: number): Message => (actionOfRow(row) ? rowName(row) : msg('row.looks'));
