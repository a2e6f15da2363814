import type { Ms } from '../core/game.ts';
import type { Match } from './match/log.ts';
import type { RoomPorts } from './ports.ts';
import type { Commit, FinishedMatch, SavedTable } from './state/saved.ts';

const RETRY_MS = 1000;
/** A write that takes this long is reported like one that failed. */
const SLOW_WRITE_MS = 2000;

/** Stores a room's changes, one commit at a time. What happens during a write goes into the next. */
export class Journal {
  failing = false;
  readonly #ports: RoomPorts;
  readonly #onFailing: (failing: boolean) => void;
  #table: SavedTable;
  #match: Match | null;
  #position: number;
  readonly #finished: FinishedMatch[] = [];
  #writing: { readonly since: Ms; attempt: Promise<void> } | null = null;
  #cancelRetry: (() => void) | null = null;
  #closed = false;

  /** `table` and `match` are what is stored already. */
  constructor(
    table: SavedTable,
    match: Match | null,
    ports: RoomPorts,
    onFailing: (failing: boolean) => void,
  ) {
    this.#table = table;
    this.#match = match;
    this.#position = match?.position ?? 0;
    this.#ports = ports;
    this.#onFailing = onFailing;
  }

  get busy(): boolean {
    return this.#writing !== null;
  }

  archive(match: FinishedMatch): void {
    this.#finished.push(match);
  }

  /** Starts to store what has changed, and gives whether anything had. Not while `busy`. */
  write(table: SavedTable, match: Match | null, now: Ms, onStored: () => void): boolean {
    const resetLog = match !== this.#match;
    const logIndex = resetLog ? 0 : this.#position;
    const entries = match?.log.slice(logIndex) ?? [];
    if (table === this.#table && entries.length === 0) return false;
    const commit: Commit = { resetLog, logIndex, entries, finished: this.#finished.splice(0) };
    const whole = table === this.#table ? commit : { ...commit, table };
    this.#table = table;
    this.#match = match;
    this.#position = match?.position ?? 0;
    this.#writing = { since: now, attempt: this.#attempt(whole, onStored) };
    return true;
  }

  checkSpeed(now: Ms): void {
    if (this.#writing && now - this.#writing.since >= SLOW_WRITE_MS) this.#setFailing(true);
  }

  /** Waits for writes to end, without trying a failed one again. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelRetry?.();
    let awaited: Promise<void> | undefined;
    while (this.#writing && this.#writing.attempt !== awaited) {
      awaited = this.#writing.attempt;
      await awaited;
    }
  }

  #attempt(commit: Commit, onStored: () => void): Promise<void> {
    return this.#ports.store(commit).then(
      () => {
        this.#setFailing(false);
        this.#writing = null;
        onStored();
      },
      (error) => {
        if (!this.failing) this.#ports.onError(error);
        this.#setFailing(true);
        if (this.#closed) return;
        this.#cancelRetry = this.#ports.setTimer(() => {
          if (this.#writing) this.#writing.attempt = this.#attempt(commit, onStored);
        }, RETRY_MS);
      },
    );
  }

  #setFailing(failing: boolean): void {
    if (failing === this.failing) return;
    this.failing = failing;
    this.#onFailing(failing);
  }
}
