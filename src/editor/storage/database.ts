// The stored format is described in docs/formats.md. What a release has stored must open in every later one.
import { bytesToHex } from '@noble/hashes/utils.js';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SourceId } from '../../atlas/project';
import { msg, Problem, type PlainKey } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import type { Receipt } from '../../share/protocol';

export interface StoredPet {
  readonly key: string;
  /** Changes with every save, which is how a tab notices that another has saved the same pet. */
  readonly revision: string | number;
  readonly savedAt: number;
  readonly name: string;
  /**
   * Carries its own version; read it with `parseProject`. Whatever the version, the keys of `sources` are its blobs,
   * so that any release can tell which are in use without being able to read the rest.
   */
  readonly project: { readonly sources: Readonly<Record<SourceId, unknown>> };
  readonly thumbnail?: Pixels;
  readonly deletedAt?: number;
  /** It was split off because two tabs changed one pet, and has not been renamed since. */
  readonly isClashCopy?: boolean;
}

export interface StoredLink extends Receipt {
  readonly address: string;
  readonly petName: string;
  readonly madeAt: number;
}

export interface Schema extends DBSchema {
  links: { key: string; value: StoredLink };
  pets: { key: string; value: StoredPet };
  /** Imported files as they came, and stored figures. Buffers, since Safari's private windows cannot store a Blob. */
  sources: { key: SourceId; value: ArrayBuffer };
}

export type Database = IDBPDatabase<Schema>;

const DATABASE_VERSION = 1;

export const randomKey = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(12)));

/** `onLost` is called when the connection ends, such as to let a newer studio in another tab upgrade. */
export function openDatabase(name: string, onLost: () => void): Promise<Database> {
  return openDB<Schema>(name, DATABASE_VERSION, {
    upgrade(database) {
      database.createObjectStore('pets', { keyPath: 'key' });
      database.createObjectStore('sources');
      database.createObjectStore('links', { keyPath: 'id' });
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      onLost();
    },
    terminated: onLost,
  });
}

const CAUSES: Partial<Record<string, PlainKey>> = {
  QuotaExceededError: 'storage.full',
  VersionError: 'storage.newer',
  SecurityError: 'storage.forbidden',
};

/** Puts a failure of the database in plain words. */
export function storageProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { name, message } =
    error instanceof Error || error instanceof DOMException ? error : new Error(String(error));
  const known = CAUSES[name];
  return new Problem(known ? msg(known) : msg('storage.failed', { cause: message || name }));
}
