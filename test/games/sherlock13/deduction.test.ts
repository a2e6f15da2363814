import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/core/result.ts';
import { viewpointOf } from '../../../src/games/sherlock13/deduction/deals.ts';
import { Forecast } from '../../../src/games/sherlock13/deduction/forecast.ts';
import {
  findConflict,
  findCorrections,
  forecastFor,
  questionsFor,
  solve,
} from '../../../src/games/sherlock13/deduction/index.ts';
import { PublicKnowledge } from '../../../src/games/sherlock13/engine/public-knowledge.ts';
import { readNotes } from '../../../src/games/sherlock13/notes.ts';
import { rules } from '../../../src/games/sherlock13/rules.ts';
import { publicPart } from '../../../src/games/sherlock13/view.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { readCases } from '../../support/cases.ts';
import { affordable, sampleSize } from '../../support/samples.ts';
import { notesAt, randomState, VARIANTS } from '../../support/sherlock.ts';

const CASES = readCases('sherlock13-notes');

test.each(CASES)('solves the notes: $name', ({ input, expected }) => {
  expect(solve(readNotes(input))).toMatchObject(expected);
});

const positions = (options) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 12 }), fc.nat(options.players - 1))
    .map(([seed, moves, seat]) => {
      const state = randomState(options, seed, moves);
      return { state, notes: notesAt(state, seat) };
    });

describe.each(affordable(VARIANTS))('$players players, expert $expert', (options) => {
  test('agrees with brute force on every card and place', () => {
    const numRuns = options.expert
      ? sampleSize({ quick: 2, full: { 2: 25, 3: 6, 4: 2 }[options.players] })
      : sampleSize({ quick: 8, full: 25 });
    fc.assert(
      fc.property(positions(options), ({ notes }) => {
        expect(solve(notes)).toMatchObject(bruteForce(notes));
      }),
      { numRuns },
    );
  });

  test('never rules out the true deal, and reads real notes back whole', () => {
    fc.assert(
      fc.property(positions(options), ({ state, notes }) => {
        const { culprit, places } = solve(notes);
        expect(culprit[state.setup.culprit]).toBeGreaterThan(0);
        for (const [seat, hand] of state.hands.entries())
          for (const card of hand) expect(places[card].seats[seat]).toBeGreaterThan(0);
        expect(readNotes(JSON.parse(JSON.stringify(notes)))).toEqual(notes);
        expect(publicPart(rules.view(state, notes.seat))).toEqual(rules.view(state, 'public'));
      }),
    );
  });

  test("a question's expected entropy is that of solving each of its answers", () => {
    const entropy = ({ culprit, deals }) =>
      Object.values(culprit).reduce(
        (bits, n) => (n > 0 ? bits + (n / deals) * Math.log2(deals / n) : bits),
        0,
      );
    // With two players, this is after a whole swap.
    const state = randomState(options, 1, Math.max(3, 2 * options.players - 2));
    const notes = notesAt(state, state.turn);
    const seats = [0, 1, 2, 3].filter((seat) => seat < options.players && seat !== notes.seat);
    const answers = {
      'ask-one': [0, 1, 2, 3, 4, 5].map((count) => ({ count })),
      'ask-all': Array.from({ length: 2 ** seats.length }, (_, bits) => ({
        raised: seats.filter((_, index) => bits & (1 << index)),
      })),
      take: Object.keys(solve(notes).culprit).map((card) => ({ card })),
    };
    for (const question of questionsFor(notes)) {
      const after = answers[question.type].map((answer) =>
        solve({ ...notes, turns: [...notes.turns, { seat: notes.seat, ...question, ...answer }] }),
      );
      const expected =
        after.reduce((bits, solution) => bits + solution.deals * entropy(solution), 0) / solve(notes).deals;
      expect(forecastFor(notes).expect(question).entropy).toBeCloseTo(expected, 9);
      const possible = after.filter(({ deals }) => deals > 0);
      expect(
        forecastFor(notes)
          .answersTo(question)
          .map(({ chance }) => chance),
      ).toEqual(possible.map(({ deals }) => expect.closeTo(deals / solve(notes).deals, 9)));
    }
  });

  test('what a seat is imagined to know, from the public answers and its cards, is what it does know', () => {
    const sharesOf = (odds) => odds.map((weight) => weight / odds.reduce((all, one) => all + one));
    const oddsAt = (state, seat) =>
      sharesOf(Object.values(solve(notesAt(state, seat)).culprit)).map((share) => expect.closeTo(share, 9));
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const state = randomState(options, seed, seed);
      const [{ turn }, listener] = [state, (state.turn + 1) % options.players];
      if (state.winner !== null || state.swapping || state.out.includes(listener)) continue;
      const viewpointWith = new PublicKnowledge(notesAt(state, turn)).viewpoints(
        listener,
        state.turns.length,
      );
      const forecast = new Forecast(viewpointWith(viewpointOf(notesAt(state, listener)).seen));
      expect(sharesOf(forecast.belief.odds)).toEqual(oddsAt(state, listener));
      if (options.players === 2) continue;
      const question = { type: 'ask-all', symbol: 'eye' };
      const after = rules.play(state, { ...question, seat: turn }).value;
      const heard = after.turns
        .at(-1)
        .raised.reduce((bits, seat) => (seat === listener ? bits : bits | (1 << seat)), 0);
      expect(sharesOf(forecast.beliefAfter(question, heard, turn).odds)).toEqual(oddsAt(after, listener));
    }
  });

  test('a wrong answer gives a conflict with nothing spare, and the truth is among its corrections', () => {
    let conflicts = 0;
    fc.assert(
      fc.property(positions(options), fc.nat(), ({ notes: truth }, which) => {
        const index = which % truth.turns.length;
        const turn = truth.turns[index];
        if (turn.type !== 'ask-one') return;
        const notes = { ...truth, turns: truth.turns.with(index, { ...turn, count: (turn.count + 2) % 4 }) };
        const conflict = findConflict(notes);
        const dealsWith = (kept) =>
          solve(notes, { ignore: new Set([...notes.turns.keys()].filter((at) => !kept.includes(at))) }).deals;
        expect(conflict.length > 0).toBe(solve(notes).deals === 0);
        if (conflict.length === 0) return;
        conflicts++;
        expect(dealsWith(conflict)).toBe(0);
        for (const spared of conflict)
          expect(dealsWith(conflict.filter((at) => at !== spared))).toBeGreaterThan(0);
        expect(findCorrections(notes)).toContainEqual({ index, turn });
      }),
      { numRuns: 60 },
    );
    expect(conflicts).toBeGreaterThan(0);
  });
});

test('notes with any field spoiled are either solved or refused with a reason', () => {
  const spoiled = fc.tuple(
    fc.constantFrom(...CASES),
    fc.nat(),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(5), fc.constantFrom('adler', 'take', 'discard', 'left')),
  );
  fc.assert(
    fc.property(spoiled, ([{ input }, which, junk]) => {
      let fields = 0;
      JSON.stringify(input, (_, value) => ++fields && value);
      let field = 0;
      const json = JSON.parse(
        JSON.stringify(input, (_, value) => (field++ === which % fields ? junk : value)),
      );
      try {
        expect(solve(readNotes(json)).deals).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});
