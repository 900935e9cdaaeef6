// Writing over a file is allowed, since scripts rely on it, but its old contents are kept.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { present } from '../helpers/lists';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { msg, type Message } from '../messages';
import { fileProblem } from './fileProblem';
import { writeAtomically } from './writeAtomically';

export interface OnDisk {
  /** The path that it was read from. */
  readonly onDisk: string;
}

/** At the very end, so that a script's `*.zip` does not pick it up. */
const MARK = '.petsmith-backup';

/** Folders are read without them, or a backup would be a rival to what replaced it. */
export const isBackup = (name: string): boolean => name.includes(MARK);

/** The same for every path that leads to one file, through links or in another case. Null if there is none. */
async function identityOf(path: string): Promise<string | null> {
  const stats = await stat(path, { bigint: true }).catch(() => null);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : null;
}

/** Those of `paths` that are one of the inputs. */
export async function inputsAmong(paths: readonly string[], inputs: readonly OnDisk[]): Promise<string[]> {
  const identities = await Promise.all(paths.map(identityOf));
  if (!identities.some(Boolean)) return [];
  const given = new Set(present(await Promise.all(inputs.map(({ onDisk }) => identityOf(onDisk)))));
  return paths.filter((_, at) => given.has(identities[at] ?? ''));
}

/** Copies each of the files that holds something else than it is about to, and returns what to tell the user. */
export async function backUp(
  outputs: ReadonlyMap<string, Uint8Array>,
  petFolder?: string,
): Promise<Message[]> {
  const isPetFolder = (folder: string): boolean =>
    (petFolder !== undefined && folder === resolve(petFolder)) ||
    [MANIFEST_FILE, SHEET_FILE].every((name) => existsSync(join(folder, name)));
  const told: Message[] = [];
  for (const [path, contents] of outputs) {
    if (!(await identityOf(path))) continue;
    try {
      const old = await readFile(path);
      if (old.equals(contents)) continue;
      const beside = outsidePets(resolve(path), isPetFolder);
      const backup = await keepCopy(old, beside).catch(async () =>
        keepCopy(old, join(await mkdtemp(join(tmpdir(), 'petsmith-')), basename(beside))),
      );
      told.push(msg('cli.backedUp', { path, backup }));
    } catch (error) {
      throw fileProblem('backUp', path, error);
    }
  }
  return told;
}

/** Hosts refuse extra files, so `bella/pet.json` is kept beside its folder, as `bella.pet.json` would be. */
function outsidePets(path: string, isPetFolder: (folder: string) => boolean): string {
  let outside = path;
  for (let inner = path; dirname(inner) !== dirname(dirname(inner)); inner = dirname(inner)) {
    const folder = dirname(inner);
    if (isPetFolder(folder)) outside = join(dirname(folder), `${basename(folder)}.${basename(outside)}`);
  }
  return outside;
}

/** Never writes over an earlier backup. */
async function keepCopy(contents: Buffer, beside: string): Promise<string> {
  for (let count = 1; ; count++) {
    const backup = `${beside}${MARK}${count > 1 ? `-${count}` : ''}`;
    if (!existsSync(backup)) await writeAtomically(backup, contents);
    if (contents.equals(await readFile(backup))) return backup;
  }
}
