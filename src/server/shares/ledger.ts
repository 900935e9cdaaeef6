import { sum } from 'es-toolkit';
import type { Bytes } from '../../helpers/bytes';
import { expiryOf } from './record';
import type { Store } from './store';

/** Other servers' uploads are noticed this late at most. */
const RECOUNT_MS = 5000;

/** Keeps a store within its quota, and sweeps out what has expired. */
export class Ledger {
  private sizes = new Map<string, number>();
  /** This server's writes that the latest listing may have missed. */
  private readonly recent = new Map<string, { bytes: number; doneAt: number }>();
  private countedAt = -Infinity;
  private counting: Promise<void> | null = null;

  constructor(
    private readonly store: Store,
    private readonly quotaBytes: number,
  ) {}

  /** False if there is no room. */
  async add(id: string, record: Bytes): Promise<boolean> {
    if (Date.now() - this.countedAt > RECOUNT_MS) await this.sweep();
    if (sum([...this.sizes.values()]) + record.length > this.quotaBytes) return false;
    await this.write(id, record);
    return true;
  }

  /** The room is taken before the write begins, so that parallel uploads cannot all fit in the same gap. */
  async write(id: string, record: Bytes): Promise<void> {
    const entry = { bytes: record.length, doneAt: Infinity };
    this.sizes.set(id, entry.bytes);
    this.recent.set(id, entry);
    try {
      await this.store.put(id, record);
    } finally {
      entry.doneAt = Date.now();
    }
  }

  sweep(): Promise<void> {
    return (this.counting ??= this.recount().finally(() => (this.counting = null)));
  }

  private async recount(): Promise<void> {
    const startedAt = Date.now();
    const sizes = new Map<string, number>();
    for (const [id, bytes] of await this.store.list()) {
      const expiry = expiryOf(id)?.getTime();
      // Only what has the shape of a share is ours to count or delete.
      if (expiry === undefined) continue;
      if (expiry > startedAt) sizes.set(id, bytes);
      else await this.store.remove(id);
    }
    for (const [id, { bytes, doneAt }] of this.recent) {
      if (doneAt < startedAt) this.recent.delete(id);
      else sizes.set(id, bytes);
    }
    this.sizes = sizes;
    this.countedAt = startedAt;
  }
}
