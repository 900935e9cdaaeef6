// How a host plays a pet. Each file in `players` says what one host does.
import { range } from 'es-toolkit';
import { actionOfRow, isAction, type Action, type SideRun } from '../atlas/actions';
import { CELL, EXTRA_ROWS, isExtraRow } from '../atlas/grid';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { filledCellsOf, type PetRows } from '../atlas/rows';
import { stepsOf, stepsOfRow, type Schedule, type Step } from '../atlas/timing';
import type { Message } from '../messages';
import type { Point } from '../pixels/pixels';

/** The mod's own activity states. They are its events too. */
export const ACTIVITIES = [
  'thinking',
  'editing',
  'edited',
  'running-command',
  'ran-command',
  'reading',
  'read',
  'listing',
  'listed',
  'searching',
  'searched',
  'searching-web',
  'searched-web',
  'calling-tool',
  'called-tool',
] as const;

export const COMMON_EVENTS = [
  'idle',
  'greeting',
  'listening',
  'thinking',
  'working',
  'editing',
  'testing',
  'asking',
  'speaking',
  'success',
  'planDone',
  'roaming',
  'error',
  'sleeping',
] as const;
/** The host plays the extra action in that row. It is the name of that state too. */
type ExtraEvent = `extra ${number}`;
export const extraEvent = (row: number): ExtraEvent => `extra ${row}`;
export const rowOfExtraEvent = (name: string): number | undefined =>
  EXTRA_ROWS.find((row) => extraEvent(row) === name);

export type HostEvent = (typeof COMMON_EVENTS)[number] | (typeof ACTIVITIES)[number] | ExtraEvent;
export type Direction = 'left' | 'right' | 'up' | 'down';

export interface Situation {
  /** The last one that the host knows. */
  readonly event: HostEvent;
  readonly isHovered?: boolean;
  readonly drag?: Direction | null;
}

export interface PlayedPet extends PetRows, Pick<Project, 'otherFields'> {
  readonly isDrawn: (cell: number) => boolean;
}

/** The value of each of a player's `options`. */
export type Settings = Readonly<Record<string, string | number | boolean>>;

export interface PlayerOption {
  readonly name: 'scale' | 'width' | 'waitingMs' | 'isFlipped' | 'revision' | 'hasCaret';
  readonly values: readonly Settings[string][];
  readonly usual: Settings[string];
}

export interface Gaze {
  /** The point of the pet that it looks from, in shares of its width and height. */
  readonly from: Point;
  readonly deadZonePx: number;
  /** After the target rests this long, the pet looks away. */
  readonly returnMs: number;
  /** The states that a look stands in for. */
  readonly during: readonly string[];
}

export interface Player {
  readonly options?: readonly PlayerOption[];
  readonly widthPx: (settings: Settings) => number;
  readonly isSmooth: boolean;
  /** The state that each of the host's events plays. */
  readonly events: Partial<Record<HostEvent, string>>;
  /** The state that the pointer brings on, if any. */
  readonly handled?: (situation: Situation, pet: PlayedPet) => string | undefined;
  /** One pass of an extra action. Left out, the host has none. */
  readonly extraCycle?: (pet: PlayedPet, row: number) => Step[];
  /** One pass of a state. */
  readonly cycle: (state: string, pet: PlayedPet, settings: Settings) => Step[];
  readonly schedule: (state: string, pet: PlayedPet, settings: Settings, situation: Situation) => Schedule;
  readonly gaze?: (pet: PlayedPet, settings: Settings) => Gaze | null;
  /** What an artist should know, and whether it was only reported rather than read or run. */
  readonly facts: readonly { readonly text: Message; readonly isReported?: boolean }[];
}

export function settingsOf({ options = [] }: Player, chosen: Settings = {}): Settings {
  return { ...Object.fromEntries(options.map(({ name, usual }) => [name, usual])), ...chosen };
}

export function stateIn(player: Player, situation: Situation, pet: PlayedPet): string {
  return player.handled?.(situation, pet) ?? stateOfEventIn(player, situation.event, pet) ?? 'idle';
}

/** Undefined for an event that the host does not know. */
export function stateOfEventIn(
  { events, extraCycle }: Player,
  event: HostEvent,
  pet: PetRows,
): string | undefined {
  const row = rowOfExtraEvent(event);
  return row === undefined
    ? events[event]
    : extraCycle && filledCellsOf(pet, row).length > 0
      ? event
      : undefined;
}

/** An extra action plays once, and then the pet idles. */
export function scheduleIn(
  player: Player,
  ...[state, pet, settings, situation]: Parameters<Player['schedule']>
): Schedule {
  const row = rowOfExtraEvent(state);
  return row !== undefined && player.extraCycle
    ? { intro: player.extraCycle(pet, row), loop: player.cycle('idle', pet, settings) }
    : player.schedule(state, pet, settings, situation);
}

export const passes = (count: number, steps: readonly Step[]): Step[] => range(count).flatMap(() => steps);
export const looping = (loop: readonly Step[]): Schedule => ({ intro: [], loop });
export const actionOrIdle = (state: string): Action => (isAction(state) ? state : 'idle');
export const widthAtHeight = (heightPx: number): number => (heightPx * CELL.width) / CELL.height;

/** As Codex CLI and qwen-audio-agent read `animations`. */
export const declaredCycle: Player['cycle'] = (state, { tracks }) =>
  stepsOf(actionOrIdle(state), tracks[state]);

export function runForDrag({ drag }: Situation): SideRun | undefined {
  return drag === 'left' || drag === 'right' ? `running-${drag}` : undefined;
}

/** A horizontal step this long picks a run. Horizontal wins over vertical. */
const DRAG_STEP_PX = 4;

export function dragDirection(dx: number, dy: number): Direction | null {
  if (Math.abs(dx) >= DRAG_STEP_PX) return dx > 0 ? 'right' : 'left';
  if (Math.abs(dy) >= DRAG_STEP_PX) return dy > 0 ? 'down' : 'up';
  return null;
}

export function playedPet(project: Project, cells: RenderedCells): PlayedPet {
  return { ...project, isDrawn: (cell) => !!cells[cell]?.box };
}

/** One pass of a row as the host plays it. With no player, or one that lacks the row, it has the pet's own timing. */
export function cycleOfRow({ player }: { readonly player?: Player }, row: number, pet: PlayedPet): Step[] {
  const action = actionOfRow(row);
  if (!action) return ((isExtraRow(row) && player?.extraCycle) || stepsOfRow)(pet, row);
  return player ? player.cycle(action, pet, settingsOf(player)) : stepsOf(action, pet.tracks[action]);
}
