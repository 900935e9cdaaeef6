import { msg, type Message } from '../messages';
import { cellsInRow, NEUTRAL_CELL, rowOf, ROWS, type Layout } from './grid';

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

/** Undefined for the two rows of looks, and for extra actions. */
export const actionOfRow = (row: number): Action | undefined => ACTIONS[row];

/** The cells of a row that hosts play whatever `animations` says. The neutral cell is not one. An extra action may use all of its own. */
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

export const isLookRow = (row: number): boolean => row >= ROWS[1] && row < ROWS[2];

export const actionName = (action: Action): Message => msg(`action.${action}`);

export function sheetRowName(row: number): Message {
  const action = actionOfRow(row);
  return action ? actionName(action) : msg(row === ROWS[1] ? 'row.looksRight' : 'row.looksLeft');
}

/** What a row of the sheet is called in file names, tags and options. */
export const fileNameOfRow = (row: number): string => actionOfRow(row) ?? `look-row-${row}`;
