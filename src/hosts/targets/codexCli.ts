// Source: openai/codex, codex-rs/tui/src/pets/model.rs at 8b1ea02, and release 0.177.3 as run.
import { msg } from '../../messages';
import { toV1 } from '../conversions';
import { declaredCycle, looping, passes, widthAtHeight, type Player } from '../player';
import { animationsIsObject, fallbacksExist, fpsInRange, framesInRange } from '../requirements/animations';
import { optionalText, plainManifest } from '../requirements/manifest';
import {
  extensionMatchesContent,
  formatAmong,
  frameTilesSheet,
  sheetAtDeclaredPath,
  v1Only,
} from '../requirements/sheet';
import { defineHost } from '../target';

const player: Player = {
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

export const codexCli = defineHost({
  id: 'codex-cli',
  name: msg('target.codex-cli'),
  requirements: [
    plainManifest,
    optionalText('id'),
    optionalText('displayName'),
    optionalText('description'),
    optionalText('spritesheetPath'),
    sheetAtDeclaredPath,
    formatAmong('webp', 'png'),
    extensionMatchesContent,
    v1Only,
    frameTilesSheet,
    animationsIsObject,
    framesInRange,
    fpsInRange,
    fallbacksExist,
  ],
  conversions: [toV1],
  player,
  install: 'codex',
});
