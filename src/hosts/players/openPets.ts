// How OpenPets plays a pet. Its target's file names the sources.
import { rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { CELL } from '../../atlas/grid';
import type { Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { objectAt } from '../animationBlock/block';
import {
  actionOrIdle,
  looping,
  passes,
  runForDrag,
  type PlayedPet,
  type Player,
  type Settings,
} from '../player';
import { activityStrip, stepsOfStrip } from '../wardrobe/strip';

/** From reaction-animation-mapping.ts at 35a9257. */
const CYCLES_MS: Record<Action, number> = {
  idle: 5500,
  'running-right': 1060,
  'running-left': 1060,
  waving: 700,
  jumping: 840,
  failed: 1220,
  waiting: 1010,
  running: 820,
  review: 1030,
};

/** A cycle is divided evenly among the standard frames. */
function cycle(state: string, _: PlayedPet, { waitingMs }: Settings): Step[] {
  const action = actionOrIdle(state);
  const cells = standardCells(rowOfAction(action));
  return cells.map((cell) => ({
    cell,
    durationMs: (action === 'waiting' ? Number(waitingMs) : CYCLES_MS[action]) / cells.length,
  }));
}

const PLAYED_TWICE = ['waving', 'jumping', 'failed'];

export const openPetsPlayer: Player = {
  options: [
    { name: 'scale', values: [0.35, 0.5, 0.75, 1, 1.25], usual: 0.75 },
    { name: 'waitingMs', values: [CYCLES_MS.waiting, 2200], usual: CYCLES_MS.waiting },
    { name: 'isFlipped', values: [false, true], usual: false },
  ],
  widthPx: ({ scale }) => CELL.width * Number(scale),
  isSmooth: true,
  events: {
    idle: 'idle',
    greeting: 'waving',
    thinking: 'review',
    working: 'running',
    editing: 'running',
    testing: 'waiting',
    asking: 'waiting',
    success: 'jumping',
    error: 'failed',
  },
  handled: runForDrag,
  extraCycle: (pet, row) => stepsOfStrip(activityStrip(pet, row)),
  cycle,
  schedule: (state, pet, settings) => {
    const steps = cycle(state, pet, settings);
    return PLAYED_TWICE.includes(state)
      ? { intro: passes(2, steps), loop: cycle('idle', pet, settings) }
      : looping(steps);
  },
  gaze: ({ layout, otherFields }) => {
    const { x = 0.5, y = 1 } = objectAt(otherFields, 'gazeAnchor');
    return layout === 2
      ? { from: { x: Number(x), y: Number(y) }, deadZonePx: 24, returnMs: 1200, during: ['idle'] }
      : null;
  },
  facts: [
    { text: msg('host.ignoresTracks') },
    { text: msg('host.openPets.neutral') },
    { text: msg('host.openPets.twice') },
    { text: msg('host.openPets.activities') },
  ],
};
