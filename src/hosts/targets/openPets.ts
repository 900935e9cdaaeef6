// Source: OpenPetsHQ/openpets, apps/desktop/src: codex-pets-core.ts at 35a9257, zip-safety.ts and docs/pets.md at 15efac2;
// packages/pet-format/src at 1d18cca.
import { rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { setOtherField } from '../../atlas/edits/details';
import { CELL } from '../../atlas/grid';
import type { Step } from '../../atlas/timing';
import { msg } from '../../messages';
import { objectAt } from '../animationBlock/block';
import type { Conversion } from '../conversion';
import { cutText, withPortableId } from '../conversions';
import {
  actionOrIdle,
  looping,
  passes,
  runForDrag,
  type PlayedPet,
  type Player,
  type Settings,
} from '../player';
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
import { activityStrip, stepsOfStrip } from '../wardrobe/strip';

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

/** A cycle is divided evenly among the standard frames. */
function cycle(state: string, _: PlayedPet, { waitingMs }: Settings): Step[] {
  const action = actionOrIdle(state);
  const cells = standardCells(rowOfAction(action));
  return cells.map((cell) => ({
    cell,
    durationMs: (action === 'waiting' ? Number(waitingMs) : CYCLES_MS[action]) / cells.length,
  }));
}

const PLAYED_TWICE = ['waving', 'jumping', 'failed'];

const player: Player = {
  options: [
    { name: 'scale', values: [0.35, 0.5, 0.75, 1, 1.25], usual: 0.75 },
    { name: 'waitingMs', values: [CYCLES_MS.waiting, 2200], usual: CYCLES_MS.waiting },
    { name: 'isFlipped', values: [false, true], usual: false },
  ],
  widthPx: ({ scale }) => CELL.width * Number(scale),
  isSmooth: true,
  events: {
    idle: 'idle',
    greeting: 'waving',
    thinking: 'review',
    working: 'running',
    editing: 'running',
    testing: 'waiting',
    asking: 'waiting',
    success: 'jumping',
    error: 'failed',
  },
  handled: runForDrag,
  extraCycle: (pet, row) => stepsOfStrip(activityStrip(pet, row)),
  cycle,
  schedule: (state, pet, settings) => {
    const steps = cycle(state, pet, settings);
    return PLAYED_TWICE.includes(state)
      ? { intro: passes(2, steps), loop: cycle('idle', pet, settings) }
      : looping(steps);
  },
  gaze: ({ layout, otherFields }) => {
    const { x = 0.5, y = 1 } = objectAt(otherFields, 'gazeAnchor');
    return layout === 2
      ? { from: { x: Number(x), y: Number(y) }, deadZonePx: 24, returnMs: 1200, during: ['idle'] }
      : null;
  },
  facts: [
    { text: msg('host.ignoresTracks') },
    { text: msg('host.openPets.neutral') },
    { text: msg('host.openPets.twice') },
    { text: msg('host.openPets.activities') },
  ],
};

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
  player,
  install: msg('install.openpets'),
});
