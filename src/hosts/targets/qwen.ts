// Source: QwenAudio/qwen-audio-agent at 7b363f6, desktop/src/skin-store.mjs and web/src/sprite-orb.js.
import { qwenPlayer } from '../players/qwen';
import { msg } from '../../messages';
import { withPortableId } from '../conversions';
import { fieldsOf } from '../packageFacts';
import { animationsIsObject, fpsInRange, framesInRange } from '../requirements/animations';
import { atRootOrInOneFolder, inZips } from '../requirements/container';
import { idLike, plainManifest } from '../requirements/manifest';
import {
  formatAmong,
  frameTilesSheet,
  sheetAtDeclaredPath,
  sheetAtMost,
  sizeOfDeclaredLayout,
} from '../requirements/sheet';
import { defineHost, type Requirement } from '../target';

/** A `frame` field overrides the version's grid. */
const sizeFitsGrid: Requirement = (facts) =>
  (fieldsOf(facts).frame && typeof fieldsOf(facts).frame === 'object'
    ? frameTilesSheet
    : sizeOfDeclaredLayout)(facts);

/** It turns the id into text, and trims it. */
const idIsValid: Requirement = (facts) => {
  const { manifest } = facts;
  const id = manifest?.fields.id;
  const asRead = manifest && {
    ...manifest,
    fields: { id: typeof id === 'object' ? '' : String(id || '').trim() },
  };
  return idLike(/^[a-z0-9][a-z0-9._-]{0,63}$/i, ['fluid', 'goo'])({ ...facts, manifest: asRead });
};

export const qwen = defineHost({
  id: 'qwen',
  name: msg('target.qwen'),
  requirements: [
    plainManifest,
    idIsValid,
    sheetAtDeclaredPath,
    formatAmong('webp'),
    sheetAtMost(8 * 2 ** 20),
    sizeFitsGrid,
    inZips(atRootOrInOneFolder),
    animationsIsObject,
    framesInRange,
    fpsInRange,
  ],
  conversions: [withPortableId],
  player: qwenPlayer,
  install: msg('install.qwen'),
});
