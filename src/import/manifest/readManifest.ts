// Only a real pet.json is published as it is. Other JSON may name the pet, but the rest of it is the artist's own business.
import { difference, pick } from 'es-toolkit';
import { holdsRequest, withoutRequest } from '../../atlas/requestFields';
import type { JsonObject } from '../../helpers/json';
import { msg, shortList } from '../../messages';
import type { InputFile } from '../file';
import { isManifestName, TELLING_FIELDS } from './findManifests';
import { parseManifest, type ParsedManifest } from './parseManifest';
import { looseKey } from './values';

const DETAILS = ['id', 'name', 'displayName', 'description'].map(looseKey);

function detailsAmong(fields: JsonObject): JsonObject {
  const details = pick(
    fields,
    Object.keys(fields).filter((field) => DETAILS.includes(looseKey(field))),
  );
  return 'pet_id' in fields && !('id' in fields) ? { id: fields.pet_id, ...details } : details;
}

/** `parsed`, with only what may be published. */
export function publishable(parsed: ParsedManifest, file: string): ParsedManifest {
  const all = parsed.fields;
  const isRequest = holdsRequest(all);
  const isReal = isManifestName(file)
    ? !isRequest || 'spritesheetPath' in all
    : !isRequest && Object.keys(all).some((field) => TELLING_FIELDS.includes(looseKey(field)));
  const fields = isReal ? { ...withoutRequest(all), ...detailsAmong(all) } : detailsAmong(all);
  const leftOut = difference(Object.keys(all), Object.keys(fields));
  if (leftOut.length === 0) return { ...parsed, fields };
  const note = isReal
    ? msg('note.requestLeftOut', { file, fields: shortList(leftOut) })
    : msg(isRequest ? 'note.request' : 'note.detailsOnly', { file });
  return { ...parsed, fields, notes: [note, ...(isReal ? parsed.notes : [])] };
}

export const readManifest = async (file: InputFile): Promise<ParsedManifest> =>
  publishable(await parseManifest(file), file.path);
