import { atom, type ReadableAtom } from 'nanostores';
import type { GameTypes, Ms } from '../core/game.ts';
import type {
  ClientMessage,
  CloseReason,
  Command,
  Reply,
  ServerMessage,
  Talk,
} from '../protocol/messages.ts';
import { applyPatch } from '../protocol/patch.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Snapshot } from '../protocol/snapshot.ts';
import { SoundLink } from './sound-link.ts';

export interface ClientState<T extends GameTypes = GameTypes> {
  /** The last that was heard. It stays through an outage. */
  readonly snapshot: Snapshot<T> | null;
  /** Whether the snapshot came over a link that is still attached. */
  readonly live: boolean;
  readonly storageFailing: boolean;
  readonly closed: CloseReason | null;
}

interface Pending {
  readonly message: ClientMessage;
  readonly sentAt: Ms;
  readonly settle: (reply: Reply) => void;
}

export type TalkLine = Talk & { readonly id: number };

const KEPT_LINES = 50;
const OFFLINE: Reply = { refusal: refuse('offline').error };

/** One player's side of a room, over any link: a socket, or a function call in the same tab. */
export class RoomClient<T extends GameTypes = GameTypes> {
  readonly #state = atom<ClientState<T>>({
    snapshot: null,
    live: false,
    storageFailing: false,
    closed: null,
  });
  readonly state: ReadableAtom<ClientState<T>> = this.#state;
  #transmit: ((message: ClientMessage) => void) | null = null;
  /** No link is coming, so nothing is kept for one. */
  #abandoned = false;
  #isVisible = true;
  #nextId = 0;
  /** The room's clock minus ours, as of the moment when the position, or a lobby's last change, appeared here. */
  #clockOffset = 0;
  readonly #now: () => Ms;
  readonly #pending = new Map<number, Pending>();
  readonly #talk = atom<readonly TalkLine[]>([]);
  /** What has been said, oldest first. */
  readonly talk: ReadableAtom<readonly TalkLine[]> = this.#talk;
  readonly sound = new SoundLink();

  /** `now` must be monotonic, so that the device's date and time change nothing. */
  constructor(now: () => Ms) {
    this.#now = now;
  }

  readonly roomNow = (): Ms => this.#now() + this.#clockOffset;

  readonly matchNow = (): Ms => {
    const clock = this.#state.get().snapshot?.match?.clock ?? { stoppedAt: 0 };
    return 'zero' in clock ? this.roomNow() - clock.zero : clock.stoppedAt;
  };

  /** How long the oldest unanswered move has waited; 0 if there is none. */
  readonly moveWaitedMs = (): Ms => {
    const oldest = [...this.#pending.values()].find(({ message }) => message.type === 'move');
    return oldest ? this.#now() - oldest.sentAt : 0;
  };

  /** Settles once the command's effect is stored and in the snapshot. It never rejects. */
  readonly send = (command: Command): Promise<Reply> => {
    if (this.#abandoned || (!this.#transmit && command.type !== 'move')) return Promise.resolve(OFFLINE);
    return new Promise((settle) => {
      const message = { id: this.#nextId++, ...command };
      this.#pending.set(message.id, { message, sentAt: this.#now(), settle });
      this.#transmit?.(message);
    });
  };

  /** A move is kept through an outage and sent again. It names the position that it saw, so it applies once. */
  readonly play = (action: T['action']): Promise<Reply> => {
    const match = this.#state.get().snapshot?.match;
    if (!match) return Promise.resolve({ refusal: refuse('wrong-stage').error });
    const clock = Math.max(0, Math.round(this.matchNow()));
    const { id, position, proposal } = match;
    return this.send({ type: 'move', match: id, position, clock, proposal: proposal?.endsAt, action });
  };

  /** Goes on from what an earlier client of the same room heard. */
  resumeTalk(lines: readonly TalkLine[]): void {
    this.#talk.set(lines);
  }

  /** Tells the room whether anyone can be looking at this client's page. */
  setVisible(isVisible: boolean): void {
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    this.#transmit?.({ type: 'visibility', isVisible });
  }

  attach(transmit: (message: ClientMessage) => void): void {
    this.#transmit = transmit;
    this.#abandoned = false;
    this.sound.attach(transmit);
    if (this.#state.get().closed) this.#update({ closed: null });
    if (!this.#isVisible) transmit({ type: 'visibility', isVisible: false });
    for (const { message } of this.#pending.values()) transmit(message);
  }

  detach(): void {
    this.#transmit = null;
    this.sound.attach(null);
    for (const [id, { message }] of this.#pending) {
      if (message.type !== 'move' || this.#abandoned) this.#settle(id, OFFLINE);
    }
    this.#update({ live: false, storageFailing: false });
  }

  /** Detaches for good: even moves are answered, rather than kept. */
  abandon(): void {
    this.#abandoned = true;
    this.detach();
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case 'update':
        this.#applyUpdate(message);
        break;
      case 'ping':
        this.#transmit?.({ type: 'pong', n: message.n });
        break;
      case 'reaction':
      case 'chat':
        this.#hear(message);
        break;
      case 'sound':
      case 'sound-receipt':
        this.sound.receive(message);
        break;
      case 'storage':
        this.#update({ storageFailing: message.failing });
        break;
      case 'closed':
        this.#update({ closed: message.reason, live: false });
        this.abandon();
    }
  }

  #hear(line: Talk): void {
    const lines = this.#talk.get();
    this.#talk.set([...lines.slice(1 - KEPT_LINES), { ...line, id: (lines.at(-1)?.id ?? -1) + 1 }]);
  }

  #applyUpdate({ now, patch, replies = [] }: Extract<ServerMessage, { type: 'update' }>): void {
    if (patch) {
      const before = this.#state.get().snapshot?.match;
      const snapshot = applyPatch(this.#state.get().snapshot, patch) as Snapshot<T>;
      const { match } = snapshot;
      if (!match || match.position !== before?.position || match.clock !== before.clock)
        this.#clockOffset = now - this.#now();
      this.#update({ snapshot, live: true });
    }
    for (const { id, ...reply } of replies) this.#settle(id, reply);
  }

  #settle(id: number, reply: Reply): void {
    this.#pending.get(id)?.settle(reply);
    this.#pending.delete(id);
  }

  #update(change: Partial<ClientState<T>>): void {
    this.#state.set({ ...this.#state.get(), ...change });
  }
}
