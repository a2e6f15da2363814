// Trains a best response to `master` with two players, and measures it on fresh deals.
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { DEFAULT_THINK_MS } from '../../src/games/sherlock13/bots/levels.ts';
import { type Mind, master, mindFor } from '../../src/games/sherlock13/bots/master.ts';
import { TIE } from '../../src/games/sherlock13/deduction/weigh.ts';
import type { Notes } from '../../src/games/sherlock13/types.ts';
import { bot, describe, type Entrant, measure } from '../bots/matches.ts';
import { flags, report, say } from '../flags.ts';
import { type Episode, playEpisode } from '../train/episodes.ts';
import { fitted } from '../train/fit.ts';
import { readerOf } from './reader.ts';

const ROUNDS = flags.quick ? [10] : [1000, 1000];
const PASSES = 8;
const MATCHES = flags.quick ? 4 : 600;
const TARGET = 0.55;

const table = { options: { players: 2, expert: false }, rivals: bot({ level: 'master' }) };
const random = seededRandom('response', flags.seed);

// It starts from master's own network, never mixes, and learns what a position is worth against master alone.
// While it trains it reads as master does, since the exact reader costs several times as much.
const unmixed = { ...mindFor(2), mixing: TIE };
const trained = { ...unmixed };
const episodes: Episode[] = [];
for (const [round, matches] of ROUNDS.entries()) {
  const training = { ...table, seed: `${flags.seed}/training/${round}` };
  const play = (match: number) => playEpisode(training, match, DEFAULT_THINK_MS, () => trained);
  episodes.push(...range(matches).map(play));
  trained.network = fitted(trained.network, episodes, PASSES, random);
}

const read = readerOf(mindFor(2));
const RESPONSES: Record<string, (notes: Notes) => Mind> = {
  trained: () => trained,
  'reading exactly': (notes) => ({ ...unmixed, likelihood: read(notes) }),
  'trained, and reading exactly': (notes) => ({ ...trained, likelihood: read(notes) }),
};
const results = Object.entries(RESPONSES).map(([name, mindAt]) => {
  const response: Entrant = () => (notes, dice) => master(notes, dice, DEFAULT_THINK_MS, mindAt(notes));
  const result = measure(response, { ...table, seed: flags.seed }, MATCHES);
  const met = result.share < TARGET;
  say(`${name.padEnd(30)}${describe(result)}: ${met ? 'met' : 'MISSED'}`);
  return { name, ...result, met };
});
if (flags.json) report({ results });
if (!flags.quick && results.some(({ met }) => !met)) process.exitCode = 1;
