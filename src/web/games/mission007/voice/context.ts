import { atom } from 'nanostores';
import { createContext } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { Clips } from './clips.ts';

/** What the player has just tapped or said, before the room has answered. A new `id` shows it afresh. */
export class OwnWords {
  readonly latest = atom({ id: 0, text: '' });

  show(text: string): void {
    this.latest.set({ id: this.latest.get().id + 1, text });
  }
}

/** What the parts of one match's table share of its voices. */
export interface TableVoices {
  readonly clips: Clips;
  readonly ownWords: OwnWords;
  /** Parlour is listening for this player's calls. */
  readonly isListening: boolean;
  /** Whether a recount plays this seat's calls here without being asked. At one table, only their own phone does. */
  playsBack(seat: Seat): boolean;
  overrule(): void;
}

export const TableVoicesContext = createContext<TableVoices>({
  clips: new Clips(),
  ownWords: new OwnWords(),
  isListening: false,
  playsBack: () => false,
  overrule() {},
});
