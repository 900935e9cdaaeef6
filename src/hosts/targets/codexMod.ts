// Source: hlky/codex_app_pet_mod at c05663d. It patches the desktop app, and assumes nine rows.
import { msg } from '../../messages';
import { toV1 } from '../conversions';
import { v1Only } from '../requirements/sheet';
import type { Target } from '../target';
import { codexDesktop } from './codexDesktop';

export const codexMod: Target = {
  id: 'codex-mod',
  name: msg('target.codex-mod'),
  requirements: [...codexDesktop.requirements, v1Only],
  conversions: [toV1],
  cycleOf: codexDesktop.cycleOf,
};
