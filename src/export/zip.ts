import { mapKeys } from 'es-toolkit';
import { zipSync } from 'fflate';
import type { Bytes } from '../helpers/bytes';
import type { PackageFiles } from './petPackage';

/** The plainest zip there is, so that every host's reader takes it. The same files give the same bytes. */
export function zipFiles(files: PackageFiles, folder?: string): Bytes {
  // WebP is already compressed.
  return zipSync(folder ? inFolder(folder, files) : files, {
    level: 0,
    mtime: new Date(2026, 0, 1),
  });
}

export const inFolder = (folder: string, files: PackageFiles): PackageFiles =>
  mapKeys(files, (_, name) => `${folder}/${name}`);
