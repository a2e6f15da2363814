import { sql } from 'kysely';
import { replayRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { games } from '../../games/index.ts';
import { openMatch } from '../../room/match/match.ts';
import { UnreadableError } from '../../room/state/read.ts';
import { checkClub } from '../clubs/check.ts';
import { loadTournament } from '../clubs/tournament-rows.ts';
import { ROW_BYTES } from '../profiles/rows.ts';
import { isDamage } from './damage.ts';
import { readMatchRow } from './rows.ts';
import { type Database, readVersion, VERSION } from './schema.ts';
import { selectRoom } from './store.ts';

export interface Damage {
  /** `file` is the database's own structure. */
  readonly kind: 'room' | 'match' | 'profile' | 'club' | 'tournament' | 'file';
  /** A room's code, or the id of anything else. */
  readonly id: string | null;
  /** It names a place, and quotes nothing. */
  readonly reason: string;
}

export interface Findings {
  rooms: number;
  matches: number;
  readonly damaged: Damage[];
}

async function checkRoom({ db }: Database, code: string): Promise<void> {
  // As of one instant, since a server may be writing to it.
  const stored = await db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((instant) => selectRoom(instant, code));
  if (stored) openMatch(stored.table, stored.log);
}

async function checkMatch({ db }: Database, id: string): Promise<void> {
  const row = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || row.saved === null) return;
  const { game, record } = readMatchRow(row);
  replayRecord(games[game].rules, record);
}

/** Only browsers can read what a profile holds, so this compares it with the sizes that were noted when it was stored. */
async function checkProfile({ db }: Database, id: string): Promise<void> {
  const sizes = await db
    .selectFrom('profiles')
    .where('id', '=', id)
    .select([
      'row_bytes',
      db.selectFrom('profile_rows').select(ROW_BYTES.as('bytes')).where('profile_id', '=', id).as('found'),
      db
        .selectFrom('profile_replays')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('profile_id', '=', id)
        .where('bytes', '!=', sql<number>`octet_length(json)`)
        .as('changed_replays'),
    ])
    .executeTakeFirst();
  if (sizes?.found !== sizes?.row_bytes) throw new UnreadableError('Some results are missing or changed');
  if (sizes?.changed_replays) throw new UnreadableError('A replay has changed since it was stored');
}

/** Reads and referees every room and match that has not expired, and looks over every profile, club and tournament. It changes nothing. */
export async function checkAll(database: Database): Promise<Findings> {
  const { db, dialect } = database;
  const findings: Findings = { rooms: 0, matches: 0, damaged: [] };
  async function attempt<Value>(kind: Damage['kind'], id: string | null, read: () => Promise<Value>) {
    try {
      return await read();
    } catch (error) {
      if (!isDamage(error) && !(error instanceof InputError)) throw error;
      findings.damaged.push({ kind, id, reason: error.message });
      return undefined;
    }
  }

  if (dialect === 'sqlite') {
    const query = sql<{ reason: string }>`select integrity_check as reason from pragma_integrity_check(10)`;
    for (const { reason } of (await attempt('file', null, () => query.execute(db)))?.rows ?? [])
      if (reason !== 'ok') findings.damaged.push({ kind: 'file', id: null, reason: String(reason) });
  }
  const rooms = db.selectFrom('rooms').select('code').where('saved', 'is not', null);
  for (const { code } of (await attempt('file', null, () => rooms.execute())) ?? []) {
    findings.rooms++;
    await attempt('room', String(code), () => checkRoom(database, String(code)));
  }
  const matches = db.selectFrom('matches').select('id').where('saved', 'is not', null);
  for (const { id } of (await attempt('file', null, () => matches.execute())) ?? []) {
    findings.matches++;
    await attempt('match', String(id), () => checkMatch(database, String(id)));
  }
  // A database that has yet to be migrated has no sizes to compare, and no clubs.
  if ((await readVersion(database)) < VERSION) return findings;
  const others = [
    ['profile', 'profiles', checkProfile],
    ['club', 'clubs', checkClub],
    ['tournament', 'tournaments', (_: Database, id: string) => loadTournament(db, id)],
  ] as const;
  for (const [kind, table, check] of others)
    for (const { id } of (await attempt('file', null, () => db.selectFrom(table).select('id').execute())) ??
      [])
      await attempt<unknown>(kind, String(id), () => check(database, String(id)));
  return findings;
}
