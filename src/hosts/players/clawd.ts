// How Clawd on Desk plays a pet. Its target's file names the sources.
import { difference, mapValues, uniqBy } from 'es-toolkit';
import { rowOfAction, type Action } from '../../atlas/actions';
import { roleOf, type ExtraRole } from '../../atlas/extraRoles';
import { isExtraRow } from '../../atlas/grid';
import { filledCellsOf, type PetRows } from '../../atlas/rows';
import { cycleMs, stepsOfRow } from '../../atlas/timing';
import { msg } from '../../messages';
import { actionOrIdle, passes, runForDrag, widthAtHeight, type Player } from '../player';

/** As its own importer maps them, with a run for roaming. */
const STATE_ACTIONS = {
  idle: 'idle',
  thinking: 'review',
  working: 'running',
  attention: 'jumping',
  notification: 'waiting',
  error: 'failed',
  roam: 'running-right',
} satisfies Record<string, Action>;

const SLEEP_SEQUENCE = ['yawning', 'dozing', 'collapsing', 'waking'] as const;

/** Which row each part of a theme plays. */
interface Casting {
  readonly states: Readonly<Record<string, number>>;
  /** It has every state on the way to sleep and back. */
  readonly sleepsByStages: boolean;
  readonly annoyed: number | undefined;
  readonly pastimes: readonly number[];
}

export function castingOf(pet: PetRows): Casting {
  const extras = (pet.extras ?? []).filter(({ row }) => filledCellsOf(pet, row).length > 0);
  // Of two with one role, the second is a pastime.
  const cast = uniqBy(extras, roleOf).filter((extra) => roleOf(extra) !== 'pastime');
  const { annoyed, ...own } = Object.fromEntries(cast.map((extra) => [roleOf(extra), extra.row])) as Partial<
    Record<ExtraRole, number>
  >;
  const [idle, working] = [rowOfAction('idle'), rowOfAction('running')];
  const sleeping = own.sleeping ?? idle;
  const sleepsByStages = SLEEP_SEQUENCE.some((state) => state !== 'waking' && state in own);
  return {
    states: {
      ...mapValues(STATE_ACTIONS, rowOfAction),
      sweeping: working,
      carrying: working,
      juggling: working,
      sleeping,
      // Earlier releases require it however the pet falls asleep.
      waking: idle,
      ...(sleepsByStages && { yawning: idle, dozing: sleeping, collapsing: sleeping }),
      ...own,
    },
    sleepsByStages,
    annoyed,
    pastimes: difference(extras, cast).map(({ row }) => row),
  };
}

export const hasSleep = (pet: PetRows): boolean => isExtraRow(castingOf(pet).states.sleeping);

const cycle: Player['cycle'] = (state, pet) =>
  stepsOfRow(pet, castingOf(pet).states[state] ?? rowOfAction(actionOrIdle(state)));

/** The states that it leaves by itself, and after how long by default. */
const RETURNS_MS: Partial<Record<string, number>> = { attention: 4000, error: 5000 };

export const clawdPlayer: Player = {
  widthPx: () => widthAtHeight(116),
  isSmooth: true,
  events: {
    idle: 'idle',
    thinking: 'thinking',
    working: 'working',
    editing: 'working',
    testing: 'working',
    asking: 'notification',
    success: 'attention',
    roaming: 'roam',
    error: 'error',
    sleeping: 'sleeping',
  },
  handled: runForDrag,
  extraCycle: stepsOfRow,
  cycle,
  schedule: (state, pet, settings) => {
    const [steps, returnsMs] = [cycle(state, pet, settings), RETURNS_MS[state]];
    if (returnsMs)
      return {
        intro: passes(Math.ceil(returnsMs / cycleMs(steps)), steps),
        loop: cycle('idle', pet, settings),
      };
    const stages = state === 'sleeping' && castingOf(pet).sleepsByStages ? SLEEP_SEQUENCE.slice(0, -1) : [];
    return { intro: stages.flatMap((stage) => cycle(stage, pet, settings)), loop: steps };
  },
  facts: [{ text: msg('host.readsTracks') }, { text: msg('host.clawd.extras') }],
};
