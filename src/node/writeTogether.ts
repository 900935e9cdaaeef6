// A pet is several files, and no system call replaces several at once.
import { existsSync } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { draftIn, isDraftName, writeAtomically } from './writeAtomically';

type Files = Readonly<Record<string, Uint8Array>>;

/** Whenever it is killed, a reader finds all the old files or all the new ones. The folder's other files stay. */
export async function writeTogether(folder: string, files: Files): Promise<void> {
  const isNew = !existsSync(folder);
  const draft = draftIn(isNew ? dirname(folder) : folder);
  const names = Object.keys(files);
  try {
    for (const name of isNew ? [] : names) await refuseFolder(join(folder, name));
    for (const name of names) await writeAtomically(join(draft, 'new', name), files[name]);
    if (isNew) await rename(join(draft, 'new'), folder);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw error;
  }
  if (isNew) return rm(draft, { recursive: true });

  await switchByLinks(folder, draft, names);
  // The manifest is first, and goes last, for a system that has no links.
  for (const name of names.toReversed()) await writeAtomically(join(folder, name), files[name]);
  await clearDrafts(folder);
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
  for (const name of names) {
    await mkdir(dirname(join(draft, 'old', name)), { recursive: true });
    await mkdir(dirname(join(folder, name)), { recursive: true });
    if (existsSync(join(folder, name))) await copyFile(join(folder, name), join(draft, 'old', name));
  }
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

/** Those of killed runs too. */
async function clearDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter(isDraftName))
    await rm(join(folder, name), { recursive: true, force: true });
}
