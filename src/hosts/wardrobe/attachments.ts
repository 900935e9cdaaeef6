// OpenPets' outfits and activities are files that the manifest declares beside its sheet.
import { isJsonList, isJsonObject, type Json, type JsonObject } from '../../helpers/json';
import type { Size } from '../../pixels/pixels';

/** What OpenPets would find in one. */
export interface Attachment {
  readonly byteLength: number;
  /** Null unless it is a still WebP, or an SVG of plain shapes. */
  readonly picture: (Size & { readonly format: 'webp' | 'svg' }) | null;
  /** In an activity's strip, some frame is nearly empty or has no clear pixel. */
  readonly hasBadFrame?: boolean;
}

/** By their paths in the package. */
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
