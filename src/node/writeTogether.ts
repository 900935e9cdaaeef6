// A pet is several files, and no system call replaces several at once.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { draftIn, isDraftName, writeAtomically } from './writeAtomically';

type Files = Readonly<Record<string, Uint8Array>>;

const LOCK_RETRIES = { retries: 300, minTimeout: 100, maxTimeout: 100 };

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Whenever it is killed, a reader finds all the old files or all the new ones. The folder's other files stay. */
export async function writeTogether(folder: string, files: Files): Promise<void> {
  // Two runs at once take turns. The lock lies where no host looks for pets, and a killed run's goes stale.
  const name = createHash('sha256').update(resolve(folder)).digest('hex');
  const release = await lock(join(tmpdir(), `petsmith-${name}`), { realpath: false, retries: LOCK_RETRIES });
  await (existsSync(folder) ? replaceFiles(folder, files) : createFolder(folder, files)).finally(release);
}

async function writeAll(folder: string, files: Files): Promise<void> {
  // The manifest is first, and goes last, for a system that has no links.
  for (const [name, bytes] of Object.entries(files).toReversed())
    await writeAtomically(join(folder, name), bytes);
}

async function createFolder(folder: string, files: Files): Promise<void> {
  // Named after the pet, so that the next run clears what a killed one has left.
  const draft = join(dirname(folder), `.${basename(folder)}.petsmith-draft`);
  await remove(draft);
  try {
    await writeAll(join(draft, 'new'), files);
    await rename(join(draft, 'new'), folder);
  } finally {
    await remove(draft);
  }
}

async function replaceFiles(folder: string, files: Files): Promise<void> {
  const [draft, names] = [draftIn(folder), Object.keys(files)];
  try {
    for (const name of names) await refuseFolder(join(folder, name));
    await writeAll(join(draft, 'new'), files);
    await copyOld(folder, draft, names);
  } catch (error) {
    await remove(draft);
    throw error;
  }
  await switchByLinks(folder, draft, names);
  await writeAll(folder, files);
  // Those of killed runs too.
  for (const name of (await readdir(folder)).filter(isDraftName)) await remove(join(folder, name));
}

async function copyOld(folder: string, draft: string, names: readonly string[]): Promise<void> {
  for (const name of names) {
    await mkdir(dirname(join(draft, 'old', name)), { recursive: true });
    await mkdir(dirname(join(folder, name)), { recursive: true });
    if (existsSync(join(folder, name))) await copyFile(join(folder, name), join(draft, 'old', name));
  }
}

async function refuseFolder(path: string): Promise<void> {
  if ((await lstat(path).catch(() => null))?.isDirectory())
    throw Object.assign(new Error(path), { code: 'EISDIR', dest: path });
}

/** Each file becomes a link to its old self, by way of one link, and then that one is turned to the new files. */
async function switchByLinks(folder: string, draft: string, names: readonly string[]): Promise<void> {
  const [current, next] = [join(draft, 'current'), join(draft, 'next')];
  const point = async (path: string, to: string): Promise<void> => {
    await symlink(relative(dirname(path), to), next);
    await rename(next, path);
  };
  // Windows allows links only in developer mode, and some drives have none.
  if (
    !(await point(current, join(draft, 'old')).then(
      () => true,
      () => false,
    ))
  )
    return;
  for (const name of names) await point(join(folder, name), join(current, name));
  await point(current, join(draft, 'new'));
}
