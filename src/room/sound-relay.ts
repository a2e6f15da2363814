import type { Ms } from '../core/game.ts';
import { SoundWindow, soundSchema } from '../protocol/sound.ts';
import type { Connection } from './connections/connection.ts';
import { hasGone, memberWith } from './members/members.ts';
import type { Outbox } from './outbox.ts';
import { policyOf } from './policy.ts';
import type { RoomState } from './state/room-state.ts';
import { type Rate, spendToken } from './token-bucket.ts';

/** One voice takes 16 pieces a second. The rest is for the short pieces that end utterances. */
const PER_SPEAKER = { everyMs: 1000 / 25, burst: 25 };
/** About four voices at once. */
const PER_ROOM = { everyMs: 1000 / 70, burst: 70 };

class Allowance {
  readonly #limit: Rate;
  #fullAt: Ms = 0;

  constructor(limit: Rate) {
    this.#limit = limit;
  }

  spend(now: Ms): boolean {
    const fullAt = spendToken(this.#fullAt, now, this.#limit);
    if (fullAt === null) return false;
    this.#fullAt = fullAt;
    return true;
  }
}

export const isAboutSound = (message: unknown): boolean =>
  ['sound', 'sound-receipt'].includes(Object(message).type);

/** Passes sound on at once. It only reads the room's state, and drops whatever it may not or cannot send. */
export class SoundRelay {
  readonly #outbox: Outbox;
  readonly #links = new Map<number, { readonly window: SoundWindow; readonly allowance: Allowance }>();
  readonly #allowance = new Allowance(PER_ROOM);

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  add(id: number): void {
    this.#links.set(id, { window: new SoundWindow(), allowance: new Allowance(PER_SPEAKER) });
  }

  remove(id: number): void {
    this.#links.delete(id);
  }

  receive({ saved, connections }: RoomState, sender: Connection, message: unknown, now: Ms): void {
    const link = this.#links.get(sender.id);
    if (!link) return;
    if (Object(message).type === 'sound-receipt') {
      link.window.noteReceipt();
      return;
    }
    const receipt = link.window.notePiece();
    if (receipt) this.#outbox.sendNow(sender.id, receipt);

    // Someone who has left may keep the page open, but nobody can see them there.
    const isThere = ({ member, hello }: Connection) =>
      hello.role !== 'program' && (member === null || !hasGone(memberWith(saved, member)));
    const { data: sound } = soundSchema.safeParse(message);
    if (!sound || sender.member === null || !isThere(sender) || policyOf(saved).speech !== 'carried') return;
    if (!link.allowance.spend(now) || !this.#allowance.spend(now)) return;
    const relayed = { ...sound, from: sender.member, relayedAt: now };
    for (const listener of connections) {
      if (listener !== sender && isThere(listener) && this.#links.get(listener.id)?.window.admit())
        this.#outbox.sendNow(listener.id, relayed);
    }
  }
}
