import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { sum } from 'es-toolkit';
import { draftIn } from '../../node/writeAtomically';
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

  /** Takes room for a share before it arrives, so that parallel uploads cannot all fit in the same gap. False if there is none. */
  async reserve(id: string, bytes: number): Promise<boolean> {
    // Not for each piece of one upload: listing a large store may take longer than the count stays fresh.
    if (!this.sizes.has(id) && Date.now() - this.countedAt > RECOUNT_MS) await this.sweep();
    const more = bytes - (this.sizes.get(id) ?? 0);
    if (more > 0 && sum([...this.sizes.values()]) + more > this.quotaBytes) return false;
    this.sizes.set(id, bytes);
    this.recent.set(id, { bytes, doneAt: Infinity });
    return true;
  }

  /** Writes a share as its pieces come, and keeps it unless they throw. */
  async write(id: string, pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<void> {
    const draft = draftIn(this.store.draftsFolder);
    try {
      await mkdir(this.store.draftsFolder, { recursive: true });
      await writeFile(draft, pieces, { flush: true });
      const { size: bytes } = await stat(draft);
      await this.store.put(id, draft);
      this.sizes.set(id, bytes);
      this.recent.set(id, { bytes, doneAt: Date.now() });
    } catch (error) {
      for (const account of [this.sizes, this.recent]) account.delete(id);
      throw error;
    } finally {
      await rm(draft, { force: true });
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
