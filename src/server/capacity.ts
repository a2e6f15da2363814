import { monitorEventLoopDelay } from 'node:perf_hooks';

const PROBE_MS = 20;
/**
 * A process that is this late for a tenth of its timers takes no new rooms, so that the running ones keep
 * fair time. Its share of a core would be a poor sign: the busier it is, the more it does in cheap batches.
 */
const LATE_MS = 30;
/** With fewer rooms than this, being late is no sign of being full. */
const FEW_ROOMS = 100;

export class Capacity {
  readonly #host: { readonly rooms: number };
  readonly #maxRooms: number;
  readonly #delay = monitorEventLoopDelay({ resolution: PROBE_MS });
  #late = false;

  constructor(host: { readonly rooms: number }, maxRooms: number) {
    this.#host = host;
    this.#maxRooms = maxRooms;
    this.#delay.enable();
  }

  get isFull(): boolean {
    const { rooms } = this.#host;
    return rooms >= this.#maxRooms || (this.#late && rooms >= FEW_ROOMS);
  }

  /** Judges the time since the last call. */
  sample(): void {
    // It records nanoseconds from one probe to the next.
    this.#late = this.#delay.percentile(90) / 1e6 - PROBE_MS > LATE_MS;
    this.#delay.reset();
  }
}
