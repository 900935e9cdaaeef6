import { partition } from 'es-toolkit';
import type { Connection } from './connection';
import type { Hold } from './database';
import type { Tabs } from './tabs';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Where open tabs cannot be listed, a hold lasts this long. A tab that outlives it stores its sources again. */
const UNCHECKED_HOLD_MS = 7 * DAY_MS;

/** Deletes the sources that no pet, in the bin or out of it, and no open tab holds. */
export async function deleteUnusedSources(
  connection: Connection,
  tabs: Tabs,
  ownHold: () => Hold,
): Promise<void> {
  const askedAt = Date.now();
  const open = await tabs.listOpen();
  const isLive = ({ tab, madeAt }: Hold): boolean =>
    tab === tabs.own || (open ? open.has(tab) || madeAt > askedAt : madeAt > askedAt - UNCHECKED_HOLD_MS);
  await connection.write(['pets', 'sources', 'holds'], async (transaction) => {
    const [holds, sources] = [transaction.objectStore('holds'), transaction.objectStore('sources')];
    const others = (await holds.getAll()).filter(({ tab }) => tab !== tabs.own);
    const [live, ended] = partition([ownHold(), ...others], isLive);
    const used = new Set(
      [...live, ...(await transaction.objectStore('pets').getAll())].flatMap(({ blobs }) => blobs),
    );
    const unused = (await sources.getAllKeys()).filter((id) => !used.has(id));
    await Promise.all([
      ...ended.map(({ tab }) => holds.delete(tab)),
      ...unused.map((id) => sources.delete(id)),
    ]);
  });
  // Apart, so that a disk too full for this still gets its room back.
  await connection.use((database) => database.put('holds', ownHold()));
}
