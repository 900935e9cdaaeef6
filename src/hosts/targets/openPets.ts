// Source: OpenPetsHQ/openpets, apps/desktop/src: codex-pets-core.ts at 35a9257, zip-safety.ts at 15efac2.
import { rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { NEUTRAL_CELL } from '../../atlas/grid';
import type { Project } from '../../atlas/project';
import type { Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { cutText, withPortableId } from '../conversions';
import { atRootOrInOneFolder, inZips, noExtraFiles } from '../requirements/container';
import {
  idEqualsFolder,
  idLike,
  manifestAtMost,
  plainManifest,
  requiredText,
  versionAmong,
} from '../requirements/manifest';
import {
  declaredLayout,
  formatAmong,
  hasAlpha,
  sheetAtDeclaredPath,
  sheetAtMost,
  sizeOfDeclaredLayout,
  standardSheetName,
} from '../requirements/sheet';
import type { Requirement, Target } from '../target';

/** OpenPets does not look at a v1 sheet's pixels. */
function inV2(requirement: Requirement): Requirement {
  return (facts) => (declaredLayout(facts) === 2 ? requirement(facts) : null);
}

/** From reaction-animation-mapping.ts at 35a9257. */
const CYCLES_MS: Record<Action, number> = {
  idle: 5500,
  'running-right': 1060,
  'running-left': 1060,
  waving: 700,
  jumping: 840,
  failed: 1220,
  waiting: 1010,
  running: 820,
  review: 1030,
};

/** A cycle is divided evenly among the standard frames. A v2 pet idles on its neutral pose. */
function cycleOf(action: Action, { layout }: Project): Step[] {
  const cells = action === 'idle' && layout === 2 ? [NEUTRAL_CELL] : standardCells(rowOfAction(action));
  return cells.map((cell) => ({ cell, durationMs: CYCLES_MS[action] / cells.length }));
}

export const openPets: Target = {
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
    standardSheetName,
    versionAmong(2),
    ...[sizeOfDeclaredLayout, formatAmong('webp'), hasAlpha].map(inV2),
    ...[atRootOrInOneFolder, noExtraFiles(), sheetAtMost(50 * 2 ** 20)].map(inZips),
  ],
  conversions: [withPortableId, cutText('displayName', 80), cutText('description', 500)],
  cycleOf,
};
