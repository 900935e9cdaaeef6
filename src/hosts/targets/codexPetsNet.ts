// Source: portons/codex-pet-share, api/validation.ts at 1776834, and the site's later upload form.
import { msg } from '../../messages';
import { cutText, respellId, withoutTracks } from '../conversions';
import { plainManifest, requiredText, versionAmong } from '../requirements/manifest';
import { formatAmong, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineTarget } from '../target';

export const codexPetsNet = defineTarget({
  id: 'codex-pets-net',
  name: msg('target.codex-pets-net'),
  install: msg('install.codex-pets-net'),
  requirements: [
    plainManifest,
    requiredText('id'),
    requiredText('displayName', 80),
    requiredText('description', 280),
    sheetAtDeclaredPath,
    formatAmong('webp'),
    versionAmong(2),
    sizeOfDeclaredLayout,
  ],
  // The site makes these changes itself; making them here shows the artist what will be lost.
  conversions: [
    respellId((id) => id.toLowerCase().replace(/[^a-z0-9]+/g, '-')),
    cutText('displayName', 80),
    cutText('description', 280),
    withoutTracks,
  ],
});
