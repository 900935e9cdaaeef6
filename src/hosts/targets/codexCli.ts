// Source: openai/codex, codex-rs/tui/src/pets/model.rs at 8b1ea02, and release 0.177.3 as run.
import { codexCliPlayer } from '../players/codexCli';
import { msg } from '../../messages';
import { toV1 } from '../conversions';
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
  player: codexCliPlayer,
  install: 'codex',
});
