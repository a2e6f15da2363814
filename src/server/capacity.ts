/** A process that is this busy takes no new rooms, so that the running ones keep fair time. */
const BUSY_SHARE = 0.85;
/** With fewer rooms than this, being busy is no sign of being full. */
const FEW_ROOMS = 100;

export class Capacity {
  readonly #host: { readonly rooms: number };
  readonly #maxRooms: number;
  #last = performance.eventLoopUtilization();
  #busy = false;

  constructor(host: { readonly rooms: number }, maxRooms: number) {
    this.#host = host;
    this.#maxRooms = maxRooms;
  }

  get isFull(): boolean {
    const { rooms } = this.#host;
    return rooms >= this.#maxRooms || (this.#busy && rooms >= FEW_ROOMS);
  }

  /** Judges the time since the last call. */
  sample(): void {
    this.#busy = performance.eventLoopUtilization(this.#last).utilization > BUSY_SHARE;
    this.#last = performance.eventLoopUtilization();
  }
}
