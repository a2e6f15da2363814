import type { Ms } from '../../core/game.ts';
import type { MatchView } from '../../protocol/snapshot.ts';

/** A stopwatch on the room's clock. */
export class MatchClock {
  face: MatchView['clock'];

  constructor(reading: Ms) {
    this.face = { stoppedAt: reading };
  }

  read(now: Ms): Ms {
    return 'zero' in this.face ? now - this.face.zero : this.face.stoppedAt;
  }

  /** The room time at which it reads this; never, while it is stopped. */
  roomTimeOf(reading: Ms): Ms {
    return 'zero' in this.face ? this.face.zero + reading : Infinity;
  }

  setRunning(running: boolean, now: Ms): void {
    if (running === 'zero' in this.face) return;
    this.face = running ? { zero: now - this.read(now) } : { stoppedAt: this.read(now) };
  }

  /** Gives back time that the players could not use. */
  rewind(reading: Ms, now: Ms): void {
    this.face = 'zero' in this.face ? { zero: now - reading } : { stoppedAt: reading };
  }
}
