import { DAY_MS } from '../../core/dates.ts';
import { type Database, inTransaction, type Tables } from './schema.ts';

/** The system's date is trusted once the service has run by it for this long. */
const TRUSTED_AFTER_MS = 7 * DAY_MS;
/** The clocks of a cluster may differ by this much. */
const TOLERANCE_MS = 3_600_000;

type Reading = { readonly [Column in keyof Tables['calendar']]: number };

/** A database that has had no calendar was last known to be in use on this date. */
async function firstReading({ db }: Database, date: number): Promise<Reading> {
  const { last } = await db
    .selectFrom('rooms')
    .select(({ fn }) => fn.max<number | null>('touched_at').as('last'))
    .executeTakeFirstOrThrow();
  return { uptime: 0, trusted_offset: Math.min(last ?? date, date), trial_offset: date, trial_since: 0 };
}

function withDate(reading: Reading, date: number): Reading {
  const { uptime, trusted_offset, trial_offset, trial_since } = reading;
  const offset = date - uptime;
  const newTrial = { ...reading, trial_offset: offset, trial_since: uptime };
  if (offset < trial_offset - TOLERANCE_MS) return newTrial;
  if (uptime - trial_since < TRUSTED_AFTER_MS) return reading;
  return { ...newTrial, trusted_offset: Math.min(offset, Math.max(trusted_offset, trial_offset)) };
}

/**
 * Keeps a trusted date beside the system's, so that a wrong system clock erases nothing. The trusted date is the
 * service's total running time, by the monotonic clock, plus an offset. When the system's date jumps, as it also
 * seems to after an outage, its new offset is on trial, and is adopted only if it holds for a week of running.
 */
export class Calendar {
  readonly #database: Database;
  readonly #date: () => number;
  readonly #now: () => number;
  #last: { readonly reading: Reading; readonly at: number } | null = null;

  constructor(database: Database, date = Date.now, now = () => performance.now()) {
    this.#database = database;
    this.#date = date;
    this.#now = now;
  }

  /** The date to put on what is stored, so that it never seems older than it is. */
  readonly latest = (): number => Math.max(this.#date(), this.#trusted());

  /** The date by which to erase what has expired. */
  readonly earliest = (): number => Math.min(this.#date(), this.#trusted());

  /** Stores how long the service has run. Call it at the start, and then now and again. */
  async update(): Promise<void> {
    this.#last = await inTransaction(this.#database, async (transaction) => {
      const row = await transaction.db.selectFrom('calendar').selectAll().executeTakeFirstOrThrow();
      const { trusted_offset } = row;
      const stored =
        trusted_offset === null ? await firstReading(transaction, this.#date()) : { ...row, trusted_offset };
      // Processes that run side by side count the same time only once.
      const uptime = Math.max(stored.uptime, this.#uptime());
      const last = { reading: withDate({ ...stored, uptime }, this.#date()), at: this.#now() };
      await transaction.db.updateTable('calendar').set(last.reading).execute();
      return last;
    });
  }

  #uptime(): number {
    return this.#last ? this.#last.reading.uptime + Math.round(this.#now() - this.#last.at) : 0;
  }

  #trusted(): number {
    return this.#uptime() + (this.#last?.reading.trusted_offset ?? 0);
  }
}
