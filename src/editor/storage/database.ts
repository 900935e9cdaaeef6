// The stored format is described in docs/formats.md. What a release has stored must open in every later one.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SourceId } from '../../atlas/project';
import type { Pixels } from '../../pixels/pixels';
import type { Receipt } from '../../share/protocol';

export interface StoredPet {
  readonly key: string;
  /** Rises with every save, which is how a tab notices that another has saved the same pet. */
  readonly revision: number;
  readonly savedAt: number;
  readonly name: string;
  /** Carries its own version; read it with `parseProject`. */
  readonly project: unknown;
  readonly thumbnail?: Pixels;
  readonly deletedAt?: number;
}

export interface StoredLink extends Receipt {
  readonly address: string;
  readonly petName: string;
  readonly madeAt: number;
}

interface Schema extends DBSchema {
  links: { key: string; value: StoredLink };
  pets: { key: string; value: StoredPet };
  /** Imported files, as they came. Buffers, since Safari's private windows cannot store a Blob. */
  sources: { key: SourceId; value: ArrayBuffer };
}

const DATABASE_VERSION = 1;
let opening: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('petsmith', DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore('pets', { keyPath: 'key' });
      created.createObjectStore('sources');
      created.createObjectStore('links', { keyPath: 'id' });
    },
    // Lets a newer studio in another tab upgrade the database.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
    terminated: () => (opening = undefined),
  });
  return opening;
}
