import { randomUUID } from 'node:crypto';
import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const draftBeside = (path: string): string => join(dirname(path), `.${randomUUID()}.tmp`);

/** A write that is cut short by a crash leaves one behind. */
export const isDraftName = (name: string): boolean => /^\.[\da-f-]{36}\.tmp$/.test(name);

/** A reader finds the old file or the new one, never half of either, even after a crash. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = draftBeside(path);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/**
 * Replaces all the files or none. The first is what makes the others count, as a manifest does: it leaves first and
 * arrives last, so that even after a crash a reader never finds it beside files that are not its own.
 */
export async function writeTogether(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const plans = [...files].map(([path, bytes]) => ({
    path,
    bytes,
    draft: draftBeside(path),
    old: draftBeside(path),
  }));
  const undoing: (() => Promise<void>)[] = [];
  const move = async (from: string, to: string): Promise<void> => {
    await rename(from, to);
    undoing.unshift(() => rename(to, from));
  };
  try {
    for (const { path, bytes, draft } of plans) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(draft, bytes, { flush: true });
    }
    // A folder that is in the way stays there, and stops the next step.
    for (const { path, old } of plans)
      if ((await lstat(path).catch(() => null))?.isDirectory() === false) await move(path, old);
    for (const { path, draft } of plans.toReversed()) await move(draft, path);
  } catch (error) {
    for (const undo of undoing) await undo();
    throw error;
  } finally {
    await Promise.allSettled(plans.map(({ draft }) => rm(draft, { force: true })));
  }
  await Promise.allSettled(plans.map(({ old }) => rm(old, { force: true })));
}
