// Source: QwenAudio/qwen-audio-agent at 7b363f6, desktop/src/skin-store.mjs and web/src/sprite-orb.js.
import { msg } from '../../messages';
import { withPortableId } from '../conversions';
import { fieldsOf } from '../packageFacts';
import { declaredCycle, looping, runForDrag, widthAtHeight, type Player } from '../player';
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

const player: Player = {
  widthPx: () => widthAtHeight(112),
  isSmooth: false,
  events: {
    idle: 'idle',
    listening: 'waiting',
    thinking: 'review',
    speaking: 'waving',
    working: 'running',
    editing: 'running',
    testing: 'running',
    error: 'failed',
  },
  handled: (situation) => runForDrag(situation) ?? (situation.isHovered ? 'jumping' : undefined),
  cycle: declaredCycle,
  schedule: (state, pet, settings, { event, drag }) => {
    const steps = declaredCycle(state, pet, settings);
    if (drag || state === 'idle' || state === 'running') return looping(steps);
    return {
      intro: steps,
      loop: declaredCycle(player.events[event] === 'running' ? 'running' : 'idle', pet, settings),
    };
  },
  facts: [
    { text: msg('host.readsTracks') },
    { text: msg('host.qwen.once') },
    { text: msg('host.qwen.looks') },
  ],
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
  player,
  install: msg('install.qwen'),
});
