import { createTarDecoder } from 'modern-tar';
import { isGzip, type Bytes } from '../helpers/bytes';
import { LIMITS } from './limits';
import type { PackedFile } from './packedFile';

/** A browser inflates each piece whole, to as much as a thousand times its size. */
const PIECE_BYTES = 2 ** 13;
/** Room for the headers of as many files as a drop may hold. */
const MOST_OVERHEAD_BYTES = LIMITS.zipEntries * 2 ** 13;

function piecesOf(bytes: Bytes): ReadableStream<Bytes> {
  let at = 0;
  return new ReadableStream({
    pull: (controller) =>
      at < bytes.length ? controller.enqueue(bytes.subarray(at, (at += PIECE_BYTES))) : controller.close(),
  });
}

/** Gzipped or not. */
export async function* filesInTar(archive: Bytes): AsyncIterable<PackedFile> {
  const sizes = new Map<string, number>();
  let allowedBytes = MOST_OVERHEAD_BYTES;
  // Padding and long headers belong to no file, and so would be counted nowhere else.
  const withinDeclared = new TransformStream<Bytes, Bytes>({
    transform(piece, controller) {
      if ((allowedBytes -= piece.length) < 0) throw new RangeError('more than its files declare');
      controller.enqueue(piece);
    },
  });
  const tar = isGzip(archive)
    ? piecesOf(archive).pipeThrough(new DecompressionStream('gzip'))
    : piecesOf(archive);
  const reader = tar
    .pipeThrough(withinDeclared)
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const [{ name: path, type, size, linkname = '' }, { body }] = [next.value.header, next.value];
      allowedBytes += size;
      if (type === 'file') sizes.set(path, size);
      // A hard link is how tar stores a file twice. A symbolic one could point anywhere, and is never followed.
      const twinSize = type === 'link' ? sizes.get(linkname) : undefined;
      yield twinSize === undefined
        ? { path, size, open: type === 'file' ? () => body : null }
        : { path, size: twinSize, sameAs: linkname, open: null };
      if (!body.locked) await body.cancel();
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
