// Source: crafter-station/petdex, src/lib/submissions*.ts at 07ec5a3, upload-limits.ts at e6b5057 and
// pet-submit-form.tsx at 62ca5df.
import { setDetails } from '../../atlas/edits/details';
import type { Project } from '../../atlas/project';
import { textIn } from '../../helpers/json';
import { msg } from '../../messages';
import type { Conversion } from '../conversion';
import { cutText } from '../conversions';
import { manifestField } from '../listing';
import { fieldsOf } from '../packageFacts';
import { atRoot, inZips } from '../requirements/container';
import { plainManifest, versionAmong } from '../requirements/manifest';
import { formatAmong, shapeOfDeclaredLayout, sheetAtDeclaredPath, sheetAtMost } from '../requirements/sheet';
import { defineTarget, type ListingField, type Requirement } from '../target';

/** The endings and the exceptions are those of url-blocklist.ts at 07e5807. */
const ENDINGS =
  'com net org io co me ai app dev xyz info biz club link page site store tech online live cn cc tv to gg ly'.replaceAll(
    ' ',
    '|',
  );
const ALLOWED_DOMAINS = [
  'v0.dev',
  'v0.app',
  'petdex.dev',
  'codex.com',
  'openai.com',
  'anthropic.com',
  'github.com',
];
const DOT = String.raw`(?:\.|\s*(?:\.\.|\(dot\)|\[dot\]|\(\.\))\s*)`;
const ADDRESS = new RegExp(
  String.raw`\b(?:https?:|www\.[a-z0-9]|t\.me/)[!-~]*|\b(?:[a-z0-9-]+\.){0,8}[a-z0-9-]{2,64}${DOT}(?:${ENDINGS})\b(?:/[!-~]*)?`,
  'gi',
);

const withoutAddresses = (text: string): string =>
  text.replace(ADDRESS, (found) =>
    ALLOWED_DOMAINS.includes(found.toLowerCase().split('/')[0]) ? found : '',
  );

const TEXT_FIELDS = ['displayName', 'description'] as const;

const noLinks: Requirement = (facts) => {
  const field = TEXT_FIELDS.find((name) => {
    const text = textIn(fieldsOf(facts)[name]) ?? '';
    return withoutAddresses(text) !== text;
  });
  return field ? { rule: 'details-text', reason: msg('refusal.link', { field }) } : null;
};

const withoutLinks: Conversion = (project) => {
  const { details } = project;
  if (TEXT_FIELDS.every((field) => withoutAddresses(details[field]) === details[field])) return null;
  const [displayName, description] = TEXT_FIELDS.map((field) =>
    withoutAddresses(details[field]).replace(/ {2,}/g, ' ').trim(),
  );
  return {
    project: setDetails({ displayName: displayName || details.id, description })(project),
    losses: [msg('loss.links')],
  };
};

/** Its form offers only these, in its own `spelling`. */
const LICENSES = ['CC0-1.0', 'CC-BY-4.0', 'CC-BY-SA-4.0', 'CC-BY-NC-4.0', 'All rights reserved'];

const GIVEN_LICENSE = manifestField('license');
const spelling = (license: string): string =>
  license
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '-')
    .replace(/-\d\.\d$/, '');
const licenseOf = (project: Project): string =>
  LICENSES.find((each) => spelling(each) === spelling(GIVEN_LICENSE.read(project))) ?? '';

const LICENSE: ListingField = {
  ...GIVEN_LICENSE,
  read: licenseOf,
  filedAs: (project) => spelling(licenseOf(project)),
  choices: LICENSES,
  isRequired: true,
};

const MOST_BYTES = 8 * 2 ** 20;

export const petdex = defineTarget({
  id: 'petdex',
  name: msg('target.petdex'),
  install: msg('install.petdex'),
  listing: [manifestField('author'), LICENSE],
  mostZipBytes: MOST_BYTES,
  requirements: [
    plainManifest,
    inZips(atRoot),
    sheetAtDeclaredPath,
    formatAmong('webp', 'png'),
    versionAmong(1, 2),
    shapeOfDeclaredLayout,
    sheetAtMost(MOST_BYTES),
    noLinks,
  ],
  conversions: [withoutLinks, cutText('displayName', 60), cutText('description', 280)],
});
