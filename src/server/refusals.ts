import type { Logger } from 'pino';
import { CLUB_LIMITS } from '../protocol/club.ts';
import { ENTRANTS } from '../protocol/tournament.ts';
import { isDamage } from './storage/damage.ts';

const REFUSALS = {
  'bad-request': [400, 'The request cannot be read.'],
  'bad-options': [400, 'Those options cannot be played.'],
  'bad-origin': [403, 'Pages from that origin may not use this server. Behind a proxy, set --public-url.'],
  'turned-off': [403, "This server's owner has turned that off."],
  'bad-endpoint': [400, "That is not the address of a browser's own push service."],
  'signed-out': [401, 'This browser has been signed out of its profile. It needs a new secret.'],
  'dead-link': [404, 'That link has been replaced, or its profile has been deleted.'],
  'too-many-links': [409, 'This profile has too many links. Replace them.'],
  'profile-full': [413, 'This profile has reached the limit of 48 MiB of results.'],
  'no-profile': [404, 'The server has no profile for that secret.'],
  'profile-changed': [409, 'Another browser has saved this profile since. Fetch it, and save again.'],
  'too-many-browsers': [409, 'A profile can be shared by 50 browsers at most.'],
  'too-many-profiles': [429, 'This address has made too many profiles. Try again later.'],
  'club-not-found': [404, 'There is no such club, or you are not a member of it.'],
  'dead-invitation': [404, 'That link has been replaced, or its club has been deleted.'],
  'not-staff': [403, 'Only those who run the club can do that.'],
  'removed-from-club': [403, 'You have been removed from this club.'],
  'last-staff': [409, 'Nobody else runs this club. Give someone the staff link first, or delete the club.'],
  'club-full': [409, `A club can have ${CLUB_LIMITS.members} members at most.`],
  'too-many-clubs': [409, `One person can be in ${CLUB_LIMITS.clubs} clubs at most.`],
  'too-many-new-clubs': [429, 'This address has made too many clubs and tournaments. Try again later.'],
  'cafe-changed': [409, 'Someone else has changed the tables. Load them again.'],
  'table-not-found': [404, 'No cafe on this server has that table.'],
  'tournament-not-found': [404, 'There is no such tournament.'],
  'too-many-tournaments': [409, `A club can have ${CLUB_LIMITS.tournaments} unfinished tournaments at most.`],
  'tournament-full': [409, `A tournament can have ${ENTRANTS.max} players at most.`],
  'tournament-changed': [409, 'The tournament has changed since. Look at it again.'],
  'tournament-over': [409, 'The tournament is over.'],
  'too-few-players': [409, `A tournament needs ${ENTRANTS.min} players at least.`],
  'tables-playing': [409, 'Some tables have no result yet. Wait for them, or enter their results.'],
  'not-your-table': [403, 'Only the players at a table, or the organiser, can speak for it.'],
  'no-free-seat': [409, 'No table that has yet to begin has a free seat.'],
  'tournament-damaged': [422, 'What is stored of that tournament is damaged, and it cannot be opened.'],
  'not-found': [404, 'There is no such route.'],
  'room-not-found': [404, 'There is no room with that code.'],
  'match-not-found': [404, 'There is no finished match with that id.'],
  'no-record': [404, 'No match has finished in this room yet.'],
  'protocol-changed': [409, 'The server has been upgraded. Reload the page, or upgrade Parlour.'],
  'room-expired': [410, 'That room has expired.'],
  'match-expired': [410, "That match's record has expired."],
  'too-large': [413, 'The request is larger than the limit of 4 KiB, or 256 KiB for a profile or a cafe.'],
  'bad-range': [416, 'The file has no such range.'],
  'room-damaged': [422, 'What is stored of that room is damaged, and it cannot be opened. Open a new room.'],
  'match-damaged': [422, "What is stored of that match's record is damaged, and it cannot be opened."],
  'too-many-requests': [429, 'Too many requests from this address. Try again in a minute.'],
  'too-many-rooms': [429, 'This address has opened too many rooms. Try again later.'],
  'too-many-guesses': [429, 'Too many wrong codes from this address. Try again in a minute.'],
  'server-full': [429, 'The server is full. Games in progress go on; try a new room in a few minutes.'],
  'address-quota': [
    429,
    'This address has stored as much as the server allows in a day. Try again tomorrow.',
  ],
  'storage-low': [
    507,
    'The server is running out of space. Games in progress go on, but nothing new is taken.',
  ],
  'held-elsewhere': [
    503,
    'A newer server on the same database holds that room. Run one server, or give them all the same --redis-url.',
  ],
  'storage-failing': [503, 'The database cannot be written.'],
  unavailable: [503, 'The server cannot do that at the moment. Nothing is lost; try again.'],
} as const;

/** Ends a request with a status and `{"error":{"code","message"}}`. */
export class Refused extends Error {
  readonly code: keyof typeof REFUSALS;
  readonly status: number;

  constructor(code: keyof typeof REFUSALS, message: string = REFUSALS[code][1]) {
    super(message);
    this.code = code;
    this.status = REFUSALS[code][0];
  }
}

/** For a `catch`. It makes damage a final refusal, and tells the server's owner where it is. */
export const refuseDamage =
  (log: Logger, kind: 'room' | 'match' | 'tournament', id: string) =>
  (error: unknown): never => {
    if (!isDamage(error)) throw error;
    log.error({ [kind]: id, reason: error.message }, `a stored ${kind} is damaged; see "parlour check"`);
    throw new Refused(`${kind}-damaged`);
  };
