// The app is closed source. These follow hatch-pet's contract and the stock code quoted in
// hlky/codex_app_pet_mod at c05663d.
// Repeats are from openai/codex issue 28995, looks and size from the BetterGravity port.
import { stepsOf, type Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { actionOrIdle, passes, runForDrag, type Player } from '../player';
import { plainManifest } from '../requirements/manifest';
import { formatAmong, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineHost } from '../target';

/** The app ignores `animations`. */
const cycle = (state: string): Step[] => stepsOf(actionOrIdle(state), undefined);

const player: Player = {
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

export const codexDesktop = defineHost({
  id: 'codex-desktop',
  name: msg('target.codex-desktop'),
  requirements: [plainManifest, sheetAtDeclaredPath, formatAmong('webp', 'png'), sizeOfDeclaredLayout],
  player,
  install: 'codex',
});
