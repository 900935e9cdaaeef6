// How qwen-audio-agent plays a pet. Its target's file names the sources.
import { msg } from '../../messages';
import { declaredCycle, looping, runForDrag, widthAtHeight, type Player } from '../player';

export const qwenPlayer: Player = {
  widthPx: () => widthAtHeight(112),
  isSmooth: false,
  events: {
    idle: 'idle',
    listening: 'waiting',
    thinking: 'review',
    speaking: 'waving',
    working: 'running',
    editing: 'running',
    testing: 'running',
    error: 'failed',
  },
  handled: (situation) => runForDrag(situation) ?? (situation.isHovered ? 'jumping' : undefined),
  cycle: declaredCycle,
  schedule: (state, pet, settings, { event, drag }) => {
    const steps = declaredCycle(state, pet, settings);
    if (drag || state === 'idle' || state === 'running') return looping(steps);
    return {
      intro: steps,
      loop: declaredCycle(qwenPlayer.events[event] === 'running' ? 'running' : 'idle', pet, settings),
    };
  },
  facts: [
    { text: msg('host.readsTracks') },
    { text: msg('host.qwen.once') },
    { text: msg('host.qwen.looks') },
  ],
};
