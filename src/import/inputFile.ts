import pLimit from 'p-limit';
import { perObject } from '../helpers/perObject';
import { MANIFEST_FILE } from '../hosts/packageFacts';
import { msg, Problem } from '../messages';
import { readImageHeader, type ImageHeader } from '../pixels/imageHeader';
import { archiveProblem, isTarball, sealedFormatOf, unpackerFor } from './archives';
import { Budget, OverBudget } from './budget';
import { readBytes, type InputFile } from './file';
import { inMegabytes, LIMITS } from './limits';
import { contentsOf, type ListFiles } from './packedFile';
import { baseName, inNaturalOrder, normalisePath } from '../helpers/paths';
import { formatOf, HEAD_BYTES, type Format } from './readers/formats';
import { roughText, type Encoding } from './text';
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
  /** How that zip's names were read. */
  readonly nameEncoding?: Encoding;
}

/** What operating systems and version control leave in folders and zips. */
const CLUTTER = /(^|\/)(__MACOSX|\.git|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i;
const PICTURE_NAME =
  /\.(png|apng|webp|jpe?g|gif|avif|hei[cf]|bmp|tiff?|ico|psd|aseprite|piskel|svg|mp4|webm)$/i;
const JSON_NAME = /\.json[c5]?(\.txt)?$/i;

/** Unpacks zips and tells files apart, by their bytes where those decide it. */
export async function surveyFiles(files: readonly InputFile[]): Promise<Entry[]> {
  const { entries, unreadable } = await surveyEach(files);
  if (unreadable.length > 0) throw new Problem(unreadable[0].cause);
  return entries;
}

/** The same, but a file that cannot be opened is set aside. */
export async function surveyEach(
  files: readonly InputFile[],
): Promise<{ entries: Entry[]; unreadable: Unreadable[] }> {
  // In turn, so that only one archive of a large drop is in memory before the budget has had its say.
  const [place, inTurn] = [{ among: files, zip: null, depth: 0, budget: new Budget(files) }, pLimit(1)];
  let refusal: OverBudget | undefined;
  const { read, unreadable } = await readEach(files, (file) =>
    inTurn(async () => {
      if (refusal) return [];
      return survey(file, place).catch((error: Error) =>
        error instanceof OverBudget ? ((refusal = error), []) : Promise.reject(error),
      );
    }),
  );
  if (refusal) throw refusal;
  return { entries: inPathOrder(read), unreadable };
}

const inPathOrder = (entries: readonly Entry[][]): Entry[] =>
  entries.flat().sort((a, b) => inNaturalOrder(a.path, b.path));

const holdsManifest = perObject((files: readonly InputFile[]) =>
  files.some(({ path }) => baseName(normalisePath(path)) === MANIFEST_FILE),
);

/** A tar beside an unpacked pet is its backup, or its sources, and is left out. */
const unpackerAmong = (files: readonly InputFile[], path: string, head: Uint8Array): ListFiles | undefined =>
  holdsManifest(files) && isTarball(head) ? undefined : unpackerFor(path, head);

/** Where a file lies. */
interface Place extends Pick<Entry, 'zip' | 'nameEncoding'> {
  readonly among: readonly InputFile[];
  readonly depth: number;
  readonly budget: Budget;
}

/** Of a packed file that is over the limit, the blob holds only the first bytes. */
type Sized = InputFile & { readonly size?: number };

async function survey({ path: given, blob, size = blob.size }: Sized, place: Place): Promise<Entry[]> {
  const path = normalisePath(given);
  const entry = { path, blob, zip: place.zip, nameEncoding: place.nameEncoding, header: null };
  if (CLUTTER.test(path)) return [{ ...entry, kind: 'clutter' }];

  const head = await readBytes({ path, blob: blob.slice(0, HEAD_BYTES) });
  const [header, format] = [readImageHeader(head), formatOf(head)];
  const list = format ? undefined : unpackerAmong(place.among, path, head);
  if ((format || list) && size > LIMITS.fileBytes) {
    throw new Problem(msg('file.tooLarge', { file: path, most: inMegabytes(LIMITS.fileBytes) }));
  }
  if (list) return surveyArchive({ path, blob }, list, place);
  // A file that only claims to be a picture counts as one, so that its fault is named.
  if (format || PICTURE_NAME.test(path)) return [{ ...entry, header, format, kind: 'picture' }];
  const start = roughText(head);
  const isJson = /^\s*{/.test(start) || JSON_NAME.test(path) || /^pet(\.txt)?$/i.test(baseName(path));
  return [
    { ...entry, kind: isJson && size === blob.size ? 'json' : 'other', sealedAs: sealedFormatOf(head) },
  ];
}

async function surveyArchive(zip: InputFile, list: ListFiles, { depth, budget }: Place): Promise<Entry[]> {
  if (depth >= LIMITS.zipNesting) throw new Problem(msg('zip.tooDeep', { file: zip.path }));
  const { files, encoding } = await unpackArchive(zip, list, budget);
  const place = { among: files, zip: zip.path, nameEncoding: encoding, depth: depth + 1, budget };
  const entries: Entry[] = [];
  for (const file of files)
    entries.push(...(await survey({ ...file, path: `${zip.path}/${file.path}` }, place)));
  if (entries.length === 0) throw new Problem(msg('zip.empty', { file: zip.path }));
  return entries;
}

async function unpackArchive(
  zip: InputFile,
  list: ListFiles,
  budget: Budget,
): Promise<{ files: Sized[]; encoding?: Encoding }> {
  const [archive, files] = [await readBytes(zip), [] as Sized[]];
  let encoding: Encoding | undefined;
  try {
    for await (const packed of list(archive, zip.path)) {
      await budget.spend(packed, zip.path);
      const { path, size, open, sameAs } = packed;
      const blob = open
        ? new Blob([await contentsOf(packed, () => size <= LIMITS.fileBytes)])
        : files.find((file) => file.path === sameAs)?.blob;
      if (blob) files.push({ path, size, blob });
      encoding = packed.encoding;
    }
  } catch (error) {
    throw archiveProblem(error, archive, zip.path);
  }
  return { files, encoding };
}

export async function isArchive({ path, blob }: InputFile, among: readonly InputFile[]): Promise<boolean> {
  return (
    !CLUTTER.test(path) &&
    !!unpackerAmong(among, path, await readBytes({ path, blob: blob.slice(0, HEAD_BYTES) }))
  );
}
