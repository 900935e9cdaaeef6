import { perObject } from '../helpers/perObject';
import { MANIFEST_FILE } from '../hosts/packageFacts';
import { msg, Problem } from '../messages';
import { readImageHeader, type ImageHeader } from '../pixels/imageHeader';
import { isTarball, sealedFormatOf, unpackerFor, type Unpack } from './archives';
import { readBytes, type InputFile } from './file';
import { inMegabytes, LIMITS } from './limits';
import { baseName, inNaturalOrder, normalisePath } from './paths';
import { formatOf, HEAD_BYTES, type Format } from './readers/formats';
import { decodeText } from './text';
import { readEach, type Unreadable } from './unreadable';

/** An input file that has been looked at. A zip's files continue its path: `pet.zip/pet.json`. */
export interface Entry extends InputFile {
  readonly kind: 'picture' | 'json' | 'clutter' | 'other';
  /** A PNG's or WebP's size and format, from its first bytes. */
  readonly header: ImageHeader | null;
  readonly format?: Format;
  /** The format of an archive that we cannot open. */
  readonly sealedAs?: string;
  /** The path of the zip that it came out of. */
  readonly zip: string | null;
}

/** What operating systems and version control leave in folders and zips. */
const CLUTTER = /(^|\/)(__MACOSX|\.git|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i;
const PICTURE_NAME =
  /\.(png|apng|webp|jpe?g|gif|avif|hei[cf]|bmp|tiff?|ico|psd|aseprite|piskel|svg|mp4|webm)$/i;
const JSON_NAME = /\.json[c5]?(\.txt)?$/i;

/** Unpacks zips and tells files apart, by their bytes where those decide it. */
export async function surveyFiles(files: readonly InputFile[]): Promise<Entry[]> {
  const entries = await Promise.all(files.map((file) => survey(file, files, null, 0)));
  return inPathOrder(entries);
}

/** The same, but a file that cannot be opened is set aside. */
export async function surveyEach(
  files: readonly InputFile[],
): Promise<{ entries: Entry[]; unreadable: Unreadable[] }> {
  const { read, unreadable } = await readEach(files, (file) => survey(file, files, null, 0));
  return { entries: inPathOrder(read), unreadable };
}

const inPathOrder = (entries: readonly Entry[][]): Entry[] =>
  entries.flat().sort((a, b) => inNaturalOrder(a.path, b.path));

const holdsManifest = perObject((files: readonly InputFile[]) =>
  files.some(({ path }) => baseName(normalisePath(path)) === MANIFEST_FILE),
);

/** A tar beside an unpacked pet is its backup, or its sources, and is left out. */
const unpackerAmong = (files: readonly InputFile[], path: string, head: Uint8Array): Unpack | undefined =>
  holdsManifest(files) && isTarball(head) ? undefined : unpackerFor(path, head);

async function survey(
  file: InputFile,
  among: readonly InputFile[],
  zip: string | null,
  depth: number,
): Promise<Entry[]> {
  const path = normalisePath(file.path);
  const entry = { path, blob: file.blob, zip, header: null };
  if (CLUTTER.test(path)) return [{ ...entry, kind: 'clutter' }];

  const head = await readBytes({ path, blob: file.blob.slice(0, HEAD_BYTES) });
  const [header, format] = [readImageHeader(head), formatOf(head)];
  const unpack = format ? undefined : unpackerAmong(among, path, head);
  if ((format || unpack) && file.blob.size > LIMITS.fileBytes) {
    throw new Problem(msg('file.tooLarge', { file: path, most: inMegabytes(LIMITS.fileBytes) }));
  }
  if (unpack) return surveyArchive({ path, blob: file.blob }, unpack, depth);
  // A file that only claims to be a picture counts as one, so that its fault is named.
  if (format || PICTURE_NAME.test(path)) return [{ ...entry, header, format, kind: 'picture' }];
  const isJson =
    /^\s*{/.test(decodeText(head).text) || JSON_NAME.test(path) || /^pet(\.txt)?$/i.test(baseName(path));
  return [{ ...entry, kind: isJson ? 'json' : 'other', sealedAs: sealedFormatOf(head) }];
}

async function surveyArchive(zip: InputFile, unpack: Unpack, depth: number): Promise<Entry[]> {
  if (depth >= LIMITS.zipNesting) throw new Problem(msg('zip.tooDeep', { file: zip.path }));
  const entries: Entry[] = [];
  const files = await unpack(await readBytes(zip), zip.path);
  for (const { path, blob } of files) {
    entries.push(...(await survey({ path: `${zip.path}/${path}`, blob }, files, zip.path, depth + 1)));
  }
  if (entries.length === 0) throw new Problem(msg('zip.empty', { file: zip.path }));
  return entries;
}

export async function isArchive({ path, blob }: InputFile, among: readonly InputFile[]): Promise<boolean> {
  return (
    !CLUTTER.test(path) &&
    !!unpackerAmong(among, path, await readBytes({ path, blob: blob.slice(0, HEAD_BYTES) }))
  );
}
