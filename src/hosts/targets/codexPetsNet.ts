// Source: portons/codex-pet-share, api/validation.ts at 1776834, and the site's later upload form.
import { setOtherField } from '../../atlas/edits/details';
import type { Json } from '../../helpers/json';
import { msg } from '../../messages';
import type { Conversion } from '../conversion';
import { cutText, respellId, withoutTracks } from '../conversions';
import { manifestField } from '../listing';
import { fieldsOf } from '../packageFacts';
import { plainManifest, requiredText, versionAmong } from '../requirements/manifest';
import { formatAmong, sheetAtDeclaredPath, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineTarget, type Requirement } from '../target';

export const KINDS = ['animal', 'creature', 'person', 'object'] as const;

const isKnown = (kind: Json | undefined): boolean =>
  (kind ?? null) === null || KINDS.some((each) => each === kind);

const kindIsKnown: Requirement = (facts) => {
  const { kind } = fieldsOf(facts);
  const slots = { kind: JSON.stringify(kind), kinds: KINDS.join(', ') };
  return isKnown(kind) ? null : { rule: 'details-text', reason: msg('refusal.kind', slots) };
};

const withoutUnknownKind: Conversion = (project) => {
  const { kind } = project.otherFields;
  return isKnown(kind)
    ? null
    : {
        project: setOtherField('kind', undefined)(project),
        losses: [msg('loss.kind', { kind: JSON.stringify(kind) })],
      };
};

export const codexPetsNet = defineTarget({
  id: 'codex-pets-net',
  name: msg('target.codex-pets-net'),
  install: msg('install.codex-pets-net'),
  listing: [manifestField('author'), manifestField('license'), { ...manifestField('kind'), choices: KINDS }],
  requirements: [
    plainManifest,
    requiredText('id'),
    requiredText('displayName', 80),
    requiredText('description', 280),
    kindIsKnown,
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
    withoutUnknownKind,
    withoutTracks,
  ],
});
