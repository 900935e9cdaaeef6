// How Codex CLI plays a pet. Its target's file names the sources.
import { msg } from '../../messages';
import { declaredCycle, looping, passes, widthAtHeight, type Player } from '../player';

export const codexCliPlayer: Player = {
  options: [{ name: 'revision', values: ['0.177.3', '8b1ea02'], usual: '0.177.3' }],
  widthPx: () => widthAtHeight(75),
  isSmooth: true,
  events: {
    idle: 'idle',
    thinking: 'running',
    working: 'running',
    editing: 'running',
    testing: 'running',
    asking: 'waiting',
    success: 'review',
    error: 'failed',
  },
  cycle: declaredCycle,
  schedule: (state, pet, settings) => {
    const loops =
      settings.revision === '8b1ea02' ? state in pet.tracks : state === 'running' || state === 'failed';
    const steps = declaredCycle(state, pet, settings);
    return loops || state === 'idle'
      ? looping(steps)
      : { intro: passes(3, steps), loop: declaredCycle('idle', pet, settings) };
  },
  facts: [
    { text: msg('host.readsTracks') },
    { text: msg('host.cli.states') },
    { text: msg('host.cli.waiting') },
  ],
};
