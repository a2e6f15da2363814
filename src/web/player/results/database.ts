import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Row } from '../../../protocol/profile.ts';
import { STORAGE_PREFIX } from '../../platform/guests.ts';
import { databaseTrouble } from './signals.ts';

/** What lists and statistics need of a match's row, so that they do not have to read the row itself. */
export interface Heading {
  readonly row: string;
  readonly match: string;
  readonly game: string;
  readonly at: number;
  /** Null if the match does not count for this player. */
  readonly won: boolean | null;
}

export interface StoredReplay {
  readonly id: string;
  readonly at: number;
  /** A `FinishedMatch`. */
  readonly json: string;
  /** A hash of its record, by which a record file is recognised. */
  readonly fingerprint: string;
  /** It was played in a room, so the server never needs this copy. */
  readonly isFromRoom: boolean;
}

interface Tables extends DBSchema {
  rows: { key: string; value: Row };
  headings: { key: string; value: Heading };
  /** The ids of the rows that the server may lack. */
  unsent: { key: string; value: true };
  /** It is kept with the rows, so that a browser which erases them erases it too. */
  cursor: { key: 'cursor'; value: string | null };
  replays: { key: string; value: StoredReplay; indexes: { at: number; fingerprint: string } };
  /** When each replay that the server may lack ended, by its id. */
  unsentReplays: { key: string; value: { id: string; at: number } };
}

export type Database = IDBPDatabase<Tables>;

const NAME = `${STORAGE_PREFIX}parlour`;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  opening ??= openDB<Tables>(NAME, 1, {
    upgrade(db) {
      db.createObjectStore('rows', { keyPath: 'id' });
      db.createObjectStore('headings', { keyPath: 'row' });
      db.createObjectStore('unsent');
      db.createObjectStore('cursor');
      db.createObjectStore('unsentReplays', { keyPath: 'id' });
      const replays = db.createObjectStore('replays', { keyPath: 'id' });
      replays.createIndex('at', 'at');
      replays.createIndex('fingerprint', 'fingerprint');
    },
    // A later version in another tab cannot upgrade the database until this one lets go.
    blocking: close,
  });
  return opening;
}

function close(): void {
  opening?.then(
    (db) => db.close(),
    () => {},
  );
  opening = undefined;
}

/** Any connection that is open lets go when it is asked to. Where the browser gives no database, there is none to erase. */
export async function eraseDatabase(): Promise<void> {
  try {
    await deleteDB(NAME);
  } catch {}
}

/** Safari drops the connections of a page that has been in the background, so a failure is tried once more on a new one. */
async function run<Value>(work: (db: Database) => Promise<Value>): Promise<Value> {
  try {
    return await work(await open());
  } catch {
    close();
    return work(await open());
  }
}

/** Undefined where the browser does not let the database be read. */
export const readDatabase = <Value>(work: (db: Database) => Promise<Value>): Promise<Value | undefined> =>
  run(work).catch(() => undefined);

/** Says whether it was stored. If not, the player is told. */
export const writeDatabase = (work: (db: Database) => Promise<unknown>): Promise<boolean> =>
  run(work).then(
    () => true,
    (error) => {
      databaseTrouble.set({ cause: Object(error).name === 'QuotaExceededError' ? 'full' : 'blocked' });
      return false;
    },
  );

/** Runs the steps of a transaction, all or none, and waits until it has been committed. */
export async function commit(
  transaction: { readonly done: Promise<void>; abort(): void },
  steps: () => Promise<unknown>,
): Promise<void> {
  const abort = (error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has ended it already.
    }
    throw error;
  };
  await Promise.all([steps().catch(abort), transaction.done]);
}
