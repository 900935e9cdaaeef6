// The one way that commands write. Only these are replaced without a backup, and never if they are an input: the zip or
// picture that `--out` names, the same pet's two files, and a file that a command wrote and that has not changed since.
import { readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { difference, noop } from 'es-toolkit';
import type { PackageFiles } from '../export/petPackage';
import { UNNAMED_ID } from '../atlas/portableId';
import type { Bytes } from '../helpers/bytes';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { parseManifest } from '../import/manifest/parseManifest';
import { declaredSheetPath } from '../import/manifest/readFields';
import { say } from '../messages';
import { backUp, inputsAmong } from '../node/backups';
import { fileProblem } from '../node/fileProblem';
import { ownFilesIn, recordWritten } from '../node/ownFiles';
import type { DiskFile } from '../node/readInputs';
import { writeAtomically } from '../node/writeAtomically';
import { writeTogether } from '../node/writeTogether';
import { printError } from './terminal';

type Inputs = readonly DiskFile[];

async function withoutInputs(folder: string, names: readonly string[], inputs: Inputs): Promise<string[]> {
  const given = await inputsAmong(
    names.map((name) => join(folder, name)),
    inputs,
  );
  return names.filter((name) => !given.includes(join(folder, name)));
}

/** Keeps a copy of every file that is about to be replaced, but the `expendable` ones. */
async function makeWay(
  folder: string,
  files: PackageFiles,
  expendable: readonly string[],
  inputs: Inputs,
): Promise<void> {
  const replaceable = await withoutInputs(folder, expendable, inputs);
  const kept = Object.entries(files)
    .filter(([name]) => !replaceable.includes(name))
    .map(([name, bytes]) => [join(folder, name), bytes] as const);
  // Not on standard output, which may be JSON.
  for (const told of await backUp(new Map(kept), MANIFEST_FILE in files ? folder : undefined))
    printError(say(told));
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Ctrl+C waits for it, so that it leaves nothing half done. */
async function writing(out: string, write: () => Promise<void>): Promise<void> {
  let stop: NodeJS.Signals | undefined;
  const putOff = (signal: NodeJS.Signals): void => void (stop = signal);
  for (const signal of STOP_SIGNALS) process.on(signal, putOff);
  try {
    await write();
  } catch (error) {
    throw fileProblem('write', (error as { dest?: string }).dest ?? out, error);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, putOff);
    if (stop) process.kill(process.pid, stop);
  }
}

/** For the zip or picture that `--out` names. */
export async function writeNamedOutput(path: string, bytes: Bytes, inputs: Inputs): Promise<void> {
  await makeWay(dirname(path), { [basename(path)]: bytes }, [basename(path)], inputs);
  await writing(path, () => writeAtomically(path, bytes));
}

/** For a file that someone may work on. `maker` says what it is written for. */
export async function writeOwnFile(path: string, bytes: Bytes, maker: string, inputs: Inputs): Promise<void> {
  const [folder, files] = [dirname(path), { [basename(path)]: bytes }];
  await makeWay(folder, files, await ownFilesIn(folder, maker), inputs);
  await writing(path, async () => {
    await writeAtomically(path, bytes);
    await recordWritten(folder, maker, files, []);
  });
}

/** Also removes what an earlier run for `maker` left there, and returns the names of those. */
export async function writeOwnFolder(
  folder: string,
  files: PackageFiles,
  maker: string,
  inputs: Inputs,
): Promise<string[]> {
  return replaceSet(folder, files, { maker, inputs }, async () => {
    for (const [name, bytes] of Object.entries(files)) await writeAtomically(join(folder, name), bytes);
  });
}

/** Any number of pets go unnamed, so those are told apart by what they are made from. */
export const identityOf = (id: string, inputs: Inputs): string =>
  id === UNNAMED_ID ? JSON.stringify(inputs.map(({ onDisk }) => resolve(onDisk))) : id;

/** All of the pet's files or none. */
export async function writePetFolder(
  folder: string,
  files: PackageFiles,
  id: string,
  inputs: Inputs,
): Promise<void> {
  const expendable = id === UNNAMED_ID ? [] : await filesOfSamePet(folder, id);
  await replaceSet(folder, files, { maker: `pet ${identityOf(id, inputs)}`, inputs, expendable }, () =>
    writeTogether(folder, files),
  );
}

async function filesOfSamePet(folder: string, id: string): Promise<string[]> {
  const manifest = await readFile(join(folder, MANIFEST_FILE))
    .then((bytes) => parseManifest({ path: MANIFEST_FILE, blob: new Blob([bytes]) }))
    .catch(noop);
  if (manifest?.fields.id !== id) return [];
  return (declaredSheetPath(manifest.fields) ?? SHEET_FILE) === SHEET_FILE
    ? [MANIFEST_FILE, SHEET_FILE]
    : [MANIFEST_FILE];
}

async function replaceSet(
  folder: string,
  files: PackageFiles,
  { maker, inputs, expendable = [] }: { maker: string; inputs: Inputs; expendable?: readonly string[] },
  write: () => Promise<void>,
): Promise<string[]> {
  const own = await ownFilesIn(folder, maker);
  await makeWay(folder, files, [...own, ...expendable], inputs);
  const stale = await withoutInputs(folder, difference(own, Object.keys(files)), inputs);
  await writing(folder, async () => {
    await write();
    for (const name of stale) await rm(join(folder, name));
    await recordWritten(folder, maker, files, stale);
  });
  return stale;
}
