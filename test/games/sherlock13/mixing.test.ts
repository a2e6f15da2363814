import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { bot, habitual, notesAt, playMatch } from '../../../bench/bots/matches.ts';
import { moveOf } from '../../../bench/train/episodes.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { mean } from '../../../src/core/statistics.ts';
import { MIXING, master, strategyOf, UNMIXED } from '../../../src/games/sherlock13/bots/master.ts';
import { setOf } from '../../../src/games/sherlock13/card-set.ts';
import { beliefOf } from '../../../src/games/sherlock13/deduction/index.ts';
import { gradeMove } from '../../../src/games/sherlock13/engine/grades.ts';
import { inferHands } from '../../../src/games/sherlock13/engine/inference.ts';
import { modelOf } from '../../../src/games/sherlock13/engine/opponent-model.ts';
import {
  likelihoodsOfDiscarding,
  NO_MOVES,
  STRATEGIC,
} from '../../../src/games/sherlock13/engine/opponent-types.ts';
import { PublicKnowledge } from '../../../src/games/sherlock13/engine/public-knowledge.ts';
import { search } from '../../../src/games/sherlock13/engine/search.ts';
import { rules } from '../../../src/games/sherlock13/rules.ts';
import { IS_FULL } from '../../support/samples.ts';

const options = { players: 2, expert: false };
const UNWARY = { ...MIXING, question: 0, discard: 0 };

const searchAt = (state) => search(notesAt(state), seededRandom('mixing'), { thinkMs: 20 });
const playAt = (state, mixing) => strategyOf(notesAt(state), searchAt(state), mixing);
const inferAt = (state) => inferHands(notesAt(state), new PublicKnowledge(notesAt(state)), Infinity);

/** The last two positions from which `master` moved, in each match against these opponents. */
const matchesAgainst = (rivals, count) =>
  range(count).map((match) => {
    const states = [];
    playMatch({ options, rivals, seed: 'strategic' }, match, (state, random) => {
      states.push(state);
      return master(notesAt(state), random, 20);
    });
    return states.slice(-2);
  });
const strategic = () => (notes, random) => moveOf({ thinkMs: 20, mixing: UNMIXED }, notes, random).move;

const suspicion = (matches) =>
  mean(
    matches.map((states) => {
      const inference = inferAt(states.at(-1));
      const models = inference.viewpoint.hands.flat().map(inference.modelOf);
      return (
        sum(models.map((one) => one.likelihood * one.strategic)) / sum(models.map((one) => one.likelihood))
      );
    }),
  );
const ofStranger = modelOf(NO_MOVES, 2).strategic;

describe.runIf(IS_FULL)('over many matches', () => {
  let strategics;
  let sharps;
  beforeAll(() => {
    strategics = matchesAgainst(strategic, 60);
    sharps = matchesAgainst(bot({ level: 'sharp' }), 20);
  });

  test('master comes to suspect a strategic opponent, and to clear one who only asks well', () => {
    expect(suspicion(strategics)).toBeGreaterThan(ofStranger);
    expect(suspicion(sharps)).toBeLessThan(ofStranger / 2);
  });

  test('master comes to suspect a strategic opponent strongly, when habits are left aside', () => {
    // Good questions rightly count against the last kind, who asks out of habit.
    const prior = vi.spyOn(STRATEGIC.at(-1), 'prior', 'get').mockReturnValue(0);
    onTestFinished(() => prior.mockRestore());
    expect(suspicion(strategics)).toBeGreaterThan(1.5 * modelOf(NO_MOVES, 2).strategic);
  });

  test('a strategic opponent does not pass for a careless one by asking out of habit', () => {
    const withSkulls = habitual(strategic, () => ({ asks: 'skull', share: 0.7 }));
    expect(suspicion(matchesAgainst(withSkulls, 30))).toBeGreaterThan(1.5 * ofStranger);
  });

  test("a strategic opponent's true hand explains their moves better than the others do", () => {
    const gains = strategics.map((states) => {
      const last = states.at(-1);
      const { hands, likelihood } = inferAt(last).viewpoint;
      const held = hands.flat().filter(({ dealt }) => dealt === setOf(...last.setup.hands[1 - last.turn]));
      return Math.log2(mean(held.map(likelihood)) / mean(hands.flat().map(likelihood)));
    });
    expect(mean(gains)).toBeGreaterThan(0.1);
  });

  test('master mixes much more against a strategic opponent than against sharp, and never in a mistake', () => {
    const changeAt = (state) => {
      const [wary, open] = [MIXING, UNWARY].map((mixing) => playAt(state, mixing));
      const { moves } = searchAt(state);
      for (const move of wary.moves)
        expect(gradeMove(moves, move).grade).toBeOneOf(['good', 'pass', 'inaccuracy']);
      return sum(wary.shares.map((share, move) => Math.abs(share - (open.shares[move] ?? 0))));
    };
    const change = (matches) => mean(matches.flat().map(changeAt));
    expect(change(strategics)).toBeGreaterThan(2 * change(sharps));
  });
});

test('a discard that gives little away is a sign of a strategic opponent, and none is ruled out', () => {
  const leaks = [0.2, 0.35, 0.5];
  const all = leaks.map((_, laid) => likelihoodsOfDiscarding(leaks, laid));
  const [least, , most] = all;
  expect(least.strategic[0]).toBeGreaterThan(least.greedy[0]);
  expect(most.strategic[0]).toBeLessThan(most.greedy[0]);
  expect(most.strategic[0]).toBeGreaterThan(0);
  expect(sum(all.map((one) => one.strategic[0]))).toBeCloseTo(1);
});

test.runIf(IS_FULL)("with mixing, master's opening says less than half as much about its hand", () => {
  const starts = range(40).map((deal) =>
    rules.start(options, rules.deal(options, seededRandom('cover', deal))),
  );
  const bitsToldBy = (mixing) => {
    const byHand = starts.map((state) => playAt(state, mixing));
    const overall = new Map();
    for (const { moves, shares } of byHand)
      moves.forEach(({ symbol }, at) => {
        overall.set(symbol, (overall.get(symbol) ?? 0) + shares[at]);
      });
    return (
      beliefOf([...overall.values()]).entropy - mean(byHand.map(({ shares }) => beliefOf(shares).entropy))
    );
  };
  expect(bitsToldBy(MIXING)).toBeLessThan(bitsToldBy(UNWARY) / 2);
});
