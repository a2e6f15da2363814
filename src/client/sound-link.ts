import { type RelayedSound, type Sound, type SoundReceipt, SoundWindow } from '../protocol/sound.ts';

type Transmit = (message: Sound | SoundReceipt) => void;

/** A client's end of the sound that its room carries. Nothing is kept or sent again: what cannot go now is dropped. */
export class SoundLink {
  #transmit: Transmit | null = null;
  #window = new SoundWindow();
  readonly #listeners = new Set<(sound: RelayedSound) => void>();

  /** Null while there is no connection. */
  attach(transmit: Transmit | null): void {
    this.#transmit = transmit;
    this.#window = new SoundWindow();
  }

  send(sound: Sound): void {
    if (this.#transmit && this.#window.admit()) this.#transmit(sound);
  }

  /** Gives a function that stops listening. */
  listen(listener: (sound: RelayedSound) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  receive(message: RelayedSound | SoundReceipt): void {
    if (message.type === 'sound-receipt') {
      this.#window.noteReceipt();
      return;
    }
    const receipt = this.#window.notePiece();
    if (receipt) this.#transmit?.(receipt);
    for (const listener of this.#listeners) listener(message);
  }
}
