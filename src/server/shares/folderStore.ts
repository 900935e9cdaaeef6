import { open, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isDraftName } from '../../node/writeAtomically';
import type { Store } from './store';

/** A younger draft may belong to an upload that is still arriving. Node gives one five minutes. */
const DRAFT_LIFE_MS = 10 * 60_000;

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

export function folderStore(folder: string): Store {
  return {
    draftsFolder: folder,
    put: (id, draft) => rename(draft, join(folder, id)),
    get: async (id) => (await open(join(folder, id)).catch(nullIfMissing))?.createReadStream() ?? null,
    remove: (id) => rm(join(folder, id), { force: true }),
    list: async () => {
      const sizes = new Map<string, number>();
      for (const name of (await readdir(folder).catch(nullIfMissing)) ?? []) {
        const stats = await stat(join(folder, name)).catch(nullIfMissing);
        if (!stats) continue;
        if (isDraftName(name) && Date.now() - stats.mtimeMs > DRAFT_LIFE_MS)
          await rm(join(folder, name), { force: true });
        else sizes.set(name, stats.size);
      }
      return sizes;
    },
  };
}
