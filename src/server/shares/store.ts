import type { Bytes } from '../../helpers/bytes';

/** Where shares are kept. Every write is all or nothing, so several servers can use one store. */
export interface Store {
  readonly put: (id: string, bytes: Bytes) => Promise<void>;
  readonly get: (id: string) => Promise<Bytes | null>;
  readonly remove: (id: string) => Promise<void>;
  /** The size of everything in it, by name. Listing also clears what a killed write has left. */
  readonly list: () => Promise<Map<string, number>>;
}
