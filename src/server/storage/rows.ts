import { crc32 } from 'node:zlib';
import type { Selectable } from 'kysely';
import type { FinishedMatch } from '../../protocol/match-result.ts';
import { wakesAt } from '../../room/match/absences.ts';
import { isSlow, policyOf } from '../../room/policy.ts';
import { readFinishedMatch, readSavedRoom, readStoredRoom, UnreadableError } from '../../room/state/read.ts';
import type { LogEntry, SavedRoom, StoredRoom } from '../../room/state/saved.ts';
import { seatedPeople } from '../../room/state/seats.ts';
import type { Tables } from './schema.ts';

// Rooms, moves and matches as rows, and back. Reading throws an `UnreadableError` for a row that is damaged.

export type RoomRow = Selectable<Tables['rooms']>;

/** Signed, to fit PostgreSQL's `integer`. */
export const checksum = (key: string, json: string): number => crc32(json, crc32(key)) | 0;

export function parse(what: string, key: string, json: unknown, sum: number | null | undefined): unknown {
  if (typeof json !== 'string') throw new UnreadableError(`${what} is not text`);
  if (sum != null && sum !== checksum(key, json))
    throw new UnreadableError(`${what} has changed since it was stored`);
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message would quote the text, cards and all.
    throw new UnreadableError(`${what} is not valid JSON`);
  }
}

function listing(room: SavedRoom): number | null {
  if (!policyOf(room).isListed || room.stage !== 'lobby' || seatedPeople(room).length === 0) return null;
  return isSlow(room) ? 2 : 1;
}

export function roomColumns(room: SavedRoom, logLength: number) {
  const saved = JSON.stringify(room);
  return {
    saved,
    sum: checksum(room.code, saved),
    log_length: logLength,
    due_at: wakesAt(room),
    is_listed: listing(room),
  };
}

export type MoveRow = readonly [code: string, position: number, entry: string, sum: number];

export function moveRow(code: string, position: number, entry: LogEntry): MoveRow {
  const json = JSON.stringify(entry);
  return [code, position, json, checksum(`${code}/${position}`, json)];
}

export function matchColumns(match: FinishedMatch) {
  const saved = JSON.stringify(match);
  return { id: match.id, saved, sum: checksum(match.id, saved) };
}

const parseRoom = (row: RoomRow) => parse('The room', row.code, row.saved, row.sum);

export const readRoomRow = (row: RoomRow): SavedRoom => readSavedRoom(parseRoom(row));

/** `moves` are in the order of their positions. */
export function readRoomRows(room: RoomRow, moves: readonly Tables['moves'][]): StoredRoom {
  const log = moves.map(({ position, entry, sum }, index) => {
    if (position !== index) throw new UnreadableError(`Move ${index + 1} is missing`);
    return parse(`Move ${index + 1}`, `${room.code}/${index}`, entry, sum);
  });
  if (log.length < (room.log_length ?? 0)) throw new UnreadableError(`Move ${log.length + 1} is missing`);
  return readStoredRoom({ table: parseRoom(room), log });
}

export const readMatchRow = ({ id, saved, sum, finished_at }: Tables['matches']): FinishedMatch =>
  readFinishedMatch(parse('The match', id, saved, sum), finished_at);
