import type { Ms } from '../../core/game.ts';

/** A player whose ping has gone unanswered for this long shows as absent. */
const SILENCE_MS = 3000;
const REMEMBERED = 8;

interface Ping {
  readonly n: number;
  readonly sentAt: Ms;
}

/** What pings and their answers say about one connection. */
export interface Pings {
  /** How many have been sent, which is also the next one's number. */
  readonly sent: number;
  /** The latest few of each kind, oldest first. */
  readonly unanswered: readonly Ping[];
  readonly answered: readonly (Ping & { readonly answeredAt: Ms })[];
  /** When the first unanswered ping was sent, even if the list has dropped it. */
  readonly silentSince: Ms | null;
  /** Smoothed. Null before the first answer. */
  readonly roundTripMs: Ms | null;
}

export const NO_PINGS: Pings = {
  sent: 0,
  unanswered: [],
  answered: [],
  silentSince: null,
  roundTripMs: null,
};

export const pingSent = (pings: Pings, now: Ms): Pings => ({
  ...pings,
  sent: pings.sent + 1,
  unanswered: [...pings.unanswered, { n: pings.sent, sentAt: now }].slice(-REMEMBERED),
  silentSince: pings.silentSince ?? now,
});

/** An answer also settles the pings before it. One that is repeated or invented changes nothing. */
export function pingAnswered(pings: Pings, n: number, now: Ms): Pings {
  const ping = pings.unanswered.find((sent) => sent.n === n);
  if (!ping) return pings;
  const unanswered = pings.unanswered.filter((sent) => sent.n > n);
  const tookMs = now - ping.sentAt;
  return {
    sent: pings.sent,
    unanswered,
    answered: [...pings.answered, { n, sentAt: ping.sentAt, answeredAt: now }].slice(-REMEMBERED),
    silentSince: unanswered[0]?.sentAt ?? null,
    roundTripMs: tookMs < SILENCE_MS ? 0.7 * (pings.roundTripMs ?? tookMs) + 0.3 * tookMs : pings.roundTripMs,
  };
}

export const isAlive = ({ silentSince }: Pings, now: Ms): boolean => now - (silentSince ?? now) < SILENCE_MS;

/** Whether a ping sent at this time or later has been answered. */
export const answeredSince = ({ answered }: Pings, time: Ms): boolean =>
  answered.some(({ sentAt }) => sentAt >= time);

/** Whether a round trip longer than `stallMs` has ended since this time. */
export const stalledSince = ({ answered }: Pings, time: Ms, stallMs: Ms): boolean =>
  answered.some(({ sentAt, answeredAt }) => answeredAt - sentAt > stallMs && answeredAt > time);
