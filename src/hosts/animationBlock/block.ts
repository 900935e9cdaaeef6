// The optional `animation` block of hlky/codex_app_pet_mod at c05663d, src/advanced-pet-system.ts.
import { uniq } from 'es-toolkit';
import { ACTIONS, DEFAULT_DURATIONS_MS, rowOfAction } from '../../atlas/actions';
import { cellsInRow, COLUMNS } from '../../atlas/grid';
import type { Project } from '../../atlas/project';
import { isJsonList, isJsonObject, textIn, type Json, type JsonObject } from '../../helpers/json';
import { present } from '../../helpers/lists';
import { actionOrIdle, ACTIVITIES, type PlayedPet } from '../player';

/** The spellings of each field, in the order that the mod looks for them. */
export const STATE_FIELDS = {
  row: ['rowIndex', 'row'],
  count: ['frames', 'frameCount'],
  durationMs: ['durationMs', 'frameDurationMs'],
  lastDurationMs: ['lastFrameDurationMs'],
  slowdown: ['slowdown'],
} as const;
export type StateField = keyof typeof STATE_FIELDS;

export const CHAIN_MODES = ['idleFallback', 'loop', 'once'] as const;
export type ChainMode = (typeof CHAIN_MODES)[number];

export const USUAL_EVENTS = {
  hover: 'jumping',
  dragLeft: 'running-left',
  dragRight: 'running-right',
  dragUp: 'waving',
  dragDown: 'jumping',
} as const;
export type PointerEventName = keyof typeof USUAL_EVENTS;

const USUAL_IDLE_SLOWDOWN = 6;
export const KNOWN_STATES: readonly string[] = [...ACTIONS, ...ACTIVITIES];
const USUAL_CHAINS: JsonObject = {
  review: ['review', 'waving'],
  waiting: ['waiting', 'waving'],
  jumping: ['jumping', 'waving'],
  failed: ['failed', 'waiting'],
};

type Fields = Project['otherFields'];

/** The field of that name, if it is an object of the manifest's own. */
export function objectAt(parent: JsonObject, name: string): JsonObject {
  const value = Object.hasOwn(parent, name) ? parent[name] : undefined;
  return isJsonObject(value) ? value : {};
}

export const blockName = (fields: Fields): string =>
  (fields.animation ?? null) === null && 'sequences' in fields ? 'sequences' : 'animation';
export const hasBlock = (fields: Fields): boolean => isJsonObject(fields[blockName(fields)]);
export const blockOf = (fields: Fields): JsonObject => objectAt(fields, blockName(fields));
export const stateEntry = (block: JsonObject, state: string): JsonObject =>
  objectAt(objectAt(block, 'states'), state);

export function givenValue(block: JsonObject, state: string, field: StateField): number | undefined {
  const [value] = present(STATE_FIELDS[field].map((name) => stateEntry(block, state)[name]));
  return Number.isFinite(Number(value ?? NaN)) ? Number(value) : undefined;
}

/** What the mod uses for each field that is not given. */
export function usualValues(
  block: JsonObject,
  state: string,
  isDrawn: PlayedPet['isDrawn'],
): Record<StateField, number> {
  const action = actionOrIdle(state);
  const table = action === 'idle' ? [140, 320] : DEFAULT_DURATIONS_MS[action];
  const row = givenValue(block, state, 'row') ?? rowOfAction(action);
  const detected = block.autoDetectFrames === false ? 0 : cellsInRow(row).findLastIndex(isDrawn) + 1;
  return {
    row: rowOfAction(action),
    count: detected || (action === 'idle' || action === 'jumping' ? COLUMNS : table.length),
    durationMs: table[0],
    lastDurationMs: table[table.length - 1],
    slowdown: state === 'idle' ? Number(block.idleSlowdown ?? USUAL_IDLE_SLOWDOWN) || USUAL_IDLE_SLOWDOWN : 1,
  };
}

export function givenChain(block: JsonObject, state: string): Json | undefined {
  const chains = { ...USUAL_CHAINS, ...objectAt(block, 'chains') };
  return Object.hasOwn(chains, state) ? chains[state] : undefined;
}

/** Empty when the state has no chain. */
export function sequenceOfChain(block: JsonObject, state: string): string[] {
  const chain = givenChain(block, state);
  const sequence = isJsonObject(chain) ? chain.sequence : chain;
  return isJsonList(sequence)
    ? sequence.map((step) => (typeof step === 'string' ? step : JSON.stringify(step)))
    : [];
}

export function modeOfChain(block: JsonObject, state: string): ChainMode {
  const [chain, entry] = [givenChain(block, state), stateEntry(block, state)];
  const mode =
    (isJsonObject(chain) ? chain.mode : null) ??
    entry.chainMode ??
    entry.chainPlayback ??
    block.chainMode ??
    block.chainPlayback ??
    block.loopActiveChains;
  if (state === 'idle' || mode === 'loop' || mode === true) return 'loop';
  return mode === 'once' ? 'once' : 'idleFallback';
}

export function stateOfEvent(block: JsonObject, event: PointerEventName): string {
  return textIn(objectAt(block, 'events')[event]) ?? USUAL_EVENTS[event];
}

/** The usual states, and the artist's own. */
export const statesOf = (block: JsonObject): string[] =>
  uniq([...KNOWN_STATES, ...Object.keys(objectAt(block, 'states'))]);

/** The states that the block's chains and events name. */
export function statesNamed(block: JsonObject): string[] {
  const chained = Object.keys(objectAt(block, 'chains')).flatMap((state) => [
    state,
    ...sequenceOfChain(block, state),
  ]);
  return uniq([...chained, ...present(Object.values(objectAt(block, 'events')).map(textIn))]);
}
