// Source: NousResearch/hermes-agent, agent/pet/constants.py at 1f8d33b, store.py at 015461c and state.py at a1dcfac.
import { rowOfAction, SIDE_RUNS, standardCells } from '../../atlas/actions';
import { CELL, isOlderHermesSize, layoutOfSize } from '../../atlas/grid';
import type { Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { actionOrIdle, looping, type Player } from '../player';
import { formatAmong, hasSheet, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineHost, type Requirement } from '../target';

export const HERMES_MOST_FRAMES = 6;
const CYCLE_MS = 1100;

/** It goes by the sheet's shape, and never by the manifest's version. */
const isKnownGrid: Requirement = (facts) =>
  facts.sheet && (layoutOfSize(facts.sheet) || isOlderHermesSize(facts.sheet))
    ? null
    : sizeOfDeclaredLayout(facts);

function cycle(state: string): Step[] {
  const isRoaming = SIDE_RUNS.some((run) => run === state);
  const cells = standardCells(rowOfAction(actionOrIdle(state))).slice(
    0,
    isRoaming ? undefined : HERMES_MOST_FRAMES,
  );
  return cells.map((cell) => ({ cell, durationMs: CYCLE_MS / cells.length }));
}

const player: Player = {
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

export const hermes = defineHost({
  id: 'hermes',
  name: msg('target.hermes'),
  requirements: [hasSheet, formatAmong('webp', 'png'), isKnownGrid],
  player,
  install: msg('install.hermes'),
});
