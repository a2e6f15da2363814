// The sound of each call in this round and the last. It is only ever in this page's memory.

import { atom } from 'nanostores';
import type { Ms, Seat } from '../../../../core/game.ts';
import { sum } from '../../../../core/lists.ts';
import { SAMPLE_RATE } from '../../../../hearing/sample-rate.ts';
import type { Sound } from '../../../../protocol/sound.ts';

/** About four seconds. */
const MOST_PIECES = 64;

export interface Clip {
  /** How long after the flip its player began to speak. */
  readonly atMs: Ms;
  readonly pieces: readonly string[];
}

/** Names the call for one card of a round. */
export const callId = (round: number, card: number): string => `${round}/${card}`;

/** Base64 has four characters for three bytes, and there is a byte for each sample. */
export const durationOf = ({ pieces }: Clip): Ms =>
  (sum(pieces.map(({ length }) => length)) * 0.75 * 1000) / SAMPLE_RATE;

/** Resolves to nothing while the code cannot be fetched, and then there is only no sound. */
export const loadPlayback = () => import('./playback.ts').catch(() => undefined);

export class Clips {
  /** By call and seat, so that nobody can add to another player's call. */
  readonly all = atom<ReadonlyMap<string, Clip>>(new Map());

  add(seat: Seat, { call, atMs, data }: Sound): void {
    const key = `${call}/${seat}`;
    const clip = this.all.get().get(key) ?? { atMs, pieces: [] };
    if (call === null || clip.pieces.length >= MOST_PIECES) return;
    this.all.set(new Map(this.all.get()).set(key, { ...clip, pieces: [...clip.pieces, data] }));
  }

  of(round: number, card: number, seat: Seat): Clip | undefined {
    return this.all.get().get(`${callId(round, card)}/${seat}`);
  }

  /** Forgets every other round than this one and the one before. */
  keep(round: number): void {
    const isKept = (key: string) => [round, round - 1].includes(Number.parseInt(key, 10));
    this.all.set(new Map([...this.all.get()].filter(([key]) => isKept(key))));
  }
}
