import { attempt } from 'es-toolkit';
import { layoutOfShape } from '../atlas/grid';
import { toPortableId } from '../atlas/portableId';
import type { Details } from '../atlas/projectSchema';
import { isCellDrawn } from '../browser/sheetCanvas';
import { zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { checksum } from '../helpers/checksum';
import { isJsonObject, textIn, type JsonObject } from '../helpers/json';
import { SHEET_FILE } from '../hosts/packageFacts';
import type { PlayedPet } from '../hosts/player';
import { OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import { readTracks } from '../import/manifest/readTracks';
import { filesOfPet, type Additions, type PackedPet, type Parcel } from '../import/parcel';
import { msg, Problem, t } from '../messages';
import { MOST_MEGAPIXELS, readImageHeader } from '../pixels/imageHeader';
import { ViewedWardrobe } from './viewedWardrobe';

/** One version of a pet, ready to play. */
export interface ViewedPet extends PlayedPet {
  readonly wardrobe: ViewedWardrobe;
}

/** All that the page shows and offers, wherever it came from. */
export interface Showing {
  readonly pet: ViewedPet;
  readonly before?: ViewedPet;
  readonly details: Details;
  readonly errorCount: number;
  /** Differs from one version of the pet to the next. */
  readonly key: string;
  readonly zipName: string;
  /** It has the outfits and extra actions too. */
  readonly isZipWhole?: boolean;
  readonly makeZip: () => Bytes | Promise<Bytes>;
  /** Undefined if there is no telling. */
  readonly stampOf: (cell: number) => Promise<string | undefined>;
}

export async function viewedPet(
  fields: JsonObject,
  bytes: Bytes,
  file: string,
  additions?: Additions,
): Promise<ViewedPet> {
  const header = readImageHeader(bytes);
  const layout = header && layoutOfShape(header);
  const isDecodable = !!layout && header.width * header.height <= MOST_MEGAPIXELS * 1e6;
  const sheet = isDecodable && (await createImageBitmap(new Blob([bytes])).catch(() => null));
  if (!layout || !sheet) throw new Problem(msg('viewer.badSheet', { file }));
  const wardrobe = new ViewedWardrobe(sheet, additions);
  await wardrobe.wear(OWN_LOOK_ID);
  return {
    ...wardrobe.rows,
    layout,
    tracks: readTracks(fields.animations, []),
    otherFields: fields,
    isDrawn: (cell) => isCellDrawn(sheet, cell),
    wardrobe,
  };
}

export function detailsIn(fields: JsonObject, inputName = ''): Details {
  const displayName =
    textIn(fields.displayName) ??
    textIn(fields.name) ??
    textIn(fields.id) ??
    (inputName || t('pet.defaultName'));
  return {
    id: toPortableId(textIn(fields.id) ?? '', displayName),
    displayName,
    description: textIn(fields.description) ?? '',
  };
}

async function unpacked({ manifest, sheet, additions }: PackedPet): Promise<ViewedPet> {
  // Petsmith wrote it, so a review page need not carry the reader for untidy ones.
  const [, fields] = attempt(() => JSON.parse(new TextDecoder().decode(manifest)) as unknown);
  if (!isJsonObject(fields)) throw new Problem(msg('link.tampered'));
  return viewedPet(fields, sheet, SHEET_FILE, additions);
}

export async function showingOfParcel(
  { pet: packed, before, stamps }: Parcel,
  errorCount: number,
): Promise<Showing> {
  const pet = await unpacked(packed);
  const details = detailsIn(pet.otherFields);
  return {
    pet,
    before: before && (await unpacked(before)),
    details,
    errorCount,
    key: checksum(packed.sheet),
    zipName: `${details.id}.zip`,
    makeZip: () => zipFiles(filesOfPet(packed)),
    stampOf: (cell) => Promise.resolve(stamps?.[cell]),
  };
}
