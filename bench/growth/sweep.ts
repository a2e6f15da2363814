import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_MS } from '../../src/core/dates.ts';
import { closeDatabase, openDatabase } from '../../src/server/storage/open.ts';
import { sweep } from '../../src/server/storage/sweep.ts';
import { cleanUp } from '../../test/support/leftovers.ts';
import { manyQuestions } from '../../test/support/long-matches.ts';
import { temporaryFolder } from '../../test/support/server.ts';

async function timed(work: () => Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(10);
  const startedAt = performance.now();
  await work();
  const ms = performance.now() - startedAt;
  await sleep(10);
  delay.disable();
  return { ms, longestHoldMs: delay.max / 1e6 };
}

/** The usual hour, in which nothing has expired, and the worst, in which everything has. */
export async function sweeping(matches: number, movesEach: number) {
  const database = await openDatabase({ data: temporaryFolder() });
  const { db } = database;
  await sql`insert into matches (id, code, saved, finished_at)
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${matches})
    select hex(randomblob(10)), n, ${JSON.stringify(manyQuestions(movesEach))}, n from numbers`.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  const retention = { roomMs: DAY_MS, recordMs: DAY_MS };
  const noneExpired = await timed(() => sweep(database, retention, DAY_MS));
  const allExpired = await timed(() => sweep(database, retention, 2 * DAY_MS));
  await closeDatabase(database);
  cleanUp();
  return { noneExpired, allExpired };
}
