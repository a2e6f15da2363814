import { range } from '../../src/core/lists.ts';
import { recount } from '../../src/games/mission007/count.ts';
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';

/** Six players, `turns` cards into a round. The seat that is next holds two phones. */
export function longRound(turns, change = {}) {
  const options = { ...DEFAULT_OPTIONS, players: 6, limitMs: 600_000, ...change };
  const pile = range(turns).map((turn) => ({
    seat: turn % 6,
    card: turn % 5 === 1 ? 'phone' : 'spy',
    words: null,
  }));
  const stacks = range(6).map((seat) => [
    ...pile.filter((flipped) => flipped.seat === seat).map(({ card }) => card),
    'two-phones',
    'spy',
  ]);
  const moves = recount(pile, options).flatMap(({ seat, right }) => [
    { seat, type: 'flip', at: 0 },
    ...(options.judge === 'aloud' ? [] : [{ seat, type: 'call', words: right, at: 0 }]),
  ]);
  return { game: 'mission007', options, setup: { first: 0, stacks }, moves };
}
