import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { DAY_MS } from '../../core/dates.ts';
import { clubSweeps } from '../clubs/expiry.ts';
import { isKnownToClub } from '../clubs/members.ts';
import { secretsOf } from '../profiles/keys.ts';
import { eraseProfile } from '../profiles/profiles.ts';
import { type Database, inTransaction, type Tables } from './schema.ts';

/** How long an expired link still says that it has expired. */
const REMEMBERED_MS = 365 * DAY_MS;
/** Since any of its browsers last asked for it. A result waits as long for a browser to collect it. */
const PROFILE_MS = 730 * DAY_MS;
/** SQLite works on the rooms' own thread, so the sweep takes turns with them. */
const TURN_MS = 5;

export interface Retention {
  /** Since a room was last in use. */
  readonly roomMs: number;
  /** Since a match ended. */
  readonly recordMs: number;
}

type Db = Kysely<Tables>;
/** Erases a little, and gives whether it found anything. */
type Step = (db: Db) => Promise<boolean>;
type Kept = 'is not' | 'is';

const oldRooms = (db: Db, before: number, saved: Kept) =>
  db.selectFrom('rooms').select('code').where('touched_at', '<', before).where('saved', saved, null);

const oldMatches = (db: Db, before: number, saved: Kept) =>
  db.selectFrom('matches').select('id').where('finished_at', '<', before).where('saved', saved, null);

const expireRoom =
  (before: number): Step =>
  async (db) => {
    const room = await oldRooms(db, before, 'is not').where('due_at', 'is', null).limit(1).executeTakeFirst();
    if (!room) return false;
    for (const table of ['room_owners', 'moves', 'members', 'cafe_tables', 'queues', 'club_rooms'] as const)
      await db.deleteFrom(table).where('code', '=', room.code).execute();
    await db
      .updateTable('rooms')
      .set({ saved: null, is_listed: null })
      .where('code', '=', room.code)
      .execute();
    return true;
  };

const expireMatch =
  (before: number): Step =>
  async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('matches')
      .set({ saved: null })
      .where('id', 'in', oldMatches(db, before, 'is not').limit(1))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  };

const forgetRooms =
  (before: number): Step =>
  async (db) => {
    const query = db.deleteFrom('rooms').where('code', 'in', oldRooms(db, before, 'is').limit(20));
    return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
  };

const forgetMatches =
  (before: number): Step =>
  async (db) => {
    const query = db.deleteFrom('matches').where('id', 'in', oldMatches(db, before, 'is').limit(20));
    return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
  };

const expireProfile =
  (before: number): Step =>
  async (db) => {
    const profile = await db
      .selectFrom('profiles')
      .select('id')
      .where('seen_at', '<', before)
      .limit(1)
      .executeTakeFirst();
    if (!profile) return false;
    // Its player may be coming back at this very moment.
    const gone = db.deleteFrom('profiles').where('id', '=', profile.id).where('seen_at', '<', before);
    if ((await gone.executeTakeFirstOrThrow()).numDeletedRows > 0) await eraseProfile(db, profile.id);
    return true;
  };

/** Matches that have ended since a profile was deleted belong to the one browser that kept its seats. */
async function passResultsToBrowser(db: Db, id: string): Promise<void> {
  const signedOut = secretsOf(db, id).select('key').where('role', '=', 'revoked');
  const results = secretsOf(db, id)
    .crossJoin('uncollected_results as waiting')
    .select(['profile_secrets.key', 'id', 'finished_at', 'json'])
    .where('role', '=', 'browser')
    .where('waiting.key', 'in', signedOut);
  await db
    .insertInto('uncollected_results')
    .columns(['key', 'id', 'finished_at', 'json'])
    .expression(results)
    .onConflict((clash) => clash.doNothing())
    .execute();
  await db.deleteFrom('uncollected_results').where('key', 'in', signedOut).execute();
}

/** What is left of a deleted profile goes once no room or club knows any of its keys. */
const forgetDeletedProfile: Step = async (db) => {
  const profile = await db
    .selectFrom('profiles')
    .select('id')
    .where('is_deleted', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('profile_secrets')
            .select('key')
            .whereRef('profile_id', '=', 'profiles.id')
            .where('role', '=', 'revoked')
            .where((secret) =>
              secret.or([
                secret.exists(
                  secret
                    .selectFrom('members')
                    .select('code')
                    .whereRef('members.key', '=', 'profile_secrets.key'),
                ),
                isKnownToClub,
              ]),
            ),
        ),
      ),
    )
    .limit(1)
    .executeTakeFirst();
  if (!profile) return false;
  const gone = db.deleteFrom('profiles').where('id', '=', profile.id).where('is_deleted', 'is not', null);
  if (!(await gone.executeTakeFirstOrThrow()).numDeletedRows) return true;
  await passResultsToBrowser(db, profile.id);
  await db.deleteFrom('profile_secrets').where('profile_id', '=', profile.id).execute();
  return true;
};

const expireOldest =
  (table: 'profile_replays' | 'uncollected_results', before: number): Step =>
  async (db) => {
    const oldest = await db
      .selectFrom(table)
      .select('finished_at')
      .where('finished_at', '<', before)
      .limit(1)
      .executeTakeFirst();
    if (oldest) await db.deleteFrom(table).where('finished_at', '=', oldest.finished_at).execute();
    return oldest !== undefined;
  };

/** Gives whether there may be more to do. */
const takeTurn = (database: Database, step: Step): Promise<boolean> =>
  inTransaction(database, async ({ db }) => {
    const endsAt = performance.now() + TURN_MS;
    while (await step(db)) if (performance.now() > endsAt) return true;
    return false;
  });

/** Erases what has expired, in short transactions. */
export async function sweep(database: Database, { roomMs, recordMs }: Retention, now: number): Promise<void> {
  const steps = [
    expireRoom(now - roomMs),
    expireProfile(now - PROFILE_MS),
    forgetDeletedProfile,
    expireOldest('uncollected_results', now - PROFILE_MS),
    expireOldest('profile_replays', now - recordMs),
    expireMatch(now - recordMs),
    ...clubSweeps(now, { clubMs: PROFILE_MS, recordMs }),
    forgetRooms(now - roomMs - REMEMBERED_MS),
    forgetMatches(now - recordMs - REMEMBERED_MS),
  ];
  for (const step of steps) while (await takeTurn(database, step)) await sleep(TURN_MS);
}
