import { attempt, pick } from 'es-toolkit';
import type { Bytes } from '../helpers/bytes';
import { isJsonList, isJsonObject, type Json, type JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { ATTACHMENT_FIELDS, declaredPaths } from '../hosts/wardrobe/attachments';
import type { InputFile } from './file';

/** Outfits and extra actions, as OpenPets has them: fields for the manifest, and the files that those declare. */
export interface Additions {
  readonly fields: JsonObject;
  readonly files: Readonly<Record<string, Bytes>>;
}

/** The two files of a portable package, and what that has no room for. */
export interface PackedPet {
  readonly manifest: Bytes;
  readonly sheet: Bytes;
  readonly additions?: Additions;
}

/** What an artist sends for review, in a link or a review page. */
export interface Parcel {
  readonly pet: PackedPet;
  /** An earlier version, to show beside it. */
  readonly before?: PackedPet;
  /** Each cell's stamp, where the viewer cannot work them out from the sheet. */
  readonly stamps?: readonly string[];
}

export const filesOfPet = ({ manifest, sheet }: PackedPet): Record<string, Bytes> => ({
  [MANIFEST_FILE]: manifest,
  [SHEET_FILE]: sheet,
});

/** All of it, as one package to import. */
export function inputFilesOf(pet: PackedPet): InputFile[] {
  const [, own] = attempt(() => JSON.parse(new TextDecoder().decode(pet.manifest)) as Json);
  const whole = pet.additions &&
    isJsonObject(own) && {
      [MANIFEST_FILE]: new TextEncoder().encode(JSON.stringify({ ...own, ...pet.additions.fields })),
      ...pet.additions.files,
    };
  return Object.entries({ ...filesOfPet(pet), ...whole }).map(([path, bytes]) => ({
    path,
    blob: new Blob([bytes]),
  }));
}

/** Undefined unless `fields` declare something that `fileAt` has. */
export function additionsIn(
  fields: Json | undefined,
  fileAt: (path: string) => Bytes | undefined,
): Additions | undefined {
  if (!isJsonObject(fields)) return undefined;
  const files = declaredPaths(fields).flatMap((path) =>
    present([fileAt(path)]).map((bytes) => [path, bytes] as const),
  );
  return files.length > 0
    ? { fields: pick(fields, ATTACHMENT_FIELDS), files: Object.fromEntries(files) }
    : undefined;
}

export function stampsIn(value: Json | undefined): string[] | undefined {
  return isJsonList(value) ? value.map((stamp) => (typeof stamp === 'string' ? stamp : '')) : undefined;
}
