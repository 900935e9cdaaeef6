import {
  BlobWriter,
  Uint8ArrayReader,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { msg, Problem } from '../messages';
import type { InputFile } from './file';
import { inMegabytes, LIMITS } from './limits';
import { decodeLegacy, decodeUtf8 } from './text';

/** The files in a zip, with paths as the zip spells them. */
export async function unzip(zip: Uint8Array, file: string): Promise<InputFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // Names are only compared, never opened, so odd ones are harmless.
    filenameValidation: 'tolerant',
    // Zip tools often leave the UTF-8 flag off, and Chinese Windows writes GBK.
    decodeText: (name) => decodeUtf8(name) ?? decodeLegacy(name),
  });
  try {
    const files: InputFile[] = [];
    for (const entry of await listFiles(reader, file)) {
      files.push({ path: entry.filename, blob: await entry.getData(new BlobWriter()) });
    }
    return files;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(msg('zip.damaged', { file }));
  }
}

async function listFiles(reader: ZipReader<unknown>, file: string): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];
  let [count, unpackedBytes] = [0, 0];
  for await (const entry of reader.getEntriesGenerator()) {
    unpackedBytes += entry.uncompressedSize;
    if (++count > LIMITS.zipEntries)
      throw new Problem(msg('zip.tooManyFiles', { file, most: LIMITS.zipEntries }));
    if (unpackedBytes > LIMITS.zipUnpackedBytes) {
      throw new Problem(msg('zip.tooLarge', { file, most: inMegabytes(LIMITS.zipUnpackedBytes) }));
    }
    if (entry.encrypted) throw new Problem(msg('zip.encrypted', { file }));
    if (!entry.directory && !entry.filename.endsWith('\\')) entries.push(entry);
  }
  return entries;
}
