// hatch-pet's pet_request.json holds the artist's private brief, prompts and paths. Its forks each add their own.
import { pick } from 'es-toolkit';
import type { JsonObject } from '../helpers/json';

/** From prepare_pet_run.py, in openai/skills and its copies. */
const OWN_FIELDS =
  /^(pet_(id|notes|safe_style)|style_(notes|preset|contract)|brand_\w+|chroma_key|layout_guides|row_specs|prompt_file|run_dir|primary_generation_skill)$/;
/** These it shares with other files. */
const USUAL_FIELDS = /^(prompts?|brief|references?|reference_\w+|created_at|atlas|rows)$/;

/** One such field alone may be an artist's own addition to a manifest. */
export function holdsRequest(fields: JsonObject): boolean {
  const countOf = (pattern: RegExp): number =>
    Object.keys(fields).filter((field) => pattern.test(field)).length;
  return countOf(OWN_FIELDS) > 0 && countOf(OWN_FIELDS) + countOf(USUAL_FIELDS) > 1;
}

/** What some host or gallery reads, or the studio has a place for. */
const PET_FIELDS =
  `id name displayName description spritesheetPath spriteVersionNumber frame animations animation sequences
  author license licence kind category subcategory sourceUrl xHandle credits gazeAnchor wardrobe activities`.split(
    /\s+/,
  );

/** Where a request has got in among a pet's fields, there is no telling which of the unknown ones came with it. */
export const withoutRequest = (fields: JsonObject): JsonObject =>
  holdsRequest(fields) ? pick(fields, PET_FIELDS) : fields;
