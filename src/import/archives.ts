// Files that hold other files, told by their first bytes.

import { attempt, findKey } from 'es-toolkit';
import { Gunzip } from 'fflate';
import { isGzip, isTar, joinBytes, type Bytes } from '../helpers/bytes';
import { explain, msg, Problem } from '../messages';
import { hasText } from '../pixels/imageHeader';
import type { ListFiles, PackedFile } from './packedFile';
import { inputFilesOf } from './parcel';
import { isReviewPage, readReviewPage } from './reviewPage';

/** Office files and the like are zips inside, but hold no pets. */
const isZip = (path: string, head: Uint8Array): boolean =>
  hasText(head, 0, 'PK') && head[2] < 9 && !/\.(docx|xlsx|pptx|kra|ora|jar)$/i.test(path);

/** A tar, gzipped or not. */
export function isTarball(head: Uint8Array): boolean {
  if (!isGzip(head)) return isTar(head);
  const start: Uint8Array[] = [];
  attempt(() => new Gunzip((part) => start.push(part)).push(head));
  return isTar(joinBytes(start));
}

/** Undefined unless it is an archive that we open. A review page stands for the zip that it offers. */
export function unpackerFor(path: string, head: Uint8Array): ListFiles | undefined {
  if (isZip(path, head))
    return async function* (...given) {
      yield* (await import('./unzip')).filesInZip(...given);
    };
  if (isTarball(head))
    return async function* (archive) {
      yield* (await import('./untar')).filesInTar(archive);
    };
  return isReviewPage(head) ? filesInReviewPage : undefined;
}

function* filesInReviewPage(page: Bytes, file: string): Iterable<PackedFile> {
  for (const { path, blob } of inputFilesOf(readReviewPage(new TextDecoder().decode(page), file).pet))
    yield { path, size: blob.size, open: () => blob.stream() };
}

/** Whatever goes wrong while an archive is read, in plain words. */
export function archiveProblem(error: unknown, archive: Uint8Array, file: string): Problem {
  if (error instanceof Problem) return error;
  if (explain(error).key === 'problem.partMissing') return new Problem(explain(error));
  return new Problem(msg(isZip('', archive) ? 'zip.damaged' : 'archive.damaged', { file }));
}

const SEALED = {
  '7z': '7z\xbc\xaf\x27\x1c',
  RAR: 'Rar!\x1a\x07',
  xz: '\xfd7zXZ\0',
  bzip2: 'BZh',
  Zstandard: '\x28\xb5\x2f\xfd',
  gzip: '\x1f\x8b\x08',
};

/** The name of an archive's format that the artist has to unpack. */
export const sealedFormatOf = (head: Uint8Array): string | undefined =>
  findKey(SEALED, (mark) => hasText(head, 0, mark));
