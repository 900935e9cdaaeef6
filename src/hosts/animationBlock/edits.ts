// Each edit changes one value, under the spelling that the block already uses. The rest stays as it came.
import { isJsonObject, type Json, type JsonObject } from '../../helpers/json';
import { inOrder, type Edit } from '../../atlas/project';
import {
  blockName,
  blockOf,
  givenChain,
  objectAt,
  sequenceOfChain,
  STATE_FIELDS,
  stateEntry,
  type ChainMode,
  type StateField,
} from './block';

/** Undefined removes the value, and any object that this leaves empty. */
function setAt(
  parent: JsonObject,
  [name, ...deeper]: readonly string[],
  value: Json | undefined,
): JsonObject {
  const child = deeper.length > 0 ? setAt(objectAt(parent, name), deeper, value) : value;
  const isGone = child === undefined || (deeper.length > 0 && Object.keys(child as JsonObject).length === 0);
  return isGone
    ? Object.fromEntries(Object.entries(parent).filter(([key]) => key !== name))
    : { ...parent, [name]: child };
}

export function setInBlock(path: readonly string[], value: Json | undefined): Edit {
  return (project) => ({
    ...project,
    otherFields: setAt(project.otherFields, [blockName(project.otherFields), ...path], value),
  });
}

export function setStateField(state: string, field: StateField, value: number | undefined): Edit {
  return (project) => {
    const names: readonly string[] = STATE_FIELDS[field];
    const used = names.filter((name) => name in stateEntry(blockOf(project.otherFields), state));
    const changed = value === undefined ? used : [used[0] ?? names[0]];
    return inOrder(...changed.map((name) => setInBlock(['states', state, name], value)))(project);
  };
}

export function setChain(state: string, change: { sequence?: readonly string[]; mode?: ChainMode }): Edit {
  return (project) => {
    const block = blockOf(project.otherFields);
    const chain = givenChain(block, state);
    const sequence = change.sequence ?? sequenceOfChain(block, state);
    const next = isJsonObject(chain)
      ? { ...chain, ...change }
      : change.mode
        ? { mode: change.mode, sequence }
        : sequence;
    return setInBlock(['chains', state], next)(project);
  };
}

export const resetState = (state: string): Edit =>
  inOrder(setInBlock(['states', state], undefined), setInBlock(['chains', state], undefined));
