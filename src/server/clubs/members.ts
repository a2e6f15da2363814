import { type Selectable, sql } from 'kysely';
import type { Db } from '../profiles/keys.ts';
import type { Tables } from '../storage/schema.ts';

export type Club = Selectable<Tables['clubs']>;
export type Member = Selectable<Tables['club_members']>;

/** The roles of those who are in a club now. */
export const PRESENT = ['member', 'staff'] as const;

export const isPresent = ({ role }: Pick<Member, 'role'>): boolean => role === 'member' || role === 'staff';

/** For a query on `profile_secrets`. A key that has been signed out must stay while a club finds a member by it. */
export const isKnownToClub = sql<boolean>`exists (select 1 from club_members where club_members.key = profile_secrets.key)`;

export const findClub = (db: Db, id: string) =>
  db.selectFrom('clubs').selectAll().where('id', '=', id).executeTakeFirst();

export const membersOf = (db: Db, club: string) => db.selectFrom('club_members').where('club_id', '=', club);

/** Whoever in any club has one of a person's keys. */
export const membersWith = (db: Db, keys: readonly string[]) =>
  db.selectFrom('club_members').where('key', 'in', keys);

export const changeMember = (
  db: Db,
  { club_id, id }: Pick<Member, 'club_id' | 'id'>,
  change: Partial<Member>,
) => db.updateTable('club_members').set(change).where('club_id', '=', club_id).where('id', '=', id).execute();

/** Holds a club until the transaction ends, so that its limits hold. SQLite has one writer at a time. */
export async function lockClub(db: Db, id: string): Promise<void> {
  await db
    .updateTable('clubs')
    .set((club) => ({ seen_at: club.ref('seen_at') }))
    .where('id', '=', id)
    .execute();
}
