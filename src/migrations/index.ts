// Turns what earlier releases stored into today's project. Only a pet that needs it loads any of this folder.
import type { Blobs, ProjectWithBlobs } from '../atlas/sourceStore';
import { namingDamage, versionOf } from '../atlas/storedProject';
import { fromVersion1 } from './fromVersion1';
import { fromVersion2 } from './fromVersion2';
import { storeFigures, type MigrationJobs } from './storeFigures';
import { storeWarps, type WarpJobs } from './storeWarps';
import { version2 } from './version2';

export async function migrate(
  stored: unknown,
  given: Blobs,
  jobs: MigrationJobs & WarpJobs,
  onProgress?: (done: number, total: number) => void,
): Promise<ProjectWithBlobs> {
  const old = namingDamage(() => version2.parse(versionOf(stored) === 1 ? fromVersion1(stored) : stored));
  const { converted, blobs } = await storeFigures(old, given, jobs, onProgress);
  return storeWarps(old, { project: fromVersion2(old, converted), blobs }, jobs);
}
