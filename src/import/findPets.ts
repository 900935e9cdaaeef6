import { difference, partition } from 'es-toolkit';
import { declaredPaths } from '../hosts/wardrobe/attachments';
import { isOlderHermesSize, layoutOfSize } from '../atlas/grid';
import type { JsonObject } from '../helpers/json';
import { groupBy, leastBy } from '../helpers/lists';
import { SHEET_FILE } from '../hosts/packageFacts';
import type { Entry } from './inputFile';
import { findManifests } from './manifest/findManifests';
import { parseManifest } from './manifest/parseManifest';
import { declaredSheetPath } from './manifest/readFields';
import { baseName, folderOf, isInside, normalisePath, relativeTo, stemOf } from '../helpers/paths';

/** A manifest, a sheet, or both. */
export interface FoundPet {
  /** Tells it apart from the others in the same drop. */
  readonly label: string;
  readonly folder: string;
  readonly manifest: Entry | null;
  readonly sheet: Entry | null;
  /** The outfits and activities that the manifest declares. */
  readonly attached?: readonly Entry[];
}

const SHEET_NAME = /sprite[ _-]?sheet/i;

export const isSheetSized = ({ header }: Entry): boolean =>
  header !== null && (layoutOfSize(header) !== undefined || isOlderHermesSize(header));

/** The finished pets among the entries, however their files are named or nested. */
export async function findPets(entries: readonly Entry[]): Promise<FoundPet[]> {
  const pictures = entries.filter((entry) => entry.kind === 'picture');
  const manifests = await findManifests(entries, isSheetSized);
  const folders = manifests.map((manifest) => folderOf(manifest.path));
  const ownerOf = ({ path }: Entry): string | undefined =>
    leastBy(
      folders.filter((folder) => isInside(folder, path)),
      (folder) => -folder.length,
    );

  const pets: FoundPet[] = [];
  for (const manifest of manifests) {
    const folder = folderOf(manifest.path);
    // A manifest that cannot be parsed is reported when its pet is opened.
    const fields = (await parseManifest(manifest).catch(() => null))?.fields ?? {};
    const declared = declaredPaths(fields);
    const [attached, own] = partition(
      pictures.filter((picture) => ownerOf(picture) === folder),
      ({ path }) => declared.includes(relativeTo(folder, path)),
    );
    // A lone manifest may have been dropped apart from its sheet.
    const elsewhere = manifests.length === 1 ? difference(pictures, attached).filter(isSheetSized) : [];
    const sheet = sheetFor(fields, folder, own) ?? sheetFor(fields, folder, elsewhere);
    const sharesFolder = folders.filter((other) => other === folder).length > 1;
    pets.push({
      label: sharesFolder || folder === '' ? manifest.path : folder,
      folder,
      manifest,
      sheet,
      attached,
    });
  }

  const bare = pictures.filter(
    (picture) =>
      isSheetSized(picture) && ownerOf(picture) === undefined && !pets.some((pet) => pet.sheet === picture),
  );
  // The same sheet saved as both PNG and WebP is one pet.
  for (const copies of groupBy(bare, ({ path }) => `${folderOf(path)}/${stemOf(path)}`).values()) {
    const sheet = leastBy(copies, ({ header }) => (header?.format === 'png' ? 0 : 1));
    pets.push({ label: sheet.path, folder: folderOf(sheet.path), manifest: null, sheet });
  }
  return pets;
}

/** The picture that the manifest names, or else the one most like it. */
function sheetFor(fields: JsonObject, folder: string, pictures: readonly Entry[]): Entry | null {
  const declared = normalisePath(declaredSheetPath(fields) ?? SHEET_FILE);
  const pathOf = (picture: Entry): string => relativeTo(folder, picture.path);
  const alike = (a: string, b: string): boolean =>
    a.normalize().toLowerCase() === b.normalize().toLowerCase();
  const likenesses: ((picture: Entry) => boolean)[] = [
    (picture) => pathOf(picture) === declared,
    (picture) => alike(pathOf(picture), declared),
    (picture) => alike(baseName(picture.path), baseName(declared)),
    (picture) => isSheetSized(picture) && alike(stemOf(picture.path), stemOf(declared)),
    (picture) => isSheetSized(picture) && SHEET_NAME.test(stemOf(picture.path)),
    isSheetSized,
    (picture) => SHEET_NAME.test(stemOf(picture.path)),
  ];
  return likenesses.flatMap((isAlike) => pictures.filter(isAlike))[0] ?? null;
}
