// Source: QwenAudio/qwen-audio-agent at 7b363f6, desktop/src/skin-store.mjs.
import { msg } from '../../messages';
import { withPortableId } from '../conversions';
import { fpsInRange, framesInRange } from '../requirements/animations';
import { atRootOrInOneFolder, inZips } from '../requirements/container';
import { idLike, plainManifest } from '../requirements/manifest';
import {
  declaredGrid,
  formatAmong,
  frameTilesSheet,
  sheetAtDeclaredPath,
  sheetAtMost,
  sizeOfDeclaredLayout,
} from '../requirements/sheet';
import type { Requirement, Target } from '../target';

/** A `frame` field overrides the version's grid. */
const sizeFitsGrid: Requirement = (facts) =>
  (declaredGrid(facts) ? frameTilesSheet : sizeOfDeclaredLayout)(facts);

export const qwen: Target = {
  id: 'qwen',
  name: msg('target.qwen'),
  requirements: [
    plainManifest,
    idLike(/^[a-z0-9][a-z0-9._-]{0,63}$/i, ['fluid', 'goo']),
    sheetAtDeclaredPath,
    formatAmong('webp'),
    sheetAtMost(8 * 2 ** 20),
    sizeFitsGrid,
    inZips(atRootOrInOneFolder),
    framesInRange,
    fpsInRange,
  ],
  conversions: [withPortableId],
};
