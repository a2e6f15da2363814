import type { Kysely } from 'kysely';
import { type Commit, INTERESTS, type Membership } from '../../room/state/saved.ts';
import { countInRoom } from '../clubs/figures.ts';
import { countForClubs } from '../clubs/results.ts';
import { fileResults } from '../profiles/results.ts';
import { commitStatements } from './commit-statements.ts';
import { isDamage } from './damage.ts';
import { type MoveRow, matchColumns, moveRow, roomColumns } from './rows.ts';
import type { Database, Tables } from './schema.ts';

/** Commits start at least this far apart, so that under load each carries many moves for one flush to disk. */
const GAP_MS = 20;
/** Keeps a statement under both databases' limits on values. */
const MOST_AT_ONCE = 500;

/** Rooms try a failed commit again every second, so while any is stuck the last failure is never older than this. */
const FAILING_MS = 3000;

/** Another process has taken the room over. */
export class NotTheOwner extends Error {}

export interface Write {
  readonly code: string;
  readonly owner: string;
  readonly commit: Commit;
}

interface Waiting {
  readonly write: Write;
  resolve(): void;
  reject(error: unknown): void;
}

export async function setMembers(
  db: Kysely<Tables>,
  code: string,
  memberships: readonly Membership[],
): Promise<void> {
  await db.deleteFrom('members').where('code', '=', code).execute();
  if (memberships.length > 0)
    await db
      .insertInto('members')
      .values(memberships.map(({ key, interest }) => ({ key, code, interest: INTERESTS.indexOf(interest) })))
      .execute();
}

/** Stores the commits of all rooms in shared transactions. Each is conditional on still owning its room. */
export class Writer {
  readonly #db: Database['db'];
  readonly #dialect: Database['dialect'];
  readonly #statements: ReturnType<typeof commitStatements>;
  readonly #now: () => number;
  readonly #gapMs: number;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #isCommitting = false;
  #startedAt = -Infinity;
  #failedAt = -Infinity;

  constructor(database: Database, now: () => number, gapMs = GAP_MS) {
    this.#db = database.db;
    this.#dialect = database.dialect;
    this.#statements = commitStatements(database.dialect);
    this.#now = now;
    this.#gapMs = gapMs;
  }

  /** Whether rooms are waiting for commits that fail or hang. */
  get isFailing(): boolean {
    const now = performance.now();
    return now - this.#failedAt < FAILING_MS || (this.#isCommitting && now - this.#startedAt > FAILING_MS);
  }

  /** Resolves once the commit is durable. */
  write(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    const waitMs = this.#startedAt + this.#gapMs - performance.now();
    if (waitMs >= 1) setTimeout(this.#flush, waitMs);
    else setImmediate(this.#flush);
  }

  readonly #flush = async (): Promise<void> => {
    this.#startedAt = performance.now();
    this.#isCommitting = true;
    await this.#commit(this.#waiting.splice(0, MOST_AT_ONCE));
    this.#isCommitting = false;
    this.#busy = false;
    this.#schedule();
  };

  async #commit(batch: readonly Waiting[]): Promise<void> {
    try {
      const writes = batch.map(({ write }) => write);
      const stored = await this.#db.transaction().execute((db) => this.#store(db, writes));
      for (const { write, resolve, reject } of batch)
        stored.has(write) ? resolve() : reject(new NotTheOwner());
    } catch (error) {
      if (!isDamage(error)) this.#failedAt = performance.now();
      // One room's damaged page must not fail the others.
      if (isDamage(error) && batch.length > 1) for (const alone of batch) await this.#commit([alone]);
      else for (const { reject } of batch) reject(error);
    }
  }

  async #store(db: Kysely<Tables>, batch: readonly Write[]): Promise<Set<Write>> {
    const owns = await this.#statements.holdOwners(
      db,
      batch.map(({ code }) => code),
    );
    const writes = batch.filter(({ code, owner }) => owns(code, owner));
    const now = this.#now();

    const moves: MoveRow[] = [];
    for (const { code, commit } of writes) {
      if (commit.resetLog) await db.deleteFrom('moves').where('code', '=', code).execute();
      if (commit.table)
        await db
          .updateTable('rooms')
          .set({ ...roomColumns(commit.table, commit.logIndex + commit.entries.length), touched_at: now })
          .where('code', '=', code)
          .execute();
      for (const [index, entry] of commit.entries.entries())
        moves.push(moveRow(code, commit.logIndex + index, entry));
      if (commit.memberships) await setMembers(db, code, commit.memberships);
      for (const ending of commit.finished) {
        const { numInsertedOrUpdatedRows: isNew } = await db
          .insertInto('matches')
          .values({ ...matchColumns(ending.match), code, finished_at: now })
          .onConflict((clash) => clash.doNothing())
          .executeTakeFirstOrThrow();
        await fileResults({ db, dialect: this.#dialect }, ending, Boolean(isNew), now);
        if (!isNew) continue;
        await countForClubs(db, ending, now);
        if (ending.match.winner !== null) await countInRoom(db, code, ending.match.game, 'matches', now);
      }
    }
    if (moves.length > 0) await this.#statements.addMoves(db, moves);
    return new Set(writes);
  }
}
