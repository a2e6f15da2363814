// Trains the engine's networks from nothing, and writes them into the source. `--quick` is a trial that writes nothing.
import { range, sum } from '../../src/core/lists.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { percent } from '../../src/core/statistics.ts';
import type { Habit } from '../../src/games/sherlock13/bots/ladder.ts';
import { MIXING, type Mixing, UNMIXED } from '../../src/games/sherlock13/bots/master.ts';
import { SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import { featureNames, type Network, networkFor } from '../../src/games/sherlock13/engine/value.ts';
import { tuningField } from '../bots/field.ts';
import { bot, type Entrant, habitual } from '../bots/matches.ts';
import { flags, isChosen, say } from '../flags.ts';
import { type Episode, moveOf, playEpisode } from './episodes.ts';
import { fitted } from './fit.ts';
import { writeWeights } from './write.ts';

const ROUNDS = flags.quick ? [10, 10] : [50, 150, 1000, 1000, 2000, 2000, 2000];
const PASSES = 20;
const THINK_MS = 25;
/** A little mixing tries moves that the network has not come to like. */
const EXPLORING = { ...MIXING, always: 0.005 };
/** With two players, the places that it has itself beside `RIVALS`. */
const SELF_PLAY = 11;
/** More places, in which it has a habit. */
const WITH_HABIT = 7;
/** Hard to read at little cost: it asks any good question, and lays down any good card. */
const ELUSIVE: Mixing = { always: 0.025, question: 0, discard: 10 };
const OWN_MIXINGS = [UNMIXED, ELUSIVE, MIXING];
/** The expert rules cost several times as much. */
const EXPERT_EVERY = 17;
const SEED = 'train';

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
  const random = seededRandom(SEED, players);
  const episodes: Episode[] = [];
  let network: Network = { bias: 0, units: [] };
  // Two players' matches are cheap.
  for (const matches of ROUNDS.map((count) => (players === 2 ? 2 * count : count))) {
    const learner = { network, mixing: EXPLORING, thinkMs: THINK_MS };
    // The others swap early, so only these matches show it a rival who waits as it does.
    const itself: Entrant = (style) => {
      const mixing = pick(style, OWN_MIXINGS);
      return (notes, dice) => moveOf({ ...learner, mixing }, notes, dice).move;
    };
    const selves = [
      ...range(SELF_PLAY).map(() => itself),
      ...range(WITH_HABIT).map(() => habitual(itself, anyHabit)),
    ];
    const played = range(matches).map((step) => {
      const match = episodes.length + step;
      const options = { players, expert: match % EXPERT_EVERY === 0 };
      const rivals = pick(random, players === 2 ? [...RIVALS, ...selves] : RIVALS);
      return playEpisode({ options, rivals, seed: `${SEED}/${match}` }, match, learner);
    });
    say(`${players} players: ${percent(sum(played.map(({ result }) => result)) / matches)} of ${matches}`);
    episodes.push(...played);
    network = fitted(featureNames(players).length, episodes, PASSES, random);
  }
  return network;
}

const networks = [2, 3, 4].map((players) => {
  const { bias, units } = isChosen(players) ? train(players) : networkFor(players);
  return { players, features: featureNames(players), bias, units };
});
writeWeights('networks', { command: 'npm run bench -- train', seed: SEED, networks });
