import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { carryOut, type Sender } from '../../club/commands.ts';
import { standingsOf } from '../../club/standings.ts';
import { newTournament, nextStep, smallestTable } from '../../club/tournament.ts';
import { type Random, secureRandom } from '../../core/random.ts';
import { CLUB_LIMITS } from '../../protocol/club.ts';
import type { TournamentCommand, TournamentSetup, TournamentView } from '../../protocol/tournament.ts';
import { createLobby, type RoomRequest } from '../../room/state/lobby.ts';
import { type Db, keysWith } from '../profiles/keys.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import { isDamage } from '../storage/damage.ts';
import { type Database, inTransaction } from '../storage/schema.ts';
import type { Store } from '../storage/store.ts';
import { newId } from './clubs.ts';
import { lockClub, membersWith } from './members.ts';
import { roomFor, withNewsFromRooms, withRoomsOpened } from './tournament-rooms.ts';
import {
  loadTournament,
  type StoredTournament,
  saveTournament,
  tournamentColumns,
} from './tournament-rows.ts';

/** Commands take turns within a process, so only other processes can make one start again. */
const ATTEMPTS = 20;

function viewOf(
  { id, club, tournament }: StoredTournament,
  { entrant, isOrganiser }: Omit<Sender, 'key'>,
): TournamentView {
  const { setup, entrants, rounds, isOver } = tournament;
  return {
    id,
    setup,
    entrants: entrants.map(({ id, key, name, face, isWithdrawn }) => ({
      id,
      name,
      face,
      hasPhone: key !== null,
      isWithdrawn,
    })),
    rounds: rounds.map((round) => ({
      ...round,
      tables: round.tables.map((table) => ({
        ...table,
        code: table.players.some((id) => id === entrant) ? table.code : null,
      })),
    })),
    standings: standingsOf(tournament),
    next: nextStep(tournament),
    isOver,
    own: entrant,
    club: isOrganiser ? club : null,
  };
}

/** Tournaments live in the database alone, so any process can answer for one, and a restart loses nothing. */
export class Tournaments {
  readonly #database: Database;
  readonly #db: Db;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #now: () => number;
  readonly #random: Random;
  /** Every phone asks every few seconds, and the rooms are read for only one of them each second. */
  readonly #roomReadings = new RateLimiterMemory({ points: 1, duration: 1 });
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(database: Database, store: Store, log: Logger, now = Date.now, random = secureRandom(crypto)) {
    this.#database = database;
    this.#db = database.db;
    this.#store = store;
    this.#log = log;
    this.#now = now;
    this.#random = random;
  }

  async create(club: string, setup: TournamentSetup): Promise<string> {
    for (const players of [setup.tableSize, smallestTable(setup)]) {
      const trial = createLobby({ ...roomFor(setup, players), code: '' });
      if (!trial.ok) throw new Refused('bad-options', trial.error.message);
    }
    const id = newId();
    await inTransaction(this.#database, async ({ db }) => {
      await lockClub(db, club);
      const open = await db
        .selectFrom('tournaments')
        .select('id')
        .where('club_id', '=', club)
        .where('is_over', '=', 0)
        .execute();
      if (open.length >= CLUB_LIMITS.tournaments) throw new Refused('too-many-tournaments');
      await db
        .insertInto('tournaments')
        .values({
          id,
          club_id: club,
          version: 0,
          created_at: this.#now(),
          ...tournamentColumns(id, newTournament(setup)),
        })
        .execute();
    });
    return id;
  }

  async erase(club: string, id: string): Promise<void> {
    await this.#db.deleteFrom('tournaments').where('club_id', '=', club).where('id', '=', id).execute();
  }

  async #load(id: string): Promise<StoredTournament> {
    const stored = await loadTournament(this.#db, id).catch(refuseDamage(this.#log, 'tournament', id));
    if (!stored) throw new Refused('tournament-not-found');
    return stored;
  }

  async #senderIn({ club, tournament }: StoredTournament, key: string): Promise<Sender> {
    const keys = await keysWith(this.#db, key);
    const staff = await membersWith(this.#db, keys)
      .select('id')
      .where('club_id', '=', club)
      .where('role', '=', 'staff')
      .executeTakeFirst();
    const own = tournament.entrants.filter((entrant) => entrant.key !== null && keys.includes(entrant.key));
    return {
      key,
      entrant: (own.find((entrant) => entrant.key === key) ?? own[0])?.id ?? null,
      isOrganiser: staff !== undefined,
    };
  }

  #withNews({ tournament }: StoredTournament) {
    return withNewsFromRooms(tournament, async (code) => {
      const room = await this.#store
        .findRoom(code)
        .catch((error) => (isDamage(error) ? null : Promise.reject(error)));
      return room === null || room === 'expired' ? null : room.table;
    });
  }

  /** Runs the changes to one tournament one after another, so that a room full of people signing up do not overtake each other. */
  #inTurn<Value>(id: string, change: () => Promise<Value>): Promise<Value> {
    const done = (this.#queues.get(id) ?? Promise.resolve()).then(change);
    const last: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.#queues.get(id) === last && this.#queues.delete(id));
    this.#queues.set(id, last);
    return done;
  }

  /** Takes in whatever has happened in its rooms. If another process changes it first, the next reading does so. */
  readRooms(id: string): Promise<StoredTournament> {
    return this.#inTurn(id, async () => {
      const stored = await this.#load(id);
      const fresh = await this.#withNews(stored);
      return fresh === stored.tournament
        ? stored
        : ((await saveTournament(this.#db, stored, fresh)) ?? this.#load(id));
    });
  }

  async look(id: string, key: string): Promise<TournamentView> {
    const isDue = await this.#roomReadings.consume(id).then(
      () => true,
      () => false,
    );
    const stored = await (isDue ? this.readRooms(id) : this.#load(id));
    return viewOf(stored, await this.#senderIn(stored, key));
  }

  /** The rooms are opened before the change is stored, so a stored table always has its room. */
  command(
    id: string,
    key: string,
    command: TournamentCommand,
    open: (room: RoomRequest) => Promise<string | null>,
  ): Promise<TournamentView> {
    return this.#inTurn(id, async () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const stored = await this.#load(id);
        const changed = carryOut(
          await this.#withNews(stored),
          await this.#senderIn(stored, key),
          command,
          this.#random,
        );
        if (typeof changed === 'string') throw new Refused(changed);
        const saved = await saveTournament(this.#db, stored, await withRoomsOpened(id, changed, open));
        if (saved) return viewOf(saved, await this.#senderIn(saved, key));
      }
      throw new Refused('unavailable');
    });
  }

  /** For a club's export. */
  async exported(id: string): Promise<TournamentView> {
    return viewOf(await this.#load(id), { entrant: null, isOrganiser: false });
  }
}
