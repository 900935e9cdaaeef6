// Source: Kajdrak2/awesome-codex-pet at da49e11, scripts/validate-pets.mjs.
import { setOtherField } from '../../atlas/edits/details';
import { toPortableId } from '../../atlas/portableId';
import { inOrder, type Project } from '../../atlas/project';
import { textIn, type Json, type JsonObject } from '../../helpers/json';
import { msg } from '../../messages';
import type { Conversion } from '../conversion';
import { respellId } from '../conversions';
import { manifestField, setSubmissionField } from '../listing';
import { fieldsOf, SUBMISSION_FILE } from '../packageFacts';
import { noExtraFiles } from '../requirements/container';
import { idEqualsFolder, plainManifest, versionAmong } from '../requirements/manifest';
import {
  formatAmong,
  sheetAtDeclaredPath,
  sheetAtMost,
  sizeOfDeclaredLayout,
  standardSheetName,
} from '../requirements/sheet';
import { defineTarget, type ListingField, type Requirement } from '../target';

const CATEGORIES = [
  'Game Characters',
  'Anime Characters',
  'Original Characters',
  'Mascots',
  'Animals',
  'Fantasy Creatures',
  'Robots',
  'Human Avatars',
  'Memes',
  'Objects & Props',
  'Others',
];
const CATEGORY_OF_KIND = new Map<Json, string>([
  ['animal', 'Animals'],
  ['creature', 'Fantasy Creatures'],
  ['person', 'Human Avatars'],
  ['object', 'Objects & Props'],
]);
/** Pets that are already in the gallery need no `canonical_key`, so its absence is no refusal. */
const REQUIRED_FIELDS = ['slug', 'pet_slug', 'author_slug', 'name', 'author', 'primary_category', 'license'];
const PET_AND_AUTHOR = /^([a-z0-9]+(?:-[a-z0-9]+)*)--([a-z0-9]+(?:-[a-z0-9]+)*)$/;

const idNamesAuthor: Requirement = (facts) =>
  PET_AND_AUTHOR.test(textIn(fieldsOf(facts).id) ?? '')
    ? null
    : { rule: 'invalid-id', reason: msg('refusal.idWithoutAuthor') };

const hasSubmission: Requirement = (facts) => {
  const { submission } = facts;
  if (!submission) return { rule: 'submission-missing', reason: msg('refusal.noSubmission') };
  const isRight = (field: string): boolean => {
    if (field === 'slug') return submission.slug === fieldsOf(facts).id;
    return field === 'primary_category'
      ? CATEGORIES.some((each) => each === submission[field])
      : !!submission[field];
  };
  const fields = REQUIRED_FIELDS.filter((field) => !isRight(field));
  return fields.length > 0
    ? { rule: 'submission-missing', reason: msg('refusal.submissionFields', { fields }) }
    : null;
};

const asCategory = (given: Json | undefined): string | undefined =>
  CATEGORIES.find((each) => each.toLowerCase() === textIn(given)?.trim().toLowerCase());

const givenCategory = ({ otherFields, submission }: Project): string | undefined =>
  asCategory(otherFields.category) ?? asCategory(submission?.primary_category);

const categoryOf = (project: Project): string =>
  givenCategory(project) ?? CATEGORY_OF_KIND.get(project.otherFields.kind) ?? 'Others';

const sayCategory: Conversion = (project) =>
  givenCategory(project)
    ? null
    : {
        project,
        losses: [msg('loss.category', { category: categoryOf(project), choices: CATEGORIES.join(', ') })],
      };

const slugOf = (text: string): string => toPortableId(text.replace(/[-_]+/g, ' '));
const hasSlug = (text: string): boolean => /[a-z\d]/i.test(text.normalize('NFKD'));

const AUTHOR = { ...manifestField('author'), isRequired: true };
const LICENSE = { ...manifestField('license'), isRequired: true };

/** For an author whose name has no Latin letters to put in the id. */
const AUTHOR_SLUG: ListingField = {
  name: 'authorSlug',
  read: ({ submission }) => textIn(submission?.author_slug) ?? '',
  write: setSubmissionField('author_slug'),
  isRequired: true,
  isAsked: (project) =>
    !PET_AND_AUTHOR.test(project.details.id) &&
    !!AUTHOR.read(project).trim() &&
    !hasSlug(AUTHOR.read(project)),
};

const CATEGORY: ListingField = {
  name: 'category',
  read: (project) => givenCategory(project) ?? '',
  // The manifest's own category is OpenPets', with other values. One of ours that stands there would win.
  write: (value) =>
    inOrder(setSubmissionField('primary_category')(value), (project) =>
      asCategory(project.otherFields.category) ? setOtherField('category', undefined)(project) : project,
    ),
  filedAs: categoryOf,
  choices: CATEGORIES,
};

const CANONICAL_KEY = /^[a-z0-9]+(-[a-z0-9]+)*(\/[a-z0-9]+(-[a-z0-9]+)*)+$/;
const OWN_PREFIX = 'original/';
/** Begins a key that is not yet one for fan art. The gallery would refuse it. */
const UNNAMED_FAN_ART = '?';

/** Blank until the artist has said whose character it is. */
const givenKey = ({ submission, otherFields }: Project): string =>
  textIn(submission?.canonical_key) ?? textIn(otherFields.canonical_key) ?? '';
const isFanArt = (project: Project): boolean =>
  givenKey(project) !== '' && !givenKey(project).startsWith(OWN_PREFIX);

function keyOf(project: Project): string {
  const [, pet, author] = PET_AND_AUTHOR.exec(project.details.id) ?? [];
  return ['', OWN_PREFIX].includes(givenKey(project)) ? `${OWN_PREFIX}${author}/${pet}` : givenKey(project);
}

const setKey = setSubmissionField('canonical_key');

const CHARACTER: ListingField = {
  name: 'character',
  read: (project) => (isFanArt(project) ? 'fanArt' : givenKey(project) && 'own'),
  write: (choice) => setKey(choice === 'fanArt' ? UNNAMED_FAN_ART : choice && OWN_PREFIX),
  filedAs: (project) => (isFanArt(project) ? 'Fan art' : givenKey(project) && 'My own'),
  choices: ['own', 'fanArt'],
  isRequired: true,
  isClaim: true,
};

const FAN_ART_KEY: ListingField = {
  name: 'canonicalKey',
  read: (project) => givenKey(project).replace(UNNAMED_FAN_ART, ''),
  write: (typed) => {
    const key = typed.trimStart().toLowerCase().replace(/\s/g, '-');
    return setKey(key === '' || key.startsWith(OWN_PREFIX) ? UNNAMED_FAN_ART + key : key);
  },
  isRequired: true,
  isClaim: true,
  isAsked: isFanArt,
};

const keyIsWellFormed: Requirement = ({ submission }) =>
  submission?.canonical_key === undefined || CANONICAL_KEY.test(textIn(submission.canonical_key) ?? '')
    ? null
    : { rule: 'submission-missing', reason: msg('refusal.canonicalKey') };

const sayKey: Conversion = (project) =>
  givenKey(project) === '' && SUBMISSION_FILE in submission(project)
    ? { project, losses: [msg('loss.originalKey', { key: keyOf(project) })] }
    : null;

const addAuthorToId: Conversion = (project) => {
  const author = AUTHOR.read(project).trim();
  const handle = [author, AUTHOR_SLUG.read(project)].find(hasSlug) ?? 'artist';
  return respellId((id) => (!author || PET_AND_AUTHOR.test(id) ? id : `${slugOf(id)}--${slugOf(handle)}`))(
    project,
  );
};

/** Left out when the pet does not say what it needs: a licence is not ours to guess. */
function submission(project: Project): Record<string, JsonObject> {
  const { details, submission: earlier = {} } = project;
  const [, pet, author] = PET_AND_AUTHOR.exec(details.id) ?? [];
  const license = LICENSE.read(project).trim();
  if (!author || !license) return {};
  return {
    [SUBMISSION_FILE]: {
      ...earlier,
      slug: details.id,
      pet_slug: pet,
      author_slug: author,
      name: details.displayName,
      author: AUTHOR.read(project).trim() || author,
      canonical_key: keyOf(project),
      primary_category: categoryOf(project),
      license,
    },
  };
}

export const awesomeCodexPet = defineTarget({
  id: 'awesome-codex-pet',
  name: msg('target.awesome-codex-pet'),
  install: msg('install.awesome-codex-pet'),
  listing: [AUTHOR, AUTHOR_SLUG, LICENSE, CATEGORY, CHARACTER, FAN_ART_KEY],
  requirements: [
    plainManifest,
    idNamesAuthor,
    idEqualsFolder,
    hasSubmission,
    keyIsWellFormed,
    noExtraFiles([SUBMISSION_FILE]),
    sheetAtDeclaredPath,
    standardSheetName,
    formatAmong('webp'),
    sheetAtMost(5_000_000),
    versionAmong(1, 2),
    sizeOfDeclaredLayout,
  ],
  conversions: [addAuthorToId, sayCategory, sayKey],
  inFolder: true,
  extraFiles: submission,
});
