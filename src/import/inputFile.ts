import { msg, Problem } from '../messages';
import { hasText, readImageHeader, type ImageHeader } from '../pixels/imageHeader';
import { readBytes, type InputFile } from './file';
import { inMegabytes, LIMITS } from './limits';
import { inputFilesOf } from './parcel';
import { baseName, inNaturalOrder, normalisePath } from './paths';
import { formatOf, HEAD_BYTES, type Format } from './readers/formats';
import { isReviewPage, readReviewPage } from './reviewPage';
import { decodeText } from './text';
import { readEach, type Unreadable } from './unreadable';

/** An input file that has been looked at. A zip's files continue its path: `pet.zip/pet.json`. */
export interface Entry extends InputFile {
  readonly kind: 'picture' | 'json' | 'clutter' | 'other';
  /** A PNG's or WebP's size and format, from its first bytes. */
  readonly header: ImageHeader | null;
  readonly format?: Format;
  /** The path of the zip that it came out of. */
  readonly zip: string | null;
}

/** What operating systems and version control leave in folders and zips. */
const CLUTTER = /(^|\/)(__MACOSX|\.git|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i;
const PICTURE_NAME = /\.(png|apng|webp|jpe?g|gif|avif|psd|aseprite|piskel|svg|mp4|webm)$/i;
const JSON_NAME = /\.json[c5]?(\.txt)?$/i;

/** Unpacks zips and tells files apart, by their bytes where those decide it. */
export async function surveyFiles(files: readonly InputFile[]): Promise<Entry[]> {
  const entries = await Promise.all(files.map((file) => survey(file, null, 0)));
  return inPathOrder(entries);
}

/** The same, but a file that cannot be opened is set aside. */
export async function surveyEach(
  files: readonly InputFile[],
): Promise<{ entries: Entry[]; unreadable: Unreadable[] }> {
  const { read, unreadable } = await readEach(files, (file) => survey(file, null, 0));
  return { entries: inPathOrder(read), unreadable };
}

const inPathOrder = (entries: readonly Entry[][]): Entry[] =>
  entries.flat().sort((a, b) => inNaturalOrder(a.path, b.path));

async function survey(file: InputFile, zip: string | null, depth: number): Promise<Entry[]> {
  const path = normalisePath(file.path);
  const entry = { path, blob: file.blob, zip, header: null };
  if (CLUTTER.test(path)) return [{ ...entry, kind: 'clutter' }];

  const head = await readBytes({ path, blob: file.blob.slice(0, HEAD_BYTES) });
  const [header, format] = [readImageHeader(head), formatOf(head)];
  const isZip = opensAsZip(path, head);
  const isPage = !format && !isZip && isReviewPage(head);
  if ((format || isZip || isPage) && file.blob.size > LIMITS.fileBytes) {
    throw new Problem(msg('file.tooLarge', { file: path, most: inMegabytes(LIMITS.fileBytes) }));
  }
  if (isZip) return surveyZip({ path, blob: file.blob }, depth);
  if (isPage) return surveyReviewPage({ path, blob: file.blob }, depth);
  // A file that only claims to be a picture counts as one, so that its fault is named.
  if (format || PICTURE_NAME.test(path)) return [{ ...entry, header, format, kind: 'picture' }];
  const isJson =
    /^\s*{/.test(decodeText(head).text) || JSON_NAME.test(path) || /^pet(\.txt)?$/i.test(baseName(path));
  return [{ ...entry, kind: isJson ? 'json' : 'other' }];
}

async function surveyZip(zip: InputFile, depth: number): Promise<Entry[]> {
  if (depth >= LIMITS.zipNesting) throw new Problem(msg('zip.tooDeep', { file: zip.path }));
  const { unzip } = await import('./unzip');
  const entries: Entry[] = [];
  for (const { path, blob } of await unzip(await readBytes(zip), zip.path)) {
    entries.push(...(await survey({ path: `${zip.path}/${path}`, blob }, zip.path, depth + 1)));
  }
  if (entries.length === 0) throw new Problem(msg('zip.empty', { file: zip.path }));
  return entries;
}

/** It stands for the zip that it offers. */
async function surveyReviewPage(page: InputFile, depth: number): Promise<Entry[]> {
  const { pet } = readReviewPage(new TextDecoder().decode(await readBytes(page)), page.path);
  const surveyed = inputFilesOf(pet).map(({ path, blob }) =>
    survey({ path: `${page.path}/${path}`, blob }, page.path, depth + 1),
  );
  return (await Promise.all(surveyed)).flat();
}

/** Office files and the like are zips inside, but hold no pets. */
const opensAsZip = (path: string, head: Uint8Array): boolean =>
  hasText(head, 0, 'PK') && head[2] < 9 && !/\.(docx|xlsx|pptx|kra|ora|jar)$/i.test(path);

export async function isZipFile({ path, blob }: InputFile): Promise<boolean> {
  return !CLUTTER.test(path) && opensAsZip(path, await readBytes({ path, blob: blob.slice(0, HEAD_BYTES) }));
}
