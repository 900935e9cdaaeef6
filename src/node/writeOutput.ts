import { join } from 'node:path';
import type { PackageFiles } from '../export/petPackage';
import { writeAtomically } from './writeAtomically';
import { fileProblem } from './fileProblem';

export async function writeOutputFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeAtomically(path, bytes);
  } catch (error) {
    throw fileProblem('write', path, error);
  }
}

export async function writeOutputFolder(folder: string, files: PackageFiles): Promise<void> {
  for (const [name, bytes] of Object.entries(files)) await writeOutputFile(join(folder, name), bytes);
}
