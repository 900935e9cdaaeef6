import { join } from 'node:path';
import type { PackageFiles } from '../export/petPackage';
import { say } from '../messages';
import { backUpInputs } from '../node/backups';
import { fileProblem } from '../node/fileProblem';
import type { DiskFile } from '../node/readInputs';
import { writeAtomically, writeTogether } from '../node/writeAtomically';
import { printError } from './terminal';

/** Writes over whatever is there, having first kept a copy of any of `inputs`. */
async function write(
  out: string,
  files: ReadonlyMap<string, Uint8Array>,
  inputs: readonly DiskFile[],
  put: () => Promise<void>,
): Promise<void> {
  // Not on standard output, which may be JSON.
  for (const told of await backUpInputs(files, inputs)) printError(say(told));
  await put().catch((error: unknown) =>
    Promise.reject(fileProblem('write', (error as { dest?: string }).dest ?? out, error)),
  );
}

export function writeOutputFile(path: string, bytes: Uint8Array, inputs: readonly DiskFile[]): Promise<void> {
  return write(path, new Map([[path, bytes]]), inputs, () => writeAtomically(path, bytes));
}

/** All the files or none. The folder's other files stay. */
export function writeOutputFolder(
  folder: string,
  named: PackageFiles,
  inputs: readonly DiskFile[],
): Promise<void> {
  const files = new Map(Object.entries(named).map(([name, bytes]) => [join(folder, name), bytes]));
  return write(folder, files, inputs, () => writeTogether(files));
}
