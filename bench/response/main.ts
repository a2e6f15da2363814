// Trains a best response to `master` with two players, and measures it on fresh deals.
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { DEFAULT_THINK_MS } from '../../src/games/sherlock13/bots/levels.ts';
import { master, mindFor } from '../../src/games/sherlock13/bots/master.ts';
import { TIE } from '../../src/games/sherlock13/deduction/weigh.ts';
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
// While it trains it reads as master does, since the exact reader costs ten times as much.
const mind = { ...mindFor(2), mixing: TIE };
const episodes: Episode[] = [];
for (const [round, matches] of ROUNDS.entries()) {
  const training = { ...table, seed: `${flags.seed}/training/${round}` };
  episodes.push(...range(matches).map((match) => playEpisode(training, match, DEFAULT_THINK_MS, () => mind)));
  mind.network = fitted(mind.network, episodes, PASSES, random);
}

const read = readerOf(mindFor(2));
const response: Entrant = () => (notes, dice) =>
  master(notes, dice, DEFAULT_THINK_MS, { ...mind, likelihood: read(notes) });
const result = measure(response, { ...table, seed: flags.seed }, MATCHES);
const met = result.share < TARGET;
say(`The best response wins ${describe(result)}: ${met ? 'met' : 'MISSED'}`);
if (flags.json) report({ ...result, met });
if (!flags.quick && !met) process.exitCode = 1;
