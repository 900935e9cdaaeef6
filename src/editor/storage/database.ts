// The stored format is described in docs/formats.md. What a release has stored must open in every later one.
import { noop } from 'es-toolkit';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore, type StoreNames } from 'idb';
import type { SourceId } from '../../atlas/project';
import { toHex } from '../../helpers/bytes';
import { isJsonObject } from '../../helpers/json';
import { msg, Problem, type PlainKey } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import type { Receipt } from '../../share/protocol';

export interface StoredPet {
  readonly key: string;
  /** Changes with every save, which is how a tab notices that another has saved the same pet. */
  readonly revision: string;
  readonly savedAt: number;
  readonly name: string;
  /** Carries its own version; read it with `parseProject`. */
  readonly project: unknown;
  /** What the project refers to, known without reading it. */
  readonly blobs: readonly SourceId[];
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

/** The sources that a tab may still need: for its undo, say, or its clipboard. */
export interface Hold {
  readonly tab: string;
  readonly blobs: readonly SourceId[];
  readonly madeAt: number;
}

export interface Schema extends DBSchema {
  holds: { key: string; value: Hold };
  links: { key: string; value: StoredLink };
  pets: { key: string; value: StoredPet };
  /** Imported files, as they came. Buffers, since Safari's private windows cannot store a Blob. */
  sources: { key: SourceId; value: ArrayBuffer };
}

export type Database = IDBPDatabase<Schema>;

const DATABASE_VERSION = 2;

export const randomKey = (): string => toHex(crypto.getRandomValues(new Uint8Array(12)));

/** `onLost` is called when the connection ends, such as to let a newer studio in another tab upgrade. */
export function openDatabase(name: string, onLost: () => void): Promise<Database> {
  return new Promise((resolve, reject) => {
    let hasGivenUp = false;
    const blocked = (): void => {
      hasGivenUp = true;
      reject(new Problem(msg('storage.blocked')));
    };
    connect(name, onLost, blocked).then(
      (database) => (hasGivenUp ? database.close() : resolve(database)),
      reject,
    );
  });
}

function connect(name: string, onLost: () => void, blocked: () => void): Promise<Database> {
  return openDB<Schema>(name, DATABASE_VERSION, {
    blocked,
    upgrade(database, from, _to, transaction) {
      if (from < 1) {
        database.createObjectStore('pets', { keyPath: 'key' });
        database.createObjectStore('sources');
        database.createObjectStore('links', { keyPath: 'id' });
      }
      if (from < 2) {
        database.createObjectStore('holds', { keyPath: 'tab' });
        // A failure here aborts the upgrade, which the opening then reports.
        listBlobsOfVersion1(transaction.objectStore('pets')).catch(noop);
      }
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      onLost();
    },
    terminated: onLost,
  });
}

/** Each project stays as it is until it is next saved. */
async function listBlobsOfVersion1(
  pets: IDBPObjectStore<Schema, ArrayLike<StoreNames<Schema>>, 'pets', 'versionchange'>,
): Promise<void> {
  for await (const cursor of pets) {
    const { project, revision } = cursor.value;
    const sources = isJsonObject(project) && isJsonObject(project.sources) ? project.sources : {};
    await cursor.update({ ...cursor.value, revision: String(revision), blobs: Object.keys(sources) });
  }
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
