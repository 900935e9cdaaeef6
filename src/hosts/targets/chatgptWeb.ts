// Source: learn.chatgpt.com/docs/pets. Users report that v2 now uploads too; this follows the page.
import { msg } from '../../messages';
import { toV1, withoutManifest, withoutTracks } from '../conversions';
import { formatAmong, hasAlpha, hasSheet, sheetAtMost, v1Only } from '../requirements/sheet';
import { defineTarget } from '../target';

export const chatgptWeb = defineTarget({
  id: 'chatgpt-web',
  name: msg('target.chatgpt-web'),
  install: msg('install.chatgpt-web'),
  requirements: [hasSheet, formatAmong('webp', 'png'), hasAlpha, v1Only, sheetAtMost(20 * 2 ** 20)],
  conversions: [toV1, withoutTracks, withoutManifest],
  sheetOnly: true,
});
