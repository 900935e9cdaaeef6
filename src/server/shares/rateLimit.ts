import { LRUCache } from 'lru-cache';

const WINDOW_MS = 60 * 60 * 1000;
const MOST_CLIENTS = 100_000;

/** Counts a client's attempt, and answers how many seconds it must wait: 0 if it may go ahead. */
export function hourlyLimit(most: number): (client: string) => number {
  const windows = new LRUCache<string, { endsAt: number; count: number }>({ max: MOST_CLIENTS });
  return (client) => {
    const now = Date.now();
    const known = windows.get(client);
    const window = known && known.endsAt > now ? known : { endsAt: now + WINDOW_MS, count: 0 };
    windows.set(client, window);
    return ++window.count > most ? Math.ceil((window.endsAt - now) / 1000) : 0;
  };
}
