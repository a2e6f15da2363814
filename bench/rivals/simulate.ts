import type { Plan } from '../../src/core/definition.ts';
import type { Move, Ms } from '../../src/core/game.ts';
import { seededRandom } from '../../src/core/random.ts';
import { FORMAT, type MatchRecord } from '../../src/core/record.ts';
import { bots } from '../../src/games/mission007/bots/index.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { optionsSchema } from '../../src/games/mission007/schemas.ts';
import type { Action, Mission007, Options, State, View } from '../../src/games/mission007/types.ts';

export type Player = (view: View, seed: number, now: Ms) => Plan<Action> | null;

/** A match that is still going after this many changes is a fault, not a result. */
const MOST_CHANGES = 100_000;

export const rival =
  (level: string): Player =>
  (view, seed, now) =>
    bots.plan(view, { level, seed, thinkMs: 0, now });

/** One match, run as a room runs it: everyone plans afresh after each change. Throws if a move is refused. */
export function simulate(
  players: readonly Player[],
  key: string,
  changes: Partial<Options> = {},
): { record: MatchRecord<Mission007>; state: State } {
  const options = optionsSchema.parse({ ...changes, players: players.length });
  const random = seededRandom(key);
  const setup = rules.deal(options, random);
  const seeds = players.map(() => random());
  const moves: Move<Action>[] = [];
  let state = rules.start(options, setup);
  let now = 0;

  for (let change = 0; rules.winner(state) === null; change++) {
    let next: (Move<Action> & { at: Ms }) | null = null;
    for (const [seat, player] of players.entries()) {
      const plan = player(rules.view(state, seat), seeds[seat] ?? 0, now);
      if (plan && plan.at < (next?.at ?? Infinity))
        next = { seat, ...plan.action, at: Math.max(plan.at, now) };
    }
    const deadline = rules.deadline(state) ?? Infinity;
    now = Math.min(next?.at ?? Infinity, deadline);
    if (now === Infinity || change > MOST_CHANGES) throw new Error(`Match ${key} does not end`);
    if (!next || next.at > deadline) {
      state = rules.expire(state);
      continue;
    }
    const played = rules.play(state, next);
    if (!played.ok) throw new Error(`Match ${key}: ${JSON.stringify(next)}: ${played.error.message}`);
    state = played.value;
    moves.push(next);
  }
  return { record: { format: FORMAT, game: 'mission007', options, setup, moves, until: now + 1 }, state };
}
