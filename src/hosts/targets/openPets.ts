// Source: OpenPetsHQ/openpets, apps/desktop/src: codex-pets-core.ts at 35a9257, zip-safety.ts and docs/pets.md at 15efac2;
// packages/pet-format/src at 1d18cca.
import { openPetsPlayer } from '../players/openPets';
import { setOtherField } from '../../atlas/edits/details';
import { msg } from '../../messages';
import type { Conversion } from '../conversion';
import { cutText, withPortableId } from '../conversions';
import { atRootOrInOneFolder, inZips } from '../requirements/container';
import {
  idEqualsFolder,
  idLike,
  manifestAtMost,
  plainManifest,
  requiredText,
  versionAmong,
} from '../requirements/manifest';
import {
  gazeAnchorInFrame,
  hasDeclaredFiles,
  isGazeAnchor,
  onlyDeclaredFiles,
  sheetIsSound,
  zipWithinLimit,
} from '../requirements/openPets';
import { sheetAtDeclaredPath, sheetAtMost } from '../requirements/sheet';
import { defineHost } from '../target';
import { WITHIN_OPENPETS_LIMITS } from '../wardrobe/conversions';

const withoutBadAnchor: Conversion = (project) =>
  !('gazeAnchor' in project.otherFields) || isGazeAnchor(project.otherFields.gazeAnchor)
    ? null
    : {
        project: setOtherField('gazeAnchor', undefined)(project),
        losses: [msg('loss.declared', { reason: msg('refusal.gazeAnchor') })],
      };

/** What older apps need too, which take no outfits or activities. */
export const FOR_ANY_OPENPETS = [
  withPortableId,
  cutText('displayName', 80),
  cutText('description', 500),
  withoutBadAnchor,
];

export const openPets = defineHost({
  id: 'openpets',
  name: msg('target.openpets'),
  requirements: [
    plainManifest,
    manifestAtMost(128 * 2 ** 10),
    idLike(/^[a-z0-9][a-z0-9_-]{0,63}$/, ['builtin']),
    idEqualsFolder,
    requiredText('displayName', 80),
    requiredText('description', 500),
    sheetAtDeclaredPath,
    versionAmong(2),
    sheetIsSound,
    sheetAtMost(100 * 2 ** 20),
    gazeAnchorInFrame,
    hasDeclaredFiles,
    onlyDeclaredFiles,
    ...[atRootOrInOneFolder, zipWithinLimit].map(inZips),
  ],
  conversions: [...FOR_ANY_OPENPETS, ...WITHIN_OPENPETS_LIMITS],
  carries: 'wardrobe',
  player: openPetsPlayer,
  install: msg('install.openpets'),
});
