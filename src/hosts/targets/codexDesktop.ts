// The app is closed source. These follow hatch-pet's contract and the stock code quoted in
// hlky/codex_app_pet_mod at c05663d.
import { codexDesktopPlayer } from '../players/codexDesktop';
import { msg } from '../../messages';
import { plainManifest } from '../requirements/manifest';
import { formatAmong, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineHost } from '../target';

export const codexDesktop = defineHost({
  id: 'codex-desktop',
  name: msg('target.codex-desktop'),
  requirements: [plainManifest, sheetAtDeclaredPath, formatAmong('webp', 'png'), sizeOfDeclaredLayout],
  player: codexDesktopPlayer,
  install: 'codex',
});
