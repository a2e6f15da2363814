import { range } from '../../src/core/lists.ts';
import { below, pick, seededRandom } from '../../src/core/random.ts';
import { botMatch } from '../../test/support/sherlock.ts';

/** The expert rules cost several times as much, and fewer people play by them. */
const EXPERT_EVERY = 8;
const OPENERS = [{ level: 'novice' }, { level: 'sharp', oneIn: 1 }];
const MOST_ROUNDS_OPENED = 4;

const optionsOf = (players: number, index: number) => ({
  players,
  expert: index % EXPERT_EVERY === EXPERT_EVERY - 1,
});

/** A seeded match in which every seat is `master`. `from` is the number of moves after which that holds. */
export function mastersMatch(players: number, seed: string, index: number, thinkMs?: number) {
  const master = () => ({ level: 'master', thinkMs });
  const { record, states } = botMatch(optionsOf(players, index), `${seed}/${players}/${index}`, master);
  return { record, winner: states.at(-1).winner as number, from: 0 };
}

/** Masters keep level with each other, and people do not. So here weaker bots begin, and masters take over. */
export function unevenMatch(players: number, seed: string, index: number, thinkMs?: number) {
  const key = `${seed}/uneven/${players}/${index}`;
  const random = seededRandom(key);
  const from = players + below(random, (MOST_ROUNDS_OPENED - 1) * players + 1);
  const openers = range(players).map(() => pick(random, OPENERS));
  const { record, states } = botMatch(optionsOf(players, index), key, (seat, { turns }) =>
    turns.length < from ? openers[seat] : { level: 'master', thinkMs },
  );
  return { record, winner: states.at(-1).winner as number, from };
}
