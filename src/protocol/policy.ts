import type { Ms } from '../core/game.ts';

/**
 * How a room behaves. `room/policy.ts` derives it from the room's kind and settings. Snapshots and invitations
 * carry it, so whatever a screen promises about a room is what the room follows.
 */
export interface Policy {
  /** It runs in one browser, and nobody else can come in. */
  readonly isLocal: boolean;
  /** Whether the host's role `passes` on from a host who has gone away, or `stays` with them until they leave. */
  readonly host: 'passes' | 'stays' | 'none';
  /** Who deals: the `host`, a `countdown` that begins once enough people are there, or the room once all are `gathered` who were given its seats. */
  readonly start: 'host' | 'countdown' | 'gathered';
  /** In a match, an absent player is `waited-for`, is `replaced` by a bot, or is `expected` to come and go. */
  readonly absence: 'waited-for' | 'replaced' | 'expected';
  /** Whether people may type to each other, in chat or in any other way, or only send set phrases. */
  readonly talk: 'typed' | 'phrases' | 'none';
  /** Whether players may speak their moves to their own device, and whether their sound is also `carried` to the others. */
  readonly speech: 'carried' | 'own-device' | 'none';
  /** Its result is compared with other people's, so nothing is taken on a player's word. */
  readonly isContest: boolean;
  /** Its people may not know each other, so turns have a clock and a bot must be able to take any seat. */
  readonly hasStrangers: boolean;
  /** Its seats are for the people who came for its match. It admits no watcher, display or program. */
  readonly isReserved: boolean;
  /** Its people are at one real table for now, so it is never listed and never lasts for days. */
  readonly isInPerson: boolean;
  /** Its lobby is on the list of open rooms. */
  readonly isListed: boolean;
  readonly rematches: boolean;
  readonly isRated: boolean;
  /** Whether its matches count in their players' statistics. */
  readonly counts: boolean;
  /** Several people play at one device, so its matches belong to none of their profiles. */
  readonly sharesDevice: boolean;
  /** The turn clock, if the game has one and it is on. */
  readonly turnMs: Ms | null;
  /** How long the party waits for a host who does nothing, and for anyone else, before it may go on without them. */
  readonly patienceMs: { readonly host: Ms; readonly guest: Ms };
}
