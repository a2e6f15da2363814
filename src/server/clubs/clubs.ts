import { setImmediate as yieldToRooms } from 'node:timers/promises';
import { secureRandom } from '../../core/random.ts';
import type { GameId } from '../../games/index.ts';
import {
  type ChosenIdentity,
  CLUB_LIMITS,
  type ClubPreview,
  type ClubSummary,
  type SeasonLength,
} from '../../protocol/club.ts';
import { randomId } from '../../protocol/codes.ts';
import { distinctName } from '../../protocol/names.ts';
import { type Db, keysWith } from '../profiles/keys.ts';
import { Refused } from '../refusals.ts';
import { type Database, inTransaction } from '../storage/schema.ts';
import { eraseSomeOfClub } from './expiry.ts';
import {
  type Club,
  changeMember,
  findClub,
  isPresent,
  lockClub,
  type Member,
  membersOf,
  membersWith,
  PRESENT,
} from './members.ts';
import { currentSeason, mergeMembers } from './results.ts';

/** A club's age is kept to within this, so that reading it is seldom a write. */
const SEEN_WITHIN_MS = 24 * 3_600_000;
/** Of two members who prove to be one person, the one whose role comes first here stays. */
const ROLES_IN_ORDER = ['staff', 'member', 'removed', 'left'];

/** A member who is asking about their own club. */
export interface Visit {
  readonly club: Club;
  readonly member: Member;
}

const random = secureRandom(crypto);
export const newId = (): string => randomId(random);

const presentIn = (db: Db, club: string) => membersOf(db, club).where('role', 'in', PRESENT);

async function namesBeside(db: Db, club: Club, key: string): Promise<string[]> {
  const others = await presentIn(db, club.id).select('name').where('key', '!=', key).execute();
  return others.map(({ name }) => name);
}

const columnsOf = ({ name, face, namedAt }: ChosenIdentity, takenNames: readonly string[]) => ({
  name: distinctName(name, takenNames),
  face,
  named_at: namedAt,
});

const changeRoles = (db: Db, club: string, from: Member['role'], role: Member['role']) =>
  db.updateTable('club_members').set({ role }).where('club_id', '=', club).where('role', '=', from).execute();

/** Clubs, and who is in them. Every method throws a `Refused` for what it will not do. */
export class Clubs {
  readonly #database: Database;
  readonly #db: Db;
  readonly #now: () => number;

  constructor(database: Database, now = Date.now) {
    this.#database = database;
    this.#db = database.db;
    this.#now = now;
  }

  /** The member that a browser acts for, even if they have gone. */
  async #memberFor(club: string, key: string): Promise<Member | undefined> {
    const found = await membersWith(this.#db, await keysWith(this.#db, key))
      .selectAll()
      .where('club_id', '=', club)
      .orderBy('id')
      .execute();
    const [kept, ...spares] = found.sort(
      (one, other) => ROLES_IN_ORDER.indexOf(one.role) - ROLES_IN_ORDER.indexOf(other.role),
    );
    for (const spare of spares)
      if (kept) await inTransaction(this.#database, ({ db }) => mergeMembers(db, kept, spare));
    return kept;
  }

  /** Someone who is not a member learns nothing, not even that the club exists. */
  async visit(key: string, id: string, needs: 'member' | 'staff'): Promise<Visit> {
    const member = await this.#memberFor(id, key);
    const club = member && isPresent(member) && (await findClub(this.#db, id));
    if (!club) throw new Refused('club-not-found');
    if (needs === 'staff' && member.role !== 'staff') throw new Refused('not-staff');
    if (this.#now() - club.seen_at > SEEN_WITHIN_MS) await this.change(id, { seen_at: this.#now() });
    return { club, member };
  }

  async ownClubs(key: string): Promise<ClubSummary[]> {
    return membersWith(this.#db, await keysWith(this.#db, key))
      .innerJoin('clubs', 'clubs.id', 'club_id')
      .select(['clubs.id', 'clubs.name'])
      .distinct()
      .where('role', 'in', PRESENT)
      .orderBy('clubs.name')
      .execute();
  }

  async #requireRoomForClub(key: string): Promise<void> {
    if ((await this.ownClubs(key)).length >= CLUB_LIMITS.clubs) throw new Refused('too-many-clubs');
  }

  /** Its maker is its first member, and runs it. */
  async create(
    key: string,
    { name, face, namedAt }: ChosenIdentity,
    club: { title: string; timeZone: string },
  ): Promise<string> {
    await this.#requireRoomForClub(key);
    const id = newId();
    await inTransaction(this.#database, async ({ db }) => {
      const secrets = { invitation: newId(), staff_secret: newId() };
      await db
        .insertInto('clubs')
        .values({
          id,
          name: club.title,
          ...secrets,
          time_zone: club.timeZone,
          season_length: 'month',
          seen_at: this.#now(),
        })
        .execute();
      await db
        .insertInto('club_members')
        .values({ club_id: id, id: newId(), key, name, face, named_at: namedAt, role: 'staff' })
        .execute();
    });
    return id;
  }

  /** Where a link's secret leads. Staff can let someone who was removed back in, by their own link. */
  async #follow(key: string, secret: string) {
    const club = await this.#db
      .selectFrom('clubs')
      .selectAll()
      .where((row) => row('invitation', '=', secret).or('staff_secret', '=', secret))
      .executeTakeFirst();
    if (!club) throw new Refused('dead-invitation');
    const [member, isForStaff] = [await this.#memberFor(club.id, key), club.staff_secret === secret];
    if (member?.role === 'removed' && !isForStaff) throw new Refused('removed-from-club');
    const hasAll = member?.role === 'staff' || (member?.role === 'member' && !isForStaff);
    return { club, member, isForStaff, hasAll };
  }

  async preview(key: string, secret: string): Promise<ClubPreview> {
    const { club, isForStaff, hasAll } = await this.#follow(key, secret);
    return { name: club.name, isForStaff, club: hasAll ? club.id : null };
  }

  async join(key: string, secret: string, identity: ChosenIdentity): Promise<string> {
    const { club, member, isForStaff, hasAll } = await this.#follow(key, secret);
    if (hasAll) return club.id;
    if (!member || !isPresent(member)) await this.#requireRoomForClub(key);
    await inTransaction(this.#database, async ({ db }) => {
      await lockClub(db, club.id);
      const others = await namesBeside(db, club, member?.key ?? key);
      if (others.length >= CLUB_LIMITS.members) throw new Refused('club-full');
      const joined = { ...columnsOf(identity, others), role: isForStaff ? 'staff' : 'member' } as const;
      if (member) await changeMember(db, member, joined);
      else
        await db
          .insertInto('club_members')
          .values({ club_id: club.id, id: newId(), key, ...joined })
          .onConflict((clash) => clash.doNothing())
          .execute();
    });
    return club.id;
  }

  /** Gives the member under whichever name and portrait they chose last. */
  async rename({ club, member }: Visit, identity: ChosenIdentity): Promise<Member> {
    if (identity.namedAt <= member.named_at) return member;
    const change = columnsOf(identity, await namesBeside(this.#db, club, member.key));
    await changeMember(this.#db, member, change);
    return { ...member, ...change };
  }

  /** A member who removes themselves has left, and can come back by the link. */
  remove({ club, member }: Visit, id: string): Promise<void> {
    if (id !== member.id && member.role !== 'staff') throw new Refused('not-staff');
    return inTransaction(this.#database, async ({ db }) => {
      await lockClub(db, club.id);
      await changeMember(db, { club_id: club.id, id }, { role: id === member.id ? 'left' : 'removed' });
      const staff = await membersOf(db, club.id).select('id').where('role', '=', 'staff').executeTakeFirst();
      if (!staff) throw new Refused('last-staff');
    });
  }

  async change(id: string, change: Partial<Club>, db = this.#db): Promise<void> {
    await db.updateTable('clubs').set(change).where('id', '=', id).execute();
  }

  setSeasonLength({ club }: Visit, length: SeasonLength): Promise<void> {
    return this.change(club.id, { season_length: length, kept_season: currentSeason(club, this.#now()) });
  }

  /** Someone who was removed does not have the new link, so it lets them back in if they are given it. */
  replaceInvitation({ club }: Visit): Promise<void> {
    return inTransaction(this.#database, async ({ db }) => {
      await this.change(club.id, { invitation: newId() }, db);
      await changeRoles(db, club.id, 'removed', 'left');
    });
  }

  /** Whoever came in by the old staff link may not have been meant to, so everyone else becomes a plain member. */
  replaceStaffLink({ club, member }: Visit): Promise<void> {
    return inTransaction(this.#database, async ({ db }) => {
      await this.change(club.id, { staff_secret: newId() }, db);
      await changeRoles(db, club.id, 'staff', 'member');
      await changeMember(db, member, { role: 'staff' });
    });
  }

  /** In short transactions. If the server stops half way, the club has expired, and the sweep erases the rest. */
  async erase({ club }: Visit): Promise<void> {
    await this.change(club.id, { seen_at: 0, invitation: newId(), staff_secret: newId() });
    while (await inTransaction(this.#database, ({ db }) => eraseSomeOfClub(db, club.id)))
      await yieldToRooms();
  }

  async noteRoom(club: string, code: string, table = ''): Promise<void> {
    await this.#db
      .insertInto('club_rooms')
      .values({ code, club_id: club, table_id: table, opened_at: this.#now() })
      .execute();
  }

  /** Tells all of a player's clubs how a daily went. The first that they hear stands. */
  async shareDaily(key: string, daily: { game: GameId; date: string; marks: string }): Promise<void> {
    const members = await membersWith(this.#db, await keysWith(this.#db, key))
      .select(['club_id', 'id as member_id'])
      .where('role', 'in', PRESENT)
      .execute();
    if (members.length === 0) return;
    await this.#db
      .insertInto('club_dailies')
      .values(members.map((member) => ({ ...member, ...daily })))
      .onConflict((clash) => clash.doNothing())
      .execute();
  }
}
