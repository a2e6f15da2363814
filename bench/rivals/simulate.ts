import type { Plan } from '../../src/core/definition.ts';
import type { Ms } from '../../src/core/game.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { MatchRecord } from '../../src/core/record.ts';
import { bots } from '../../src/games/mission007/bots/index.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { optionsSchema } from '../../src/games/mission007/schemas.ts';
import { Simulation } from '../../src/games/mission007/simulation.ts';
import type { Action, Mission007, Options, State, View } from '../../src/games/mission007/types.ts';

export type Player = (view: View, seed: number, now: Ms) => Plan<Action> | null;

/** A match that is still going after this many changes is a fault, not a result. */
const MOST_CHANGES = 100_000;

export const rival =
  (level: string): Player =>
  (view, seed, now) =>
    bots.plan(view, { level, seed, thinkMs: 0, now });

/** One whole match between these players. Throws if a move is refused. */
export function simulate(
  players: readonly Player[],
  key: string,
  changes: Partial<Options> = {},
): { record: MatchRecord<Mission007>; state: State } {
  const options = optionsSchema.parse({ ...changes, players: players.length });
  const random = seededRandom(key);
  const match = new Simulation(options, rules.deal(options, random));
  const seeds = players.map(() => random());
  while (rules.winner(match.state) === null) {
    if (match.changes > MOST_CHANGES) throw new Error(`Match ${key} does not end`);
    match.step(
      players.map((player, seat) => player(rules.view(match.state, seat), seeds[seat] ?? 0, match.now)),
    );
  }
  return { record: match.record, state: match.state };
}
