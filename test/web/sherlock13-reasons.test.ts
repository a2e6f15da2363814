import { describe, expect, test, vi } from 'vitest';
import { range, sum } from '../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { replayStates } from '../../src/core/record.ts';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { dailyCase } from '../../src/games/sherlock13/cases.ts';
import { factsUsed, isOnTheSheet } from '../../src/games/sherlock13/explain/facts.ts';
import { Explainer, spelledOut } from '../../src/games/sherlock13/explain/index.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import { reasonsIn } from '../../src/web/games/sherlock13/sheet/reasons.ts';
import { nextHint } from '../../src/web/games/sherlock13/sheet/why.ts';
import { loadTexts } from '../../src/web/locales/i18n.ts';
import { readCases } from '../support/cases.ts';
import { holds } from '../support/explanations.ts';
import { botMatch, notesAt, VARIANTS } from '../support/sherlock.ts';

// The texts look for a stored language as they load.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('history', {});
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});

await loadTexts('en');

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

const explanationsAt = (notes) => {
  const explainer = new Explainer(notes);
  return SUSPECTS.flatMap((suspect) => explainer.explain({ suspect }) ?? [])
    .filter(({ steps }) => steps)
    .map((explanation) => ({
      notes,
      steps: spelledOut(explanation.steps),
      texts: reasonsIn('en', notes, NAMES).steps(explanation),
    }));
};

/** Late in matches between people-like bots, where the chains are longest. */
const latePositions = (options) =>
  range(8).map((seed) => {
    const { states } = botMatch(options, seed, () => ({ level: seed % 2 ? 'casual' : 'sharp' }));
    const state = states.slice(0, 20).at(-2);
    return notesAt(state, state.turn);
  });

const CASES = [
  ...VARIANTS.map((options) => [JSON.stringify(options), latePositions(options)]),
  ['hard daily cases', ['2027-01-15', '2027-01-24'].map((date) => dailyCase(date).notes)],
];

/** The least and the most that a clause such as "Bo has at most 2" allows. */
function rangeIn(clause) {
  const [, words, first, second] = clause.match(/.* ha(?:s|ve) (no|at least |at most |)(\d)?(?: to (\d))?/);
  if (words === 'no') return [0, 0];
  return [
    words === 'at most ' ? 0 : Number(first),
    words === 'at least ' ? Infinity : Number(second ?? first),
  ];
}

/** Deals in which the notes' player has their hand, and the other cards lie anyhow. */
function anyDeals({ seat, hand, options: { players } }) {
  const random = seededRandom('any deal');
  return range(400).map(() => {
    const rest = shuffled(
      random,
      SUSPECTS.filter((card) => !hand.includes(card)),
    );
    const hands = range(players).map((other) => (other === seat ? hand : rest.splice(0, hand.length)));
    return { hands, culprit: rest[0], ...(players === 2 && { sides: { left: rest[1], right: rest[2] } }) };
  });
}

const rulesMet = new Set();

describe.each(CASES)('%s', (_, positions) => {
  const all = positions.flatMap(explanationsAt);
  for (const { steps } of all) for (const { rule } of steps) rulesMet.add(rule);

  test('a step follows from the facts that it quotes and the hand, in deals that need fit no answer', () => {
    for (const { notes, steps } of all) {
      const deals = anyDeals(notes);
      for (const step of steps.filter(
        ({ premises, sum: added, cards, turn, turns }) =>
          (premises.length > 0 || added || cards) && turn === undefined && !turns,
      )) {
        const fitting = deals.filter((deal) => factsUsed(step).every(({ fact }) => holds(fact, deal)));
        // What a trial ends with can hold in no deal at all.
        const exception = fitting.find((deal) => step.trial || !holds(step.fact, deal));
        expect(exception, step.rule).toBeUndefined();
      }
    }
  });

  test('its text cites each fact by an earlier step or a turn, and names its cards', () => {
    for (const { steps, texts } of all)
      for (const [index, step] of steps.entries()) {
        const text = texts[index];
        for (const { source, fact } of factsUsed(step)) {
          if (source.rule === 'own-hand') expect(text).toMatch(/your (first )?hand/i);
          else if (isOnTheSheet(source)) expect(text).toContain(`(turn ${source.turn + 1}`);
          else {
            expect(steps.slice(0, index)).toContain(source);
            expect(text).toContain(`(step ${steps.indexOf(source) + 1})`);
          }
          for (const card of fact.cards ?? []) expect(text.toLowerCase()).toContain(card);
        }
        for (const card of step.fact.cards ?? []) expect(text.toLowerCase()).toContain(card);
        if (step.turn !== undefined) expect(text).toContain(`turn ${step.turn + 1}`);
        expect(step.rule).not.toBe('every-hand');
      }
  });

  test('a sum adds up from the numbers in its own text', () => {
    const sums = all.flatMap(({ steps, texts }) =>
      texts.flatMap((text, index) => (steps[index].rule === 'total' ? { text, step: steps[index] } : [])),
    );
    expect(sums.length).toBeGreaterThan(0);
    for (const { text, step } of sums) {
      const [, total, terms] = text.replace(/\(.*?\)/g, '').match(/There are (\d) \w+ in all\. (.*?)\. So /);
      const others = terms.split(', ').map(rangeIn);
      if (step.fact.min === 0)
        expect(step.fact.max, text).toBeGreaterThanOrEqual(total - sum(others.map(([least]) => least)));
      else {
        expect(others, text).toHaveLength(step.sum.parts.length - 1);
        expect(step.fact.min, text).toBeLessThanOrEqual(total - sum(others.map(([, most]) => most)));
      }
    }
  });
});

test('those chains follow rows, compare answers and make suppositions', () => {
  expect([...rulesMet]).toEqual(
    expect.arrayContaining(['row-sum', 'same-answer', 'supposed', 'refuted', 'only-place']),
  );
});

test('hints go through every cleared suspect and the culprit before any comes again', () => {
  const state = botMatch({ players: 2, expert: false }, 1).states.at(-2);
  const notes = notesAt(state, state.turn);
  const explainer = new Explainer(notes);
  const hinted = [];
  for (const _ of range(9)) hinted.push(nextHint(explainer, (card) => !notes.hand.includes(card), hinted));
  expect(new Set(hinted.slice(0, 8)).size).toBe(8);
  expect(hinted.slice(7)).toEqual([state.setup.culprit, hinted[0]]);
});

test.each(readCases('sherlock13-reviews').slice(1))(
  'a long chain leads with one sentence, and adds no zero: $name',
  ({ record }) => {
    const notes = notesAt(replayStates(rules, record).at(-3), record.moves.at(-1).seat);
    const [explainer, reasons] = [new Explainer(notes), reasonsIn('en', notes, NAMES)];
    const long = SUSPECTS.flatMap((suspect) => explainer.explain({ suspect }) ?? []).filter(
      ({ steps }) => steps?.length >= 4,
    );
    expect(long.length).toBeGreaterThan(0);
    for (const explanation of long) {
      expect(reasons.idea(explanation)).toMatch(/^In short, [^.]+\.$/);
      expect(reasons.steps(explanation).join(' ')).not.toMatch(/Add 0|numbered|as dealt/);
    }
  },
);

test("a daily's hints cite no turn by its number, and the first names one symbol's answers", () => {
  for (const date of ['2027-01-15', '2027-01-24']) {
    const { notes, culprit } = dailyCase(date);
    const explanation = new Explainer(notes).explain({ suspect: culprit });
    const reasons = reasonsIn('en', notes, NAMES, { unnumbered: true });
    expect(reasons.whereToLook(explanation)).toMatch(/^Start with the answers about \W?\w+\W?\.$/);
    expect(reasons.steps(explanation).join(' ')).not.toMatch(/turn \d/);
  }
});
