// Source: rullerzhou-afk/clawd-on-desk, docs/guides/guide-theme-creation.md at 23a93ab, src/settings-theme-importer.js at
// 167ac37 and src/codex-pet-adapter.js at 01d9d88. It takes a Codex pet as it stands, but only a theme sleeps.
import { clawdPlayer } from '../players/clawd';
import { msg } from '../../messages';
import { respellId, withPortableId } from '../conversions';
import { plainManifest, requiredText, versionAmong } from '../requirements/manifest';
import { formatAmong, hasAlpha, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineHost } from '../target';
import { withoutEmptyExtras } from '../wardrobe/conversions';

/** A theme with one of these ids would be hidden by the app's own. */
const BUILT_IN_THEMES = ['clawd', 'calico', 'cloudling'];

export const clawd = defineHost({
  id: 'clawd',
  name: msg('target.clawd'),
  requirements: [
    plainManifest,
    requiredText('id'),
    requiredText('spritesheetPath'),
    sheetAtDeclaredPath,
    formatAmong('webp', 'png'),
    hasAlpha,
    versionAmong(1, 2),
    sizeOfDeclaredLayout,
  ],
  conversions: [
    withPortableId,
    respellId((id) => (BUILT_IN_THEMES.includes(id) ? `${id}-pet` : id)),
    withoutEmptyExtras,
  ],
  carries: 'theme',
  inFolder: true,
  player: clawdPlayer,
  install: msg('install.clawd'),
});

/** Of a theme's zip. */
export const MOST_THEME_BYTES = 80 * 2 ** 20;
