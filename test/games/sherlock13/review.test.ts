import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/core/lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { replayRecord } from '../../../src/core/record.ts';
import { solve } from '../../../src/games/sherlock13/deduction/index.ts';
import { analyse, explainMoves } from '../../../src/games/sherlock13/engine/analysis.ts';
import { gradeMove } from '../../../src/games/sherlock13/engine/grades.ts';
import { dealAgain, drawSetup } from '../../../src/games/sherlock13/retry.ts';
import { overview, review } from '../../../src/games/sherlock13/review.ts';
import { rules } from '../../../src/games/sherlock13/rules.ts';
import { STRATEGY } from '../../../src/web/games/sherlock13/lessons/strategy.ts';
import { readCases } from '../../support/cases.ts';
import { affordable, IS_FULL, sampleSize } from '../../support/samples.ts';
import { botMatch, notesAt, randomState, VARIANTS } from '../../support/sherlock.ts';

const ask = (seat, target, symbol) => ({ seat, type: 'ask-one', target, symbol });
const accuse = (seat, suspect) => ({ seat, type: 'accuse', suspect });
const recordOf = ({ options, setup, steps }) => ({
  options,
  setup,
  moves: steps.flatMap(({ beats = [] }) => beats),
});
const [choosing, telling, risking] = STRATEGY.map(recordOf);

/** The verdict on the last move, after a record's first moves and some more. */
function adviceAfter(record, count, ...more) {
  const moves = [...record.moves.slice(0, count), ...more];
  const before = replayRecord(rules, { ...record, moves: moves.slice(0, -1) });
  return gradeMove(explainMoves(notesAt(before, before.turn)), moves.at(-1));
}

const moveIn = ({ raised: _, count: __, correct: ___, ...move }) => move;

describe.each(affordable(VARIANTS))('$players players, expert $expert', (options) => {
  test('a drawn deal gives its seat the very same notes, as often for each culprit as the odds say', () => {
    for (const seed of range(sampleSize({ quick: 1, full: 4 }))) {
      const notes = notesAt(randomState(options, seed, 7), seed % options.players);
      const setups = range(60).map((draw) => drawSetup(notes, seededRandom(seed, draw)));
      const moves = notes.turns.map(moveIn);
      for (const setup of setups)
        expect(notesAt(replayRecord(rules, { options, setup, moves }), notes.seat)).toEqual(notes);
      const { culprit, deals } = solve(notes);
      for (const [suspect, count] of Object.entries(culprit)) {
        const share = setups.filter((setup) => setup.culprit === suspect).length / setups.length;
        expect(Math.abs(share - count / deals)).toBeLessThan(0.2);
      }
    }
  });

  test.runIf(IS_FULL || !options.expert)(
    'the chances add up, end with the winner, and every move gets advice',
    () => {
      const { record, states } = botMatch(options, 3, () => ({ level: 'sharp', oneIn: 2 }));
      const survey = review(record);
      for (const chances of survey.chances) expect(sum(chances)).toBeCloseTo(1);
      expect(survey.chances.at(-1)[states.at(-1).winner]).toBe(1);
      expect(survey.chances).toHaveLength(record.moves.length + 1);
      for (const { chance, best, grade, better } of survey.moves) {
        expect(best).toBeGreaterThanOrEqual(chance);
        expect(better !== undefined).toBe(!['good', 'pass'].includes(grade));
      }
    },
  );

  test('an analysis has every legal move once, best first, and is the same each time', () => {
    const states = range(sampleSize({ quick: 1, full: 5 })).map((seed) =>
      randomState(options, seed, 3 + seed),
    );
    for (const state of states.filter(({ winner }) => winner === null)) {
      const { moves } = analyse(notesAt(state, state.turn));
      const chances = moves.map(({ chance }) => chance);
      const legal = rules.actions(rules.view(state, state.turn));
      expect(moves.map(({ move }) => move)).toEqual(expect.arrayContaining(legal));
      expect(moves).toHaveLength(legal.length);
      expect(chances).toEqual(
        chances.filter((chance) => chance >= 0 && chance <= 1).sort((one, other) => other - one),
      );
      expect(analyse(structuredClone(notesAt(state, state.turn))).moves).toEqual(moves);
    }
  });

  test('trying again keeps what the seat knew, from seat 0, with other hidden cards', () => {
    const { record, states } = botMatch(options, 5);
    const known = notesAt(states[3], 1);
    const agains = range(8).map((seed) => dealAgain(record, 1, 3, seededRandom(seed)));
    for (const again of agains) {
      const notes = notesAt(replayRecord(rules, again), 0);
      expect([notes.hand, solve(notes).culprit]).toEqual([known.hand, solve(known).culprit]);
    }
    expect(new Set(agains.map(({ setup }) => setup.culprit)).size).toBeGreaterThan(1);
  });
});

test('a lucky guess is too early, and an unlucky one gets the same advice', () => {
  const [lucky, unlucky] = ['adler', 'moriarty'].map((suspect) =>
    adviceAfter(risking, 2, accuse(0, suspect)),
  );
  expect(lucky).toMatchObject({
    grade: expect.toBeOneOf(['mistake', 'blunder']),
    better: { symbol: expect.any(String) },
  });
  expect([unlucky.better, unlucky.best]).toEqual([lucky.better, lucky.best]);
});

test('asking when certain is too late, and accusing then is good', () => {
  const certain = [ask(1, 2, 'necklace'), ask(2, 1, 'necklace')];
  expect(adviceAfter(telling, 6, ...certain, ask(0, 1, 'book'))).toMatchObject({
    better: { type: 'accuse', suspect: 'adler' },
    best: 1,
  });
  expect(adviceAfter(telling, 6, ...certain, accuse(0, 'adler')).grade).toBe('good');
});

test('a question that has been answered already is worse than one that helps', () => {
  const [repeated, fresh] = ['fist', 'skull'].map((symbol) => adviceAfter(telling, 5, ask(0, 1, symbol)));
  expect(repeated.better.symbol).not.toBe('fist');
  expect(repeated.chance).toBeLessThan(fresh.chance);
});

test('a question whose answer was known is never called good', () => {
  const repeats = [2, 5].map((count) => adviceAfter(choosing, count, ask(0, 1, 'badge')));
  expect(repeats.map(({ grade }) => grade)).not.toContain('good');
});

test('the strategy lessons say what is so, and the engine agrees with their last moves', () => {
  const left = (record, moves) => {
    const state = replayRecord(rules, { ...record, moves: record.moves.slice(0, moves) });
    return range(3).map((seat) => Object.values(solve(notesAt(state, seat)).culprit).filter(Boolean).length);
  };
  expect([left(choosing, 2)[0], left(choosing, 5)[0]]).toEqual([4, 2]);
  expect([2, 3, 5, 6].map((moves) => left(telling, moves))).toEqual([
    [9, 5, 9],
    [6, 5, 6],
    [6, 5, 6],
    [2, 5, 6],
  ]);
  expect(left(risking, 5).slice(0, 2)).toEqual([2, 1]);
  expect(adviceAfter(choosing, 3).grade).toBe('good');
  for (const record of [telling, risking]) expect(adviceAfter(record, 6).grade).toBe('good');
  expect(adviceAfter(risking, 5, ask(0, 1, 'necklace')).better.type).toBe('accuse');
});

test.each(readCases('sherlock13-reviews'))('whoever is certain and on turn has 100%: $name', ({ record }) => {
  const { chances, knowledge } = overview(record);
  const certain = [...record.moves.entries()].filter(
    ([index, { seat, type }]) => type !== 'discard' && knowledge[seat][index].suspects === 1,
  );
  expect(certain.length).toBeGreaterThan(0);
  for (const [index, { seat }] of certain) expect(chances[index][seat]).toBe(1);
});

test('nobody is said to have known from the accusation that ended the match', () => {
  const known = [ask(1, 2, 'necklace'), ask(2, 1, 'necklace')];
  for (const suspect of ['adler', 'moriarty']) {
    const moves = [...risking.moves.slice(0, 2), accuse(0, suspect)];
    expect(overview({ ...risking, moves }).firstKnew).not.toContain(moves.length);
  }
  expect(
    overview({ ...telling, moves: [...telling.moves.slice(0, 6), ...known] }).firstKnew[0],
  ).toBeGreaterThan(6);
});

test('notes that no deal fits, or whose player is not on turn, are refused by name', () => {
  const notes = notesAt(randomState({ players: 2, expert: false }, 1, 0), 0);
  expect(() => analyse({ ...notes, first: 1 })).toThrow("It is seat 1's turn");
  const impossible = { seat: 1, type: 'ask-one', target: 0, symbol: 'eye', count: 4 };
  expect(() => analyse({ ...notes, first: 1, turns: [impossible] })).toThrow('No deal fits');
});

test('two players who always take the first move finish their match', () => {
  for (const seed of range(sampleSize({ quick: 1, full: 8 }))) {
    let state = randomState({ players: 2, expert: false }, seed, 0);
    while (state.winner === null && state.turns.length < 30)
      state = rules.play(state, {
        ...analyse(notesAt(state, state.turn)).moves[0].move,
        seat: state.turn,
      }).value;
    expect(state.winner).not.toBeNull();
  }
});
