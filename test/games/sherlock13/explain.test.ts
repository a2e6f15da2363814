import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { SUSPECTS } from '../../../src/games/sherlock13/cards.ts';
import { dailyCase, GRADES, gradedSteps, gradeOn } from '../../../src/games/sherlock13/cases.ts';
import { solve } from '../../../src/games/sherlock13/deduction/index.ts';
import { chainTo } from '../../../src/games/sherlock13/explain/facts.ts';
import { Explainer } from '../../../src/games/sherlock13/explain/index.ts';
import { review } from '../../../src/games/sherlock13/review.ts';
import { forEachFittingDeal } from '../../support/brute-force.ts';
import { holds, subjectsOf } from '../../support/explanations.ts';
import { affordable, IS_FULL, sampleSize } from '../../support/samples.ts';
import { botMatch, notesAt, randomState, VARIANTS } from '../../support/sherlock.ts';

describe.each(affordable(VARIANTS))('$players players, expert $expert', (options) => {
  test('every step is true of every deal that fits, and the clues that a chain names are enough', () => {
    const full = options.expert ? { 2: 20, 3: 5, 4: 1 }[options.players] : 30;
    const runs = sampleSize({ quick: options.expert ? 1 : 4, full });
    for (const seed of range(runs)) {
      const notes = notesAt(
        randomState(options, seed, 5 + (seed % 8) + 5 * Number(options.expert)),
        seed % options.players,
      );
      const explainer = new Explainer(notes);
      const explanations = subjectsOf(notes).flatMap((subject) => explainer.explain(subject) ?? []);
      const steps = chainTo(...explanations.flatMap((explanation) => explanation.steps ?? []));
      expect(steps.length).toBeGreaterThan(0);
      const untrue = new Set();
      forEachFittingDeal(notes, (deal) => {
        for (const step of steps) if (!holds(step.fact, deal)) untrue.add(step);
      });
      expect([...untrue]).toEqual([]);

      // What was laid down is there for all to see, so a chain leans on it without naming the turn.
      const isGiven = (index) => notes.turns[index].type === 'discard';
      for (const { finding, turns } of explanations.filter(
        (explanation) => explanation.finding.kind === 'cleared',
      )) {
        const ignore = new Set(
          range(notes.turns.length).filter((index) => !turns.includes(index) && !isGiven(index)),
        );
        expect(solve(notes, { ignore }).culprit[finding.suspect]).toBe(0);
      }
    }
  });
});

test.runIf(IS_FULL).each(VARIANTS)(
  'in bot games of $players, expert $expert, nearly all cleared suspects get a chain',
  (options) => {
    const explanations = range(options.expert ? 8 : 15)
      .flatMap((seed) => botMatch(options, seed).states.slice(0, -1))
      .map((state) => notesAt(state, state.turn))
      .flatMap((notes) => {
        const explainer = new Explainer(notes);
        return SUSPECTS.filter(
          (card) => !notes.hand.includes(card) && explainer.solution.culprit[card] === 0,
        ).map((suspect) => explainer.explain({ suspect }));
      });
    expect(explanations.filter(({ steps }) => steps).length / explanations.length).toBeGreaterThanOrEqual(
      options.expert ? 0.95 : 0.99,
    );
  },
);

const DAYS = sampleSize({ quick: 14, full: 365 });

test('daily cases each have one culprit, no spare clue, and a chain of their grade', () => {
  const seen = new Set();
  for (const day of range(DAYS)) {
    const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
    const { notes, culprit } = dailyCase(date);
    const isCertain = (ignored) => {
      const solution = solve(notes, { ignore: new Set(ignored) });
      return solution.culprit[culprit] === solution.deals;
    };
    expect([isCertain([]), range(notes.turns.length).some((index) => isCertain([index]))]).toEqual([
      true,
      false,
    ]);
    expect(new Explainer(notes).explain({ suspect: culprit }).steps).not.toBeNull();
    const { length } = gradedSteps(notes, culprit);
    const [fewest, most] = GRADES[gradeOn(date)].steps;
    expect(length >= fewest && length <= most).toBe(true);
    seen.add(JSON.stringify(notes));
  }
  expect(seen.size).toBe(DAYS);
});

test('published cases never change', async () => {
  const cases = [
    '2026-12-25',
    '2026-12-26',
    '2026-12-27',
    '2026-12-28',
    '2026-12-29',
    '2027-06-02',
    '2030-02-28',
  ].map((date) => JSON.stringify({ date, ...dailyCase(date) }));
  await expect(`${cases.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/daily-cases.jsonl');
});

test('a review says when each could have known, the odds of an accusation, and a better question', () => {
  const hands = [
    ['moran', 'lestrade', 'watson', 'hudson'],
    ['moriarty', 'morstan', 'gregson', 'hopkins'],
    ['baynes', 'bradstreet', 'sherlock', 'mycroft'],
  ];
  const ask = (seat, target, symbol) => ({ seat, type: 'ask-one', target, symbol });
  const moves = [
    ask(0, 1, 'skull'),
    ask(1, 2, 'skull'),
    ask(2, 1, 'necklace'),
    ask(0, 1, 'skull'),
    ask(1, 2, 'necklace'),
    { seat: 2, type: 'accuse', suspect: 'baynes' },
    { seat: 0, type: 'accuse', suspect: 'adler' },
  ];
  const reviewed = review({
    options: { players: 3, expert: false },
    setup: { first: 0, culprit: 'adler', hands },
    moves,
  });
  expect(reviewed.knowledge[0].map(({ suspects }) => suspects)).toEqual([9, 9, 2, 2, 2, 1, 1, 1]);
  expect(reviewed.firstKnew).toEqual([5, null, null]);
  expect(reviewed.moves.slice(5).map(({ chance }) => chance)).toEqual([0, 1]);
  expect(reviewed.moves[3].better).toBeDefined();
});
