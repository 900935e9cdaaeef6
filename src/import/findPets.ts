import { layoutOfSize } from '../atlas/grid';
import { SHEET_FILE } from '../hosts/packageFacts';
import { bytesOf } from '../helpers/bytes';
import { groupBy, leastBy } from '../helpers/lists';
import type { Entry } from './inputFile';
import { LIMITS } from './limits';
import { parseManifest } from './manifest/parseManifest';
import { declaredSheetPath } from './manifest/readFields';
import { baseName, folderOf, isInside, normalisePath, relativeTo, stemOf } from './paths';
import { decodeText } from './text';

/** A manifest, a sheet, or both. */
export interface FoundPet {
  /** Tells it apart from the others in the same drop. */
  readonly label: string;
  readonly folder: string;
  readonly manifest: Entry | null;
  readonly sheet: Entry | null;
}

/** `pet.json`, `Pet (1).json`, `pet copy.json`, `firefly.pet.json`, `pet.json.txt`. */
const MANIFEST_NAME = /(^|\.)pet([ _-]*(\(\d+\)|\d+|copy.*|副本.*))?(\.json[c5]?)*(\.txt)?$/i;
const MANIFEST_FIELD = /"(spritesheet_?Path|display_?Name|sprite_?Version_?Number)"/i;
const SHEET_NAME = /sprite[ _-]?sheet/i;

export const isSheetSized = ({ header }: Entry): boolean =>
  header !== null && layoutOfSize(header) !== undefined;

/** The finished pets among the entries, however their files are named or nested. */
export async function findPets(entries: readonly Entry[]): Promise<FoundPet[]> {
  const pictures = entries.filter((entry) => entry.kind === 'picture');
  const manifests = await findManifests(entries);
  const folders = manifests.map((manifest) => folderOf(manifest.path));
  const ownerOf = ({ path }: Entry): string | undefined =>
    leastBy(
      folders.filter((folder) => isInside(folder, path)),
      (folder) => -folder.length,
    );

  const pets: FoundPet[] = [];
  for (const manifest of manifests) {
    const folder = folderOf(manifest.path);
    const own = pictures.filter((picture) => ownerOf(picture) === folder);
    // A lone manifest may have been dropped apart from its sheet.
    const elsewhere = manifests.length === 1 ? pictures.filter(isSheetSized) : [];
    const sheet = (await sheetFor(manifest, own)) ?? (await sheetFor(manifest, elsewhere));
    const sharesFolder = folders.filter((other) => other === folder).length > 1;
    pets.push({ label: sharesFolder || folder === '' ? manifest.path : folder, folder, manifest, sheet });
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

async function findManifests(entries: readonly Entry[]): Promise<Entry[]> {
  const manifests: Entry[] = [];
  const jsonFiles = entries.filter((entry) => entry.kind === 'json');
  for (const [folder, files] of groupBy(jsonFiles, (entry) => folderOf(entry.path))) {
    const named = files.filter((entry) => MANIFEST_NAME.test(baseName(entry.path)));
    const likely = named.length > 0 ? named : await filterAsync(files, mentionsManifestFields);
    const besideSheet = entries.some((entry) => folderOf(entry.path) === folder && isSheetSized(entry));
    const onlyCandidate = files.length === 1 && (besideSheet || entries.length === 1);
    manifests.push(...(onlyCandidate ? files : likely));
  }
  return manifests;
}

async function filterAsync(entries: Entry[], test: (entry: Entry) => Promise<boolean>): Promise<Entry[]> {
  const passes = await Promise.all(entries.map(test));
  return entries.filter((_, at) => passes[at]);
}

async function mentionsManifestFields({ blob }: Entry): Promise<boolean> {
  return blob.size <= LIMITS.manifestBytes && MANIFEST_FIELD.test(decodeText(await bytesOf(blob)).text);
}

/** The picture that the manifest names, or else the one most like it. */
async function sheetFor(manifest: Entry, pictures: readonly Entry[]): Promise<Entry | null> {
  // A manifest that cannot be parsed is reported when its pet is opened.
  const parsed = await parseManifest(manifest).catch(() => null);
  const declared = normalisePath((parsed && declaredSheetPath(parsed.fields)) ?? SHEET_FILE);
  const pathOf = (picture: Entry): string => relativeTo(folderOf(manifest.path), picture.path);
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
