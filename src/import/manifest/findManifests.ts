// Tells a pet's manifest from the other JSON that lies about, such as package.json or another app's manifest.json.
import { filterAsync } from 'es-toolkit';
import { createScanner } from 'jsonc-parser';
import { bytesOf } from '../../helpers/bytes';
import { groupBy } from '../../helpers/lists';
import type { Entry } from '../inputFile';
import { LIMITS } from '../limits';
import { baseName, folderOf } from '../../helpers/paths';
import { decodeText } from '../text';
import { looseKey } from './values';

/** `pet.json`, `Pet (1).json`, `pet copy.json`, `firefly.pet.json`, `pet.json.txt`. */
const MANIFEST_NAME = /(^|\.)pet([ _-]*(\(\d+\)|\d+|copy.*|副本.*))?(\.json[c5]?)*(\.txt)?$/i;

export const isManifestName = (path: string): boolean => MANIFEST_NAME.test(baseName(path));

/** No other kind of file has these. */
export const TELLING_FIELDS = ['spritesheetPath', 'spriteVersionNumber'].map(looseKey);
/** Other tools' names for their own files, and fields that no pet has. */
const FOREIGN_NAME = /^(package(-lock)?|composer|settings|manifest|config|[jt]sconfig)\.json$/i;
const FOREIGN_FIELDS = [
  'scripts',
  'dependencies',
  'engines',
  'main',
  'icons',
  'short_name',
  'manifest_version',
  'email',
].map(looseKey);

/** In each folder, the files that are named as a manifest is, or failing those the ones that read as one. */
export async function findManifests(
  entries: readonly Entry[],
  isSheet: (entry: Entry) => boolean,
): Promise<Entry[]> {
  const manifests: Entry[] = [];
  const jsonFiles = entries.filter((entry) => entry.kind === 'json');
  for (const [folder, files] of groupBy(jsonFiles, (entry) => folderOf(entry.path))) {
    const named = files.filter(({ path }) => isManifestName(path));
    const isBesideSheet = entries.some((entry) => folderOf(entry.path) === folder && isSheet(entry));
    manifests.push(
      ...(named.length > 0
        ? named
        : await filterAsync(files, (file) => readsAsManifest(file, isBesideSheet))),
    );
  }
  return manifests;
}

async function readsAsManifest({ blob, path }: Entry, isBesideSheet: boolean): Promise<boolean> {
  if (blob.size > LIMITS.manifestBytes) return false;
  const fields = outermostKeys((await decodeText(await bytesOf(blob))).text).map(looseKey);
  const has = (field: string): boolean => fields.includes(looseKey(field));
  if (TELLING_FIELDS.some(has)) return true;
  if (FOREIGN_FIELDS.some(has)) return false;
  if (FOREIGN_NAME.test(baseName(path))) return isBesideSheet && has('id') && has('displayName');
  if (isBesideSheet) return ['id', 'name', 'displayName', 'animations'].some(has);
  return has('displayName') && ['id', 'description', 'animations'].some(has);
}

/** Scanned rather than parsed, so that a broken manifest is still known for one, and its fault can be reported. */
function outermostKeys(text: string): string[] {
  const scanner = createScanner(text, true);
  const keys: string[] = [];
  let [depth, last] = [0, ''];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (token === ':' && depth === 1) keys.push(last.replace(/['‘’“”]/g, ''));
    last = scanner.getTokenValue();
  }
  return keys;
}
