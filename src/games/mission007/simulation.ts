import type { Plan } from '../../core/definition.ts';
import type { Move, Ms } from '../../core/game.ts';
import { FORMAT, type MatchRecord } from '../../core/record.ts';
import { pacing } from './pacing.ts';
import { room } from './room.ts';
import { rules } from './rules.ts';
import type { Action, Mission007, Options, Setup, State } from './types.ts';

type TimedMove = Move<Action> & { readonly at: Ms };

/** One match on a clock that jumps from change to change. As in a room, everyone plans afresh after each. */
export class Simulation {
  state: State;
  /** The earliest time for the next move. */
  now: Ms = 0;
  /** How many moves have been made and deadlines have passed. */
  changes = 0;
  readonly #setup: Setup;
  readonly #moves: TimedMove[] = [];

  constructor(options: Options, setup: Setup) {
    this.state = rules.start(options, setup);
    this.#setup = setup;
  }

  get record(): MatchRecord<Mission007> {
    const { options } = this.state;
    const until = this.now + 1;
    return { format: FORMAT, game: 'mission007', options, setup: this.#setup, moves: this.#moves, until };
  }

  /** Carries out the earliest of the seats' plans, or else the deadline. Throws if a plan is against the rules. */
  step(plans: readonly (Plan<Action> | null)[]): void {
    this.changes++;
    const deadline = rules.deadline(this.state);
    for (const move of this.#inOrder(plans)) {
      if (move.at > (deadline ?? Infinity)) break;
      const played = rules.play(this.state, move);
      if (played.ok) {
        this.state = played.value;
        this.now = move.at;
        this.#moves.push(move);
        return;
      }
      if (played.error.code !== 'time-ran-out')
        throw new Error(`${JSON.stringify(move)} is refused: ${played.error.message}`);
    }
    if (deadline === null) throw new Error('Nobody moves, and there is no deadline');
    this.state = rules.expire(this.state);
    // In a record, a move at the deadline itself would come before it.
    this.now = deadline + 1;
  }

  /** Earliest first, and the lower seat first in a tie. The room's flip for a slow leader is among them. */
  #inOrder(plans: readonly (Plan<Action> | null)[]): TimedMove[] {
    const { state, now } = this;
    const moves = plans.flatMap((plan, seat): TimedMove[] =>
      plan ? [{ seat, ...plan.action, at: Math.max(plan.at, now) }] : [],
    );
    const [seat, patienceMs] = [pacing.awaited(state), pacing.patienceMs(state, room.defaults)];
    if (seat !== null && patienceMs !== null) moves.push({ seat, type: 'flip', at: now + patienceMs });
    return moves.sort((one, other) => one.at - other.at);
  }
}
