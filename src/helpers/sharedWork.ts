import { LRUCache } from 'lru-cache';

interface Entry<Value> {
  readonly result: Promise<Value>;
  readonly controller: AbortController;
  waiters: number;
}

/** Remembers the last few results of slow work. Work under way is shared, and stops when nobody waits for it. */
export class SharedWork<Value> {
  private readonly entries: LRUCache<string, Entry<Value>>;

  constructor(most: number) {
    this.entries = new LRUCache({ max: most });
  }

  get(key: string, start: (signal: AbortSignal) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    signal?.throwIfAborted();
    const entry = this.entries.get(key) ?? this.begin(key, start);
    entry.waiters++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        reject(signal?.reason as Error);
        if (--entry.waiters > 0) return;
        this.forget(key, entry);
        entry.controller.abort();
      };
      signal?.addEventListener('abort', leave, { once: true });
      void entry.result.finally(() => signal?.removeEventListener('abort', leave)).then(resolve, reject);
    });
  }

  private begin(key: string, start: (signal: AbortSignal) => Promise<Value>): Entry<Value> {
    const controller = new AbortController();
    const entry = { result: start(controller.signal), controller, waiters: 0 };
    this.entries.set(key, entry);
    entry.result.catch(() => this.forget(key, entry));
    return entry;
  }

  private forget(key: string, entry: Entry<Value>): void {
    if (this.entries.peek(key) === entry) this.entries.delete(key);
  }
}
