// OpenPets' outfits and activities are files that the manifest declares. A pet has just those that it still declares.
import { pick } from 'es-toolkit';
import { isJsonList, isJsonObject, type Json, type JsonObject } from '../helpers/json';
import type { Attachment, Project } from './project';

export type Attachments = Readonly<Record<string, Attachment>>;

export const ATTACHMENT_FIELDS = ['wardrobe', 'activities'] as const;

function pathsIn(value: Json | undefined): string[] {
  if (isJsonList(value)) return value.flatMap(pathsIn);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    field === 'spritesheetPath' && typeof inner === 'string' ? [inner] : pathsIn(inner),
  );
}

/** The paths end up in zips and on disks, so only those of OpenPets' own form count. */
const ATTACHMENT_PATH = /^(outfits|activities)\/[\w-]+(\.[\w-]+)?\.(webp|svg)$/;

export const declaredPaths = (fields: JsonObject): string[] =>
  ATTACHMENT_FIELDS.flatMap((field) => pathsIn(fields[field])).filter((path) => ATTACHMENT_PATH.test(path));

export const attachmentsOf = ({ attachments = {}, otherFields }: Project): Attachments =>
  pick(attachments, declaredPaths(otherFields));
