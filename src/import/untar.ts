import { sumBy } from 'es-toolkit';
import { createTarDecoder } from 'modern-tar';
import { isGzip, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import type { InputFile } from './file';
import { inMegabytes, LIMITS } from './limits';

const tooLarge = (file: string): Problem =>
  new Problem(msg('zip.tooLarge', { file, most: inMegabytes(LIMITS.zipUnpackedBytes) }));

/** It stops as soon as more than the limit has come out. */
function withinLimit(file: string): TransformStream<Bytes, Bytes> {
  let length = 0;
  return new TransformStream({
    transform(chunk, controller) {
      if ((length += chunk.length) <= LIMITS.zipUnpackedBytes) return controller.enqueue(chunk);
      throw tooLarge(file);
    },
  });
}

async function blobOf(stream: ReadableStream<Uint8Array>): Promise<Blob> {
  const [reader, chunks] = [stream.getReader(), [] as Bytes[]];
  for (let next = await reader.read(); !next.done; next = await reader.read())
    chunks.push(new Uint8Array(next.value));
  return new Blob(chunks);
}

/** The files in a tar, gzipped or not. */
export async function untar(bytes: Bytes, file: string): Promise<InputFile[]> {
  try {
    const packed = new Blob([bytes]);
    const blob = isGzip(bytes)
      ? await blobOf(
          packed.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(withinLimit(file)),
        )
      : packed;
    const files: InputFile[] = [];
    const reader = blob
      .stream()
      .pipeThrough(createTarDecoder({ strict: true }))
      .getReader();
    for (let count = 1, next = await reader.read(); !next.done; count++, next = await reader.read()) {
      if (count > LIMITS.zipEntries)
        throw new Problem(msg('zip.tooManyFiles', { file, most: LIMITS.zipEntries }));
      const { header, body } = next.value;
      const contents = await blobOf(body);
      // A hard link is how tar stores a file twice. A symbolic one could point anywhere, and is never followed.
      const twin = header.type === 'link' ? files.find(({ path }) => path === header.linkname) : undefined;
      if (header.type === 'file' || twin) files.push({ path: header.name, blob: twin?.blob ?? contents });
    }
    if (sumBy(files, ({ blob }) => blob.size) > LIMITS.zipUnpackedBytes) throw tooLarge(file);
    return files;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(msg('archive.damaged', { file }));
  }
}
