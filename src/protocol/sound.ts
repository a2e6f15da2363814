// Players' voices, as a room of friends passes them on. Sound is never part of a room's state, so it is never stored.

import { z } from 'zod';
import type { Ms } from '../core/game.ts';
import { PIECE_BYTES } from './constants.ts';
import type { MemberId } from './person.ts';

const PIECE_CHARACTERS = 4 * Math.ceil(PIECE_BYTES / 3);

export const soundSchema = z.object({
  type: z.literal('sound'),
  /** The game's name for the call that this is part of. Null is talk. */
  call: z.string().max(64).nullable(),
  /** When the utterance began, counted from when the call was due. */
  atMs: z.int().min(0),
  /** The bytes, in base64. */
  data: z.base64().max(PIECE_CHARACTERS),
});
export type Sound = Readonly<z.infer<typeof soundSchema>>;

/** `relayedAt` is on the room's clock. */
export type RelayedSound = Sound & { readonly from: MemberId; readonly relayedAt: Ms };

/** Says that another few pieces have arrived. */
export interface SoundReceipt {
  readonly type: 'sound-receipt';
}

const PIECES_PER_RECEIPT = 4;
/** About a second of one voice. */
const MOST_IN_FLIGHT = 16;

/**
 * Flow control for one end of a connection. Sound shares its socket with moves, and whatever a slow network has yet
 * to carry would hold them up. So only a little may be on its way at once, and the rest is dropped.
 */
export class SoundWindow {
  #inFlight = 0;
  #received = 0;

  /** Whether another piece may be sent. If so, it is counted. */
  admit(): boolean {
    if (this.#inFlight >= MOST_IN_FLIGHT) return false;
    this.#inFlight++;
    return true;
  }

  noteReceipt(): void {
    this.#inFlight = Math.max(0, this.#inFlight - PIECES_PER_RECEIPT);
  }

  /** Counts a piece from the other end, and gives a receipt if one is due. */
  notePiece(): SoundReceipt | null {
    return ++this.#received % PIECES_PER_RECEIPT === 0 ? { type: 'sound-receipt' } : null;
  }
}
