// hatch-pet's pet_request.json holds the artist's private brief, prompts and paths. Its forks each add their own.
import { mapValues, pick } from 'es-toolkit';
import { isJsonObject, type JsonObject } from '../helpers/json';

/** From prepare_pet_run.py, in openai/skills and its copies. */
const OWN_FIELDS =
  /^(pet_(id|notes|safe_style)|style_(notes|preset|contract)|brand_\w+|chroma_key|layout_guides|row_specs|prompt_file|run_dir|primary_generation_skill)$/;
/** These it shares with other files. */
const USUAL_FIELDS = /^(prompts?|brief|references?|reference_\w+|created_at|atlas|rows)$/;
/** Of both kinds, those that only describe the sheet. */
const HARMLESS_FIELDS = /^(chroma_key|created_at|atlas|rows)$/;

/** One such field alone may be an artist's own addition to a manifest. */
export function holdsRequest(fields: JsonObject): boolean {
  const found = Object.keys(fields).filter((field) => OWN_FIELDS.test(field) || USUAL_FIELDS.test(field));
  return (
    found.length > 1 &&
    found.some((field) => OWN_FIELDS.test(field)) &&
    !found.every((field) => HARMLESS_FIELDS.test(field))
  );
}

/** What some host or gallery reads, or the studio has a place for. */
const PET_FIELDS =
  `id name displayName description spritesheetPath spriteVersionNumber frame animations animation sequences author
  license licence kind category subcategory sourceUrl xHandle canonical_key credits gazeAnchor wardrobe activities`.split(
    /\s+/,
  );
const TRACK_FIELDS = ['frames', 'fps', 'loop', 'fallback'];

/** A request may keep a row's prompt beside its frames. */
export const timingsOnly = (animations: JsonObject): JsonObject =>
  mapValues(animations, (track) => (isJsonObject(track) ? pick(track, TRACK_FIELDS) : track));

/** Where a request has got in among a pet's fields, there is no telling which of the unknown ones came with it. */
export function withoutRequest(fields: JsonObject): JsonObject {
  if (!holdsRequest(fields)) return fields;
  return mapValues(pick(fields, PET_FIELDS), (value, field) =>
    /^(animations?|sequences)$/.test(field) && isJsonObject(value) ? timingsOnly(value) : value,
  );
}
