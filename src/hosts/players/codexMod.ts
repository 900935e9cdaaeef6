// How the Codex app mod plays a pet. Its target's file names the sources.
import { msg } from '../../messages';
import { blockOf, stateOfEvent } from '../animationBlock/block';
import { blockCycle, blockSchedule, slowedCycle } from '../animationBlock/play';
import { ACTIVITIES, type Player } from '../player';
import { codexDesktopPlayer } from './codexDesktop';

const DRAG_EVENTS = { left: 'dragLeft', right: 'dragRight', up: 'dragUp', down: 'dragDown' } as const;

export const codexModPlayer: Player = {
  options: codexDesktopPlayer.options?.filter(({ name }) => name === 'width'),
  widthPx: codexDesktopPlayer.widthPx,
  isSmooth: false,
  events: {
    ...codexDesktopPlayer.events,
    ...Object.fromEntries(ACTIVITIES.map((state) => [state, state])),
    testing: 'running-command',
  },
  handled: ({ drag, isHovered }, { otherFields }) =>
    drag || isHovered ? stateOfEvent(blockOf(otherFields), drag ? DRAG_EVENTS[drag] : 'hover') : undefined,
  cycle: (state, pet) => (state === 'idle' ? slowedCycle : blockCycle)(state, pet),
  schedule: blockSchedule,
  facts: [{ text: msg('host.mod.block') }, { text: msg('host.mod.activities') }],
};
