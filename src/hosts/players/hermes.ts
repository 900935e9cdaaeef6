// How Hermes plays a pet. Its target's file names the sources.
import { rowOfAction, SIDE_RUNS, standardCells } from '../../atlas/actions';
import { CELL } from '../../atlas/grid';
import type { Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { actionOrIdle, looping, type Player } from '../player';

export const HERMES_MOST_FRAMES = 6;
const CYCLE_MS = 1100;

function cycle(state: string): Step[] {
  const isRoaming = SIDE_RUNS.some((run) => run === state);
  const cells = standardCells(rowOfAction(actionOrIdle(state))).slice(
    0,
    isRoaming ? undefined : HERMES_MOST_FRAMES,
  );
  return cells.map((cell) => ({ cell, durationMs: CYCLE_MS / cells.length }));
}

export const hermesPlayer: Player = {
  options: [{ name: 'scale', values: [0.33, 0.5, 0.7, 1], usual: 0.33 }],
  widthPx: ({ scale }) => CELL.width * Number(scale),
  isSmooth: true,
  events: {
    idle: 'idle',
    greeting: 'waving',
    thinking: 'review',
    working: 'running',
    editing: 'running',
    testing: 'running',
    asking: 'waiting',
    success: 'waving',
    planDone: 'jumping',
    roaming: 'running-right',
    error: 'failed',
  },
  cycle,
  schedule: (state) => looping(cycle(state)),
  facts: [
    { text: msg('host.ignoresTracks') },
    { text: msg('host.hermes.six') },
    { text: msg('host.hermes.rows') },
  ],
};
