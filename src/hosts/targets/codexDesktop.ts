// The app is closed source. These follow hatch-pet's contract and the stock code quoted in
// hlky/codex_app_pet_mod at c05663d.
import { stepsOf } from '../../atlas/timing';
import { msg } from '../../messages';
import { plainManifest } from '../requirements/manifest';
import { formatAmong, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import type { Target } from '../target';

/** The app ignores `animations`. */
const cycleOf: Target['cycleOf'] = (action) => stepsOf(action, undefined);

export const codexDesktop: Target = {
  id: 'codex-desktop',
  name: msg('target.codex-desktop'),
  requirements: [plainManifest, sheetAtDeclaredPath, formatAmong('webp', 'png'), sizeOfDeclaredLayout],
  cycleOf,
};
