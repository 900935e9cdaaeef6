import { attempt, noop } from 'es-toolkit';
import type { IDBPTransaction, StoreNames } from 'idb';
import { Problem } from '../../messages';
import { openDatabase, storageProblem, type Database, type Schema } from './database';

type Stores = readonly StoreNames<Schema>[];
type Transaction<Names extends Stores> = IDBPTransaction<Schema, Names, 'readwrite'>;

/** Opens the database when it is needed, and again after a failure. Whatever goes wrong is a Problem that says why. */
export class Connection {
  private opening?: Promise<Database>;

  constructor(private readonly name: string) {}

  async use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (this.opening ??= openDatabase(this.name, () => (this.opening = undefined))));
    } catch (error) {
      // A browser can drop a connection without a word, so the next try starts afresh.
      if (!(error instanceof Problem)) this.close();
      throw storageProblem(error);
    }
  }

  /** All of `work` is stored, or none. It must wait for nothing but the transaction. */
  write<const Names extends Stores, Result>(
    stores: Names,
    work: (transaction: Transaction<Names>) => Promise<Result>,
  ): Promise<Result> {
    return this.use(async (database) => {
      const transaction = database.transaction(stores, 'readwrite');
      try {
        return (await Promise.all([work(transaction), transaction.done]))[0];
      } catch (error) {
        attempt(() => transaction.abort());
        throw transaction.error ?? error;
      }
    });
  }

  close(): void {
    this.opening?.then((database) => database.close(), noop);
    this.opening = undefined;
  }
}
