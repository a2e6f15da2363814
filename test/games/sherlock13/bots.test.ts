import { describe, expect, test } from 'vitest';
import { tuningField } from '../../../bench/bots/field.ts';
import { playMatch } from '../../../bench/bots/matches.ts';
import { playEpisode } from '../../../bench/train/episodes.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { chooseMove } from '../../../src/games/sherlock13/bots/index.ts';
import { LEVELS } from '../../../src/games/sherlock13/bots/levels.ts';
import { master, strategyOf } from '../../../src/games/sherlock13/bots/master.ts';
import { sharpChoices } from '../../../src/games/sherlock13/bots/sharp.ts';
import { setOf } from '../../../src/games/sherlock13/card-set.ts';
import { beliefOf, solve } from '../../../src/games/sherlock13/deduction/index.ts';
import { inferHands } from '../../../src/games/sherlock13/engine/inference.ts';
import weights from '../../../src/games/sherlock13/engine/networks.json' with { type: 'json' };
import { chanceOfAccusing, modelOf } from '../../../src/games/sherlock13/engine/opponent-model.ts';
import {
  jointly,
  likelihoodsOfAsking,
  NO_MOVES,
} from '../../../src/games/sherlock13/engine/opponent-types.ts';
import { PublicKnowledge } from '../../../src/games/sherlock13/engine/public-knowledge.ts';
import { search } from '../../../src/games/sherlock13/engine/search.ts';
import { featureNames } from '../../../src/games/sherlock13/engine/value.ts';
import { affordable, IS_FULL, sampleSize } from '../../support/samples.ts';
import { botMatch, notesAt, VARIANTS } from '../../support/sherlock.ts';

describe.each(affordable(VARIANTS))('$players players, expert $expert', (options) => {
  test.each(LEVELS)(
    '%s plays legally to the end, the same way each time, and never names a card that it holds',
    (level) => {
      const play = (seed) => botMatch(options, seed, () => ({ level, thinkMs: 10 }));
      const { states, record } = play(1);
      expect(states.at(-1).winner).not.toBeNull();
      expect(play(1).record).toEqual(record);
      for (const { seat, suspect } of record.moves) expect(record.setup.hands[seat]).not.toContain(suspect);
    },
  );

  test('sharp accuses exactly when a suspect reaches its threshold', () => {
    for (const state of range(sampleSize({ quick: 2, full: 5 })).flatMap((seed) =>
      botMatch(options, seed).states.slice(0, -1),
    )) {
      if (state.swapping) continue;
      const notes = notesAt(state, state.turn);
      const { deals, culprit } = solve(notes);
      const isDue = Math.max(...Object.values(culprit)) * (options.players === 2 ? 1 : 3) >= deals;
      expect(sharpChoices(notes)[0].type === 'accuse').toBe(isDue);
    }
  });
});

// A smoke test of strength on fixed seeds. The claims themselves are measured by `npm run bench -- bots`.
test.runIf(IS_FULL).each([
  ['casual', 'novice'],
  ['sharp', 'casual'],
  ['master', 'sharp'],
])('%s beats %s with two players', (level, weaker) => {
  const wins = range(80).filter((game) => {
    const styleOf = (seat) => ({ level: seat === game % 2 ? level : weaker, thinkMs: 100 });
    return botMatch({ players: 2, expert: false }, game >> 1, styleOf).states.at(-1).winner === game % 2;
  });
  expect(wins.length).toBeGreaterThan(44);
});

function strategyAt(state, seed, thinkMs) {
  const notes = notesAt(state, state.turn);
  return strategyOf(notes, search(notes, seededRandom(seed), { thinkMs }));
}

describe('master', () => {
  test.each(affordable(VARIANTS))(
    'moves the same whatever it thought of before: $players players, expert $expert',
    (options) => {
      const positions = [1, 2]
        .slice(0, sampleSize({ quick: 1, full: 2 }))
        .flatMap((seed) => botMatch(options, seed).states.slice(1, -1).slice(0, 5));
      const moveAt = (state) => master(notesAt(state, state.turn), seededRandom('order'), 5);
      expect(positions.toReversed().map(moveAt).toReversed()).toEqual(positions.map(moveAt));
    },
  );

  test.each(affordable(VARIANTS))(
    'puts a number on every move: $players players, expert $expert',
    (options) => {
      for (const seed of range(options.players === 2 ? sampleSize({ quick: 1, full: 6 }) : 1))
        for (const state of botMatch(options, seed).states.slice(0, -1).slice(0, 10)) {
          const { shares } = strategyAt(state, seed, 5);
          expect(sum(shares)).toBeCloseTo(1);
        }
    },
  );

  test.runIf(IS_FULL)(
    'reads a soft asker: the true hand explains their moves better than the others do',
    () => {
      const table = { options: { players: 3, expert: false }, rivals: tuningField, seed: 'reading' };
      const gains = range(60).map((match) => {
        let last;
        playMatch(table, match, (state, random) => {
          last = state;
          return chooseMove(notesAt(state, state.turn), { level: 'novice' }, random);
        });
        const notes = notesAt(last, last.turn);
        const { viewpoint } = inferHands(notes, new PublicKnowledge(notes), Infinity);
        const next = (last.turn + 1) % 3;
        const hands = viewpoint.hands[next];
        const held = hands.filter(({ dealt }) => dealt === setOf(...last.setup.hands[next]));
        const mean = (some) => sum(some.map(viewpoint.likelihood)) / some.length;
        return Math.log2(mean(held) / mean(hands));
      });
      expect(sum(gains) / gains.length).toBeGreaterThan(0.3);
    },
  );

  const evenChance = beliefOf([1, 1, ...Array(11).fill(0)]);
  const thrice = (likelihoods) =>
    modelOf(
      range(3).reduce((all) => jointly(all, likelihoods), NO_MOVES),
      3,
    );
  const choices = [0.1, 0.15, 0.5, 0.9].map((entropy) => ({ type: 'ask-one', entropy, answerEntropy: 1 }));
  const asking = (asked) => likelihoodsOfAsking(evenChance, choices, asked);

  test('learns how noisy an opponent is from what questions give up, and rules nothing out', () => {
    const [best, second, worst] = [0, 1, 3].map((asked) => thrice(asking(asked)));
    expect(best.noise).toBeLessThan(second.noise);
    expect(second.noise).toBeLessThan(worst.noise);
    expect(worst.likelihood).toBeGreaterThan(0);
  });

  test('learns when an opponent accuses from the chances that they let pass', () => {
    expect(chanceOfAccusing(modelOf(NO_MOVES, 3), 0.5)).toBeGreaterThan(0.4);
    expect(chanceOfAccusing(thrice(asking(0)), 0.5)).toBeLessThan(0.05);
  });

  test('mixes its opening with two players', () => {
    const [state] = botMatch({ players: 2, expert: false }, 1).states;
    const { shares } = strategyAt(state, 1, 100);
    expect(sum(shares)).toBeCloseTo(1);
    expect(Math.max(...shares)).toBeLessThan(0.7);
  });

  test('does not pass when it meets itself', () => {
    for (const seed of range(sampleSize({ quick: 3, full: 20 }))) {
      const { record } = botMatch({ players: 2, expert: false }, seed, () => ({
        level: 'master',
        thinkMs: 20,
      }));
      expect(record.moves.length).toBeLessThan(30);
    }
  });

  test.each([2, 3, 4])('has a network that fits its inputs with %i players', (players) => {
    const table = { options: { players, expert: false }, rivals: tuningField, seed: 'inputs' };
    const [{ features }] = playEpisode(table, 0, { thinkMs: 5 }).positions;
    const network = weights.networks[players - 2];
    expect([network.features, features.length]).toEqual([
      featureNames(players),
      featureNames(players).length,
    ]);
    for (const unit of network.units) expect(unit.weights).toHaveLength(features.length);
  });
});
