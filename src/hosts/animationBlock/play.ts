import { clamp, range, uniq } from 'es-toolkit';
import { COLUMNS } from '../../atlas/grid';
import type { Schedule, Step } from '../../atlas/timing';
import { looping, passes, type PlayedPet } from '../player';
import {
  blockOf,
  givenValue,
  modeOfChain,
  sequenceOfChain,
  statesOf,
  usualValues,
  type StateField,
} from './block';

const SHORTEST_STEP_MS = 1;

export function blockCycle(state: string, { otherFields, isDrawn }: PlayedPet): Step[] {
  const block = blockOf(otherFields);
  const usual = usualValues(block, state, isDrawn);
  const value = (field: StateField): number => givenValue(block, state, field) ?? usual[field];
  const count = clamp(Math.trunc(value('count')), 1, COLUMNS);
  return range(count).map((column) => ({
    cell: Math.trunc(value('row')) * COLUMNS + column,
    durationMs: Math.max(SHORTEST_STEP_MS, value(column === count - 1 ? 'lastDurationMs' : 'durationMs')),
  }));
}

export function slowedCycle(state: string, pet: PlayedPet): Step[] {
  const block = blockOf(pet.otherFields);
  const slowdown = givenValue(block, state, 'slowdown') ?? usualValues(block, state, pet.isDrawn).slowdown;
  return blockCycle(state, pet).map((step) => ({
    ...step,
    durationMs: Math.max(SHORTEST_STEP_MS, step.durationMs * slowdown),
  }));
}

export function blockSchedule(state: string, pet: PlayedPet): Schedule {
  const block = blockOf(pet.otherFields);
  const chained = sequenceOfChain(block, state).flatMap((step) => slowedCycle(step, pet));
  // Without a chain, only idle is slowed.
  const steps =
    chained.length > 0
      ? chained
      : state === 'idle'
        ? slowedCycle(state, pet)
        : passes(3, blockCycle(state, pet));
  const mode = modeOfChain(block, state);
  if (mode === 'loop') return looping(steps);
  return { intro: steps, loop: mode === 'once' ? steps.slice(-1) : blockSchedule('idle', pet).loop };
}

export function cellsPlayedByBlock(pet: PlayedPet): number[] {
  return uniq(
    statesOf(blockOf(pet.otherFields)).flatMap((state) => blockCycle(state, pet).map(({ cell }) => cell)),
  );
}
