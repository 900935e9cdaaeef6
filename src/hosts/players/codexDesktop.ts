// How ChatGPT's desktop app plays a pet. Its target's file names the sources.
// Repeats are from openai/codex issue 28995, looks and size from the BetterGravity port.
import { stepsOf, type Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { actionOrIdle, passes, runForDrag, type Player } from '../player';

/** The app ignores `animations`. */
const cycle = (state: string): Step[] => stepsOf(actionOrIdle(state), undefined);

export const codexDesktopPlayer: Player = {
  options: [
    { name: 'width', values: [80, 112, 160, 224], usual: 112 },
    { name: 'hasCaret', values: [false, true], usual: false },
  ],
  widthPx: ({ width }) => Number(width),
  isSmooth: false,
  events: {
    idle: 'idle',
    greeting: 'waving',
    thinking: 'running',
    working: 'running',
    editing: 'running',
    testing: 'running',
    asking: 'waiting',
    success: 'review',
    error: 'failed',
  },
  handled: (situation) => runForDrag(situation) ?? (situation.isHovered ? 'jumping' : undefined),
  cycle,
  schedule: (state) => ({ intro: state === 'idle' ? [] : passes(3, cycle(state)), loop: cycle('idle') }),
  gaze: ({ layout }, { hasCaret }) =>
    layout === 2 && hasCaret
      ? { from: { x: 0.5, y: 0.5 }, deadZonePx: 1, returnMs: Infinity, during: ['idle', 'running', 'waving'] }
      : null,
  facts: [
    { text: msg('host.ignoresTracks') },
    { text: msg('host.desktop.passes'), isReported: true },
    { text: msg('host.desktop.looks'), isReported: true },
    { text: msg('host.desktop.size'), isReported: true },
  ],
};
