import type { Seat } from '../../core/game.ts';
import type { MemberId } from '../../protocol/person.ts';
import type { Sound } from '../../protocol/sound.ts';

/** A piece of someone else's voice. */
export interface Incoming extends Sound {
  readonly from: MemberId;
  readonly name: string;
  readonly seat: Seat | null;
  /** It is too old to be played as it comes. */
  readonly isLate: boolean;
}

/** What a game's screens may do with voices where they are. */
export interface Voices {
  /** The microphone is turned on for one place at a time, so that using it alone never opens it in a room. */
  readonly place: string;
  /** The microphone hears every player, and not only this viewer. */
  readonly sharesDevice: boolean;
  /** A shared screen, which has no microphone, and would only echo the phones beside it. */
  readonly isDisplay: boolean;
  /** Whether the room takes a player's word that they were misheard. */
  readonly allowsOverruling: boolean;
  /** Null where nobody else can hear. It leaves out whoever this viewer has muted. */
  readonly link: {
    send(sound: Sound): void;
    /** Gives a function that stops listening. */
    listen(listener: (sound: Incoming) => void): () => void;
  } | null;
}

/** For one person at their own device. */
export const ALONE: Voices = {
  place: 'alone',
  sharesDevice: false,
  isDisplay: false,
  allowsOverruling: true,
  link: null,
};

export const SHARED_DEVICE: Voices = { ...ALONE, place: 'shared', sharesDevice: true };
