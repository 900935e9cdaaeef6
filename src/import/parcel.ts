import type { Bytes } from '../helpers/bytes';
import { isJsonList, type Json } from '../helpers/json';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import type { InputFile } from './file';

/** The two files of a portable package. */
export interface PackedPet {
  readonly manifest: Bytes;
  readonly sheet: Bytes;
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

export const inputFilesOf = (pet: PackedPet): InputFile[] =>
  Object.entries(filesOfPet(pet)).map(([path, bytes]) => ({ path, blob: new Blob([bytes]) }));

export function stampsIn(value: Json | undefined): string[] | undefined {
  return isJsonList(value) ? value.map((stamp) => (typeof stamp === 'string' ? stamp : '')) : undefined;
}
