import type { Ms } from '../core/game.ts';
import { diff } from '../protocol/patch.ts';
import type { ServerMessage } from '../protocol/snapshot.ts';
import type { Place, Scene } from './snapshots.ts';

export type Update = Extract<ServerMessage, { type: 'update' }>;

/** The messages that bring clients up to one scene. Clients that need the same one share it. */
export class Updates {
  readonly scene: Scene;
  readonly now: Ms;
  #sharedSince: Scene | null = null;
  #shared: Update | null = null;

  constructor(scene: Scene, now: Ms) {
    this.scene = scene;
    this.now = now;
  }

  /** For a client that last saw `before`, from `placeBefore`. Null if it would see no change. */
  since(before: Scene | null, placeBefore: Place, place: Place): Update | null {
    if (!before || place !== placeBefore) return this.#between(before, placeBefore, place);
    if (before === this.scene) return null;
    if (!this.scene.changesAlikeSince(before)) return this.#between(before, place, place);
    if (before !== this.#sharedSince) {
      this.#sharedSince = before;
      this.#shared = this.#between(before, null, null);
    }
    return this.#shared;
  }

  #between(before: Scene | null, placeBefore: Place, place: Place): Update | null {
    const patch = diff(before?.snapshotFor(placeBefore), this.scene.snapshotFor(place));
    return patch ? { type: 'update', now: this.now, patch } : null;
  }
}
