// Trains `master`'s networks from nothing, and writes them into the source. `--quick` is a trial that writes nothing.
import { writeFileSync } from 'node:fs';
import { range, sum } from '../../src/core/lists.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { percent } from '../../src/core/statistics.ts';
import { MIXING, UNMIXED } from '../../src/games/sherlock13/bots/cover.ts';
import type { Habit } from '../../src/games/sherlock13/bots/ladder.ts';
import { master, mindFor } from '../../src/games/sherlock13/bots/master.ts';
import type { Network } from '../../src/games/sherlock13/bots/network.ts';
import { SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import { tuningField } from '../bots/field.ts';
import { bot, type Entrant, habitual } from '../bots/matches.ts';
import { flags, isChosen, say } from '../flags.ts';
import { ELUSIVE, type Episode, playEpisode } from './episodes.ts';
import { fitted, untrained } from './fit.ts';

const ROUNDS = flags.quick ? [10, 10] : [50, 150, 1000, 1000, 2000, 2000, 2000];
const PASSES = 20;
const THINK_MS = 25;
/** A little mixing tries moves that the network has not come to like. */
const EXPLORING = { ...MIXING, always: 0.005 };
/** With two players, the places that it has itself beside `RIVALS`. */
const SELF_PLAY = 11;
/** More places, in which it has a habit. */
const WITH_HABIT = 7;
const OWN_MIXINGS = [UNMIXED, ELUSIVE, MIXING];
/** The expert rules cost several times as much. */
const EXPERT_EVERY = 17;
const FILE = new URL('../../src/games/sherlock13/bots/networks.ts', import.meta.url);

const [novice, casual, sharp] = (['novice', 'casual', 'sharp'] as const).map((level) => bot({ level }));
const patient = [1, 2].map((oneIn) => bot({ level: 'sharp', oneIn }));
const anyone: Entrant = (style) =>
  pick(style, [tuningField, tuningField, sharp, ...patient, casual, casual, novice])(style);
const RIVALS = [
  ...range(9).map(() => tuningField),
  sharp,
  sharp,
  sharp,
  casual,
  casual,
  anyone,
  anyone,
  anyone,
];

const anyHabit = (style: Random): Habit => ({
  asks: pick(style, [...SYMBOLS, 'echo'] as const),
  share: pick(style, [0.3, 0.5, 0.7, 0.9]),
});

function train(players: number): Network {
  const random = seededRandom('train', players);
  const episodes: Episode[] = [];
  let network: Network = { bias: 0, units: [] };
  // Two players' matches are cheap.
  for (const matches of ROUNDS.map((count) => (players === 2 ? 2 * count : count))) {
    const mind = { network, mixing: EXPLORING };
    // The others swap early, so only these matches show it a rival who waits as it does.
    const itself: Entrant = (style) => {
      const mixing = pick(style, OWN_MIXINGS);
      return (notes, dice) => master(notes, dice, THINK_MS, { ...mind, mixing });
    };
    const selves = [
      ...range(SELF_PLAY).map(() => itself),
      ...range(WITH_HABIT).map(() => habitual(itself, anyHabit)),
    ];
    const played = range(matches).map((step) => {
      const match = episodes.length + step;
      const options = { players, expert: match % EXPERT_EVERY === 0 };
      const rivals = pick(random, players === 2 ? [...RIVALS, ...selves] : RIVALS);
      return playEpisode({ options, rivals, seed: `train/${match}` }, match, THINK_MS, () => mind);
    });
    say(`${players} players: ${percent(sum(played.map(({ result }) => result)) / matches)} of ${matches}`);
    episodes.push(...played);
    const [{ inputs }] = episodes.flatMap(({ prospects }) => prospects);
    network = fitted(untrained(inputs.length, random), episodes, PASSES, random);
  }
  return network;
}

const networks = [2, 3, 4].map((players) => (isChosen(players) ? train(players) : mindFor(players).network));
const source = `// Written by \`npm run bench -- train\`.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: any likeness is chance
import type { Network } from './network.ts';

/** For two, three and four players. */
export const NETWORKS: readonly Network[] = ${JSON.stringify(networks)};
`;
if (!flags.quick) writeFileSync(FILE, source);
