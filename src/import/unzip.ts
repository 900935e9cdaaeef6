import {
  Uint8ArrayReader,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { joinBytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import { LIMITS } from './limits';
import type { PackedFile } from './packedFile';
import { decodeText, type Encoding } from './text';

const LINE_BREAK = Uint8Array.of(10);

/** With paths as the zip spells them. */
export async function* filesInZip(zip: Uint8Array, file: string): AsyncIterable<PackedFile> {
  const entries = await entriesIn(zip, file);
  const { names, encoding } = await namesOf(entries);
  for (const entry of entries) {
    const path = names.get(entry) ?? entry.filename;
    const isFile = !entry.directory && !path.endsWith('\\');
    yield { path, size: entry.uncompressedSize, encoding, open: isFile ? () => streamOf(entry) : null };
  }
}

async function entriesIn(zip: Uint8Array, file: string): Promise<Entry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // Names are only compared, never opened, so odd ones are harmless.
    filenameValidation: 'tolerant',
  });
  const entries: Entry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.encrypted) throw new Problem(msg('zip.encrypted', { file }));
    // One more than a drop may hold is enough for it to be refused.
    if (entries.push(entry) > LIMITS.zipEntries) break;
  }
  return entries;
}

/** Zip tools often leave the UTF-8 flag off. Such names are read together, as one alone is too short to tell its code page. */
async function namesOf(
  entries: readonly Entry[],
): Promise<{ names: Map<Entry, string>; encoding: Encoding }> {
  const unmarked = entries.filter(
    ({ filenameUTF8, rawFilename }) => !filenameUTF8 && !rawFilename.includes(10),
  );
  const { text, encoding } = await decodeText(
    joinBytes(unmarked.flatMap(({ rawFilename }) => [rawFilename, LINE_BREAK])),
  );
  const names = text.split('\n');
  return { names: new Map(unmarked.map((entry, at) => [entry, names[at]])), encoding };
}

function streamOf(entry: FileEntry): ReadableStream<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => (fail = (error) => controller.error(error)),
  });
  entry
    .getData(writable, { preventClose: true })
    .then(() => writable.close())
    .catch((error) => fail(error));
  return readable;
}
