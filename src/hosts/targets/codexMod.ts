// Source: hlky/codex_app_pet_mod at c05663d. It patches the desktop app, and assumes nine rows.
import { codexModPlayer } from '../players/codexMod';
import { msg } from '../../messages';
import { cellsPlayedByBlock } from '../animationBlock/play';
import { toV1 } from '../conversions';
import { v1Only } from '../requirements/sheet';
import { defineHost } from '../target';
import { codexDesktop } from './codexDesktop';

export const codexMod = defineHost({
  id: 'codex-mod',
  name: msg('target.codex-mod'),
  requirements: [...codexDesktop.requirements, v1Only],
  conversions: [toV1],
  player: codexModPlayer,
  extraCells: cellsPlayedByBlock,
  install: 'codex',
});
