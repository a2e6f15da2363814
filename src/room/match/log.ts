import type { GameDefinition } from '../../core/definition.ts';
import { advance, type GameTypes, type Move, type Ms } from '../../core/game.ts';
import { FORMAT, type MatchRecord } from '../../core/record.ts';
import type { Result } from '../../core/result.ts';
import type { LogEntry, SavedMatch } from '../state/saved.ts';

/** A move aimed further back than this many positions is dropped unseen. */
const REMEMBERED_STATES = 16;

/** A match's state and the log that leads to it. A restart is a replay of that log. */
export class Match {
  readonly game: GameDefinition;
  readonly options: GameTypes['options'];
  readonly saved: SavedMatch;
  readonly log: LogEntry[] = [];
  /** The latest time in the log. No move can be earlier. */
  time: Ms = 0;
  readonly #recent: GameTypes['state'][];

  constructor(
    game: GameDefinition,
    options: GameTypes['options'],
    saved: SavedMatch,
    log: readonly LogEntry[],
  ) {
    this.game = game;
    this.options = options;
    this.saved = saved;
    this.#recent = [game.rules.start(options, saved.setup)];
    for (const entry of log) {
      if ('until' in entry) this.passTime(entry.until);
      else if (!this.play(entry.move).ok) throw new Error(`Stored move ${this.position} is refused`);
    }
  }

  get state(): GameTypes['state'] {
    return this.#recent.at(-1);
  }

  get position(): number {
    return this.log.length;
  }

  /** Undefined if it is too long ago, or has not come. */
  stateAt(position: number): GameTypes['state'] | undefined {
    return this.#recent[this.#recent.length - 1 - (this.position - position)];
  }

  play(move: Move<GameTypes['action']>): Result<unknown> {
    const played = this.game.rules.play(this.state, move);
    if (played.ok) this.#append({ move }, played.value, move.at ?? 0);
    return played;
  }

  passTime(until: Ms): void {
    this.#append({ until }, advance(this.game.rules, this.state, until), until);
  }

  record(): MatchRecord {
    return {
      format: FORMAT,
      game: this.game.id,
      options: this.options,
      setup: this.saved.setup,
      moves: this.log.flatMap((entry) => ('move' in entry ? [entry.move] : [])),
      ...(this.game.pacing.timing && { until: this.time }),
    };
  }

  #append(entry: LogEntry, state: GameTypes['state'], time: Ms): void {
    this.log.push(entry);
    this.time = time;
    if (this.#recent.push(state) > REMEMBERED_STATES) this.#recent.shift();
  }
}
