import type { Readable } from 'node:stream';

/** Where shares are kept. Every write is all or nothing, so several servers can use one store. */
export interface Store {
  /** Where a share is written before it is put in. */
  readonly draftsFolder: string;
  /** It may move the file. */
  readonly put: (id: string, draft: string) => Promise<void>;
  readonly get: (id: string) => Promise<Readable | null>;
  readonly remove: (id: string) => Promise<void>;
  /** The size of everything in it, by name. A folder also clears what a killed write has left there. */
  readonly list: () => Promise<Map<string, number>>;
}
