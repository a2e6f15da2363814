import type { GameId } from '../../../games/index.ts';
import { openMatch } from '../../../room/match/match.ts';
import { botNames } from '../../../room/members/bot-names.ts';
import { changeMember, nameMember } from '../../../room/members/members.ts';
import { policyOf, ROOM_KINDS, type RoomKind } from '../../../room/policy.ts';
import { createLobby } from '../../../room/state/lobby.ts';
import { readStoredRoom } from '../../../room/state/read.ts';
import type { SavedRoom, StoredRoom } from '../../../room/state/saved.ts';
import { changeSeat, seatNewcomer } from '../../../room/state/seats.ts';
import type { TableDefaults } from '../../game-api/manifest.ts';
import { language } from '../../locales/language.ts';
import { defineStore, readingWith, type Store } from '../../platform/storage.ts';
import { databaseTrouble } from '../../player/results/signals.ts';
import { ROOM_PREFIX, storedMatches } from './stored-matches.ts';

const stores = new Map<string, Store<StoredRoom | null>>();

/** Where the room of a page is kept. Its reader upgrades a room of version 1, which did not store its kind. */
export function savedRoom(route: string, kind: RoomKind): Store<StoredRoom | null> {
  const schema = readingWith((json) => {
    const stored = json === null ? null : readStoredRoom(json);
    // This throws at moves that the rules refuse.
    if (stored) openMatch(stored.table, stored.log);
    return stored && { ...stored, table: { ...stored.table, kind } };
  });
  const store =
    stores.get(route) ?? defineStore({ key: ROOM_PREFIX + route, version: 2, schema, initial: null });
  stores.set(route, store);
  return store;
}

/**
 * Whether a page shows its stored match instead of beginning another. A finished one is shown only at the address
 * that it took as it ended, so Back and a reload return to the result.
 */
export function isResumed(store: Store<StoredRoom | null>, search: URLSearchParams): boolean {
  const table = store.get()?.table;
  return table?.stage === 'playing' || (table?.stage === 'over' && table.match?.id === search.get('ended'));
}

/** Drops all but the latest few finished matches that have no rematch. The history has them. */
export function dropFinishedSetMatches(kept: number): void {
  if (databaseTrouble.get()) return;
  for (const { route, kind } of storedMatches()
    .filter(({ isOver }) => isOver)
    .slice(kept)) {
    const store = ROOM_KINDS.includes(kind) ? savedRoom(route, kind) : null;
    const table = store?.get()?.table;
    if (table && !policyOf(table).rematches) store?.clear();
  }
}

interface Look {
  readonly name: string;
  readonly face?: number;
  readonly colour?: number;
  readonly namedAt?: number;
}

interface LocalTable extends TableDefaults {
  readonly game: GameId;
  readonly kind: RoomKind;
  /** The people at this device. */
  readonly people: readonly Look[];
  /** For the other seats. */
  readonly level?: string;
  /** For bots that are characters of their own, in the order of their seats. */
  readonly opponents?: readonly Look[];
  /** Skips the lobby. */
  readonly ready?: boolean;
  /** The table before this one, whose players keep their wins. */
  readonly after?: SavedRoom;
}

export function newLocalRoom({
  people,
  level,
  opponents = [],
  ready = false,
  after,
  ...request
}: LocalTable): StoredRoom {
  const lobby = createLobby({ ...request, code: 'LOCAL', language: language.get() });
  if (!lobby.ok) throw new Error(lobby.error.message);
  const table = lobby.value.seats.reduce((room, _, seat) => {
    const person = people[seat];
    if (!person)
      return level
        ? seatNewcomer(room, seat, { kind: 'bot', level, ...opponents[seat - people.length] })
        : room;
    const wins =
      after?.members.find(({ kind, name }) => kind === 'person' && name === person.name)?.wins ?? 0;
    const seated = seatNewcomer(room, seat, { kind: 'person', keys: [`seat-${seat}`], ...person, wins });
    return changeSeat(seated, seat, { ready });
  }, lobby.value);
  return { table: { ...table, host: table.seats[0]?.owner ?? null }, log: [] };
}

/** A room that one person keeps coming back to has its bots named in the language that they now use. */
export function inOwnLanguage(room: SavedRoom): SavedRoom {
  const own = language.get();
  if (room.language === own) return room;
  const bots = room.members.filter(({ kind }) => kind === 'bot');
  const unnamed = bots.reduce<SavedRoom>((rest, { id }) => changeMember(rest, id, { name: '' }), {
    ...room,
    language: own,
  });
  return bots.reduce((rest, { id }, index) => nameMember(rest, id, botNames(own)[index] ?? ''), unnamed);
}
