import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Bytes } from '../helpers/bytes';
import type { PackageFiles } from './petPackage';

/** The plainest zip there is, so that every host's reader takes it. The same files give the same bytes. */
export async function zipFiles(files: PackageFiles, folder?: string): Promise<Bytes> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    // WebP is already compressed.
    level: 0,
    dataDescriptor: false,
    extendedTimestamp: false,
    zip64: false,
    lastModDate: new Date(2026, 0, 1),
  });
  for (const [name, bytes] of Object.entries(files)) {
    await writer.add(folder ? `${folder}/${name}` : name, new Uint8ArrayReader(bytes));
  }
  return writer.close();
}
