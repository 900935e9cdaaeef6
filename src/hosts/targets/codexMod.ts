// Source: hlky/codex_app_pet_mod at c05663d. It patches the desktop app, and assumes nine rows.
import { msg } from '../../messages';
import { blockOf, stateOfEvent } from '../animationBlock/block';
import { blockCycle, blockSchedule, cellsPlayedByBlock, slowedCycle } from '../animationBlock/play';
import { toV1 } from '../conversions';
import { ACTIVITIES, type Player } from '../player';
import { v1Only } from '../requirements/sheet';
import { defineHost } from '../target';
import { codexDesktop } from './codexDesktop';

const DRAG_EVENTS = { left: 'dragLeft', right: 'dragRight', up: 'dragUp', down: 'dragDown' } as const;

const player: Player = {
  options: codexDesktop.player.options?.filter(({ name }) => name === 'width'),
  widthPx: codexDesktop.player.widthPx,
  isSmooth: false,
  events: {
    ...codexDesktop.player.events,
    ...Object.fromEntries(ACTIVITIES.map((state) => [state, state])),
    testing: 'running-command',
  },
  handled: ({ drag, isHovered }, { otherFields }) =>
    drag || isHovered ? stateOfEvent(blockOf(otherFields), drag ? DRAG_EVENTS[drag] : 'hover') : undefined,
  cycle: (state, pet) => (state === 'idle' ? slowedCycle : blockCycle)(state, pet),
  schedule: blockSchedule,
  facts: [{ text: msg('host.mod.block') }, { text: msg('host.mod.activities') }],
};

export const codexMod = defineHost({
  id: 'codex-mod',
  name: msg('target.codex-mod'),
  requirements: [...codexDesktop.requirements, v1Only],
  conversions: [toV1],
  player,
  extraCells: cellsPlayedByBlock,
  install: 'codex',
});
