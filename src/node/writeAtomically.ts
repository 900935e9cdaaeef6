import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export const draftIn = (folder: string): string => join(folder, `.${randomUUID()}.tmp`);

/** A write that is cut short by a crash leaves one behind. */
export const isDraftName = (name: string): boolean => /^\.[\da-f-]{36}\.tmp$/.test(name);

/** A reader finds the old file or the new one, never half of either, even after a crash. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = draftIn(dirname(path));
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
