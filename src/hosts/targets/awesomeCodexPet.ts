// Source: Kajdrak2/awesome-codex-pet at da49e11, scripts/validate-pets.mjs.
import { toPortableId } from '../../atlas/portableId';
import type { Project } from '../../atlas/project';
import { textIn, type JsonObject } from '../../helpers/json';
import { msg } from '../../messages';
import { respellId } from '../conversions';
import { fieldsOf } from '../packageFacts';
import { noExtraFiles } from '../requirements/container';
import { idEqualsFolder, plainManifest, versionAmong } from '../requirements/manifest';
import {
  formatAmong,
  sheetAtDeclaredPath,
  sheetAtMost,
  sizeOfDeclaredLayout,
  standardSheetName,
} from '../requirements/sheet';
import { defineTarget, type Conversion, type Requirement } from '../target';

const SUBMISSION_FILE = 'submission.json';
const PET_AND_AUTHOR = /^([a-z0-9]+(?:-[a-z0-9]+)*)--([a-z0-9]+(?:-[a-z0-9]+)*)$/;

const idNamesAuthor: Requirement = (facts) =>
  PET_AND_AUTHOR.test(textIn(fieldsOf(facts).id) ?? '')
    ? null
    : { rule: 'invalid-id', reason: msg('refusal.idWithoutAuthor') };

const hasSubmission: Requirement = ({ paths }) =>
  paths.some((path) => path.split('/').at(-1) === SUBMISSION_FILE)
    ? null
    : { rule: 'submission-missing', reason: msg('refusal.noSubmission') };

const addAuthorToId: Conversion = (project) => {
  const author = textIn(project.otherFields.author);
  const slug = (text: string): string => toPortableId(text.replace(/[-_]+/g, ' '));
  return respellId((id) => (!author || PET_AND_AUTHOR.test(id) ? id : `${slug(id)}--${slug(author)}`))(
    project,
  );
};

/** Left out when the pet does not say what it needs: a licence is not ours to guess. */
function submission({ details, otherFields }: Project): Record<string, JsonObject> {
  const [, pet, author] = PET_AND_AUTHOR.exec(details.id) ?? [];
  const license = textIn(otherFields.license);
  const category = textIn(otherFields.category) ?? textIn(otherFields.kind);
  if (!author || !license || !category) return {};
  return {
    [SUBMISSION_FILE]: {
      slug: details.id,
      pet_slug: pet,
      author_slug: author,
      name: details.displayName,
      author: textIn(otherFields.author) ?? author,
      primary_category: category,
      license,
    },
  };
}

export const awesomeCodexPet = defineTarget({
  id: 'awesome-codex-pet',
  name: msg('target.awesome-codex-pet'),
  install: msg('install.awesome-codex-pet'),
  requirements: [
    plainManifest,
    idNamesAuthor,
    idEqualsFolder,
    hasSubmission,
    noExtraFiles([SUBMISSION_FILE]),
    sheetAtDeclaredPath,
    standardSheetName,
    formatAmong('webp'),
    sheetAtMost(5_000_000),
    versionAmong(1, 2),
    sizeOfDeclaredLayout,
  ],
  conversions: [addAuthorToId],
  inFolder: true,
  extraFiles: submission,
});
