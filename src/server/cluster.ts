import type { IsListening } from './match-maker.ts';
import type { Store } from './storage/store.ts';

/** A page that came from a process that has since stopped must still be let in by the others. */
const MEMBERSHIP_MS = 24 * 3_600_000;

/** The processes of one service. Without Redis there is only this one, and it needs no address. */
export class Cluster {
  ownUrl: string | null = null;
  servers: readonly string[] = [];
  readonly isListening: IsListening;
  readonly #store: Store;

  constructor(store: Store, isListening: IsListening) {
    this.isListening = isListening;
    this.#store = store;
  }

  async join(ownUrl: string): Promise<void> {
    this.ownUrl = ownUrl;
    await this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.ownUrl !== null) this.servers = await this.#store.meetServers(this.ownUrl, MEMBERSHIP_MS);
  }
}
