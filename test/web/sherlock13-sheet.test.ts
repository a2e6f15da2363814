import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { replayRecord } from '../../src/core/record.ts';
import { countSymbol, SUSPECTS, SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import { Explainer } from '../../src/games/sherlock13/explain/index.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import { chanceText } from '../../src/web/games/sherlock13/chance-text.ts';
import { answerIn, answersOn, differenceFrom, SOME } from '../../src/web/games/sherlock13/sheet/answers.ts';
import { reasonsIn } from '../../src/web/games/sherlock13/sheet/reasons.ts';
import { litSpots, stillHolds } from '../../src/web/games/sherlock13/sheet/why.ts';
import { handAfter, swapsIn } from '../../src/web/games/sherlock13/table/hands.ts';
import { loadTexts } from '../../src/web/locales/i18n.ts';
import { LANGUAGES } from '../../src/web/locales/language.ts';
import { affordable } from '../support/samples.ts';
import { botMatch, notesAt, randomState, TWO_SWAPS, VARIANTS } from '../support/sherlock.ts';

// The texts look for a stored language as they load.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('history', {});
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});
await Promise.all(LANGUAGES.map(loadTexts));

const NAMES = { en: ['Ann', 'Bo', 'Cy', 'Di'], ko: ['민아', '태호', '보검', '지수'] };
const UNWORDED = /\{\{|undefined|null|NaN|false|\w\.\w| {2}| [.,]|\.\./;
const SECOND_PERSON = /\byour?\b|(^| )내 /i;

/** Every spot that offers "Why?", as the sheet hands it to the explainer. */
const spotsOn = ({ options, seat: own }) => [
  ...SUSPECTS.map((suspect) => ({ kind: 'suspect', suspect })),
  ...range(options.players)
    .filter((seat) => seat !== own)
    .flatMap((seat) => SYMBOLS.map((symbol) => ({ kind: 'cell', seat, symbol }))),
];

/** Bots settle the most, and random play has the swaps and the wrong accusations. */
const statesOf = (options, seeds) =>
  range(seeds).flatMap((seed) => [
    botMatch(options, seed).states.at(-2),
    randomState(options, seed, 2 + seed),
    randomState(options, seed, 12),
  ]);

describe.each(affordable(VARIANTS))('$players players, expert $expert', (options) => {
  test('every explanation can be put into words, for its player and for an onlooker', () => {
    const kinds = new Set();
    for (const [index, state] of statesOf(options, options.expert ? 3 : 8).entries()) {
      const notes = notesAt(state, index % options.players);
      const explainer = new Explainer(notes);
      for (const explanation of spotsOn(notes).flatMap((spot) => explainer.explain(spot) ?? [])) {
        kinds.add(explanation.finding.kind);
        expect((explanation.steps ?? explanation.turns).length).toBeGreaterThan(0);
        for (const step of range(explanation.steps?.length ?? 0))
          expect(litSpots({ explanation, notes, step }).size).toBeGreaterThan(0);
        for (const [language, names] of Object.entries(NAMES)) {
          const [own, others] = [false, true].map((onlooker) => {
            const reasons = reasonsIn(language, notes, names, { onlooker });
            return [reasons.finding(explanation.finding), ...(reasons.steps(explanation) ?? [])].join('\n');
          });
          expect(`${own}\n${others}`).not.toMatch(UNWORDED);
          expect(others).not.toMatch(SECOND_PERSON);
          if (language === 'ko') expect(`${own}${others}`).not.toMatch(/[a-z]/i);
        }
      }
    }
    expect([...kinds].sort()).toEqual(['cleared', 'count', 'guilty']);
  });

  test('the hands that the ending shows give every answer', () => {
    for (const seed of range(30)) {
      const state = randomState(options, seed, 14);
      const { setup, turns } = state;
      for (const { index, seat, symbol, value, silent } of answersOn(rules.view(state, 'public'))) {
        const speaking = handAfter(setup, turns, seat, index).filter(
          (_, place) => !options.expert || place + 1 !== silent,
        );
        const count = countSymbol(speaking, symbol);
        expect(turns[index].type === 'ask-all' && count > 0 ? SOME : `${count}`).toBe(value);
      }
    }
  });

  test('a hand differs from its answer only by a swap, or by one on the silent card', () => {
    const causes = new Set();
    for (const seed of range(30)) {
      const state = randomState(options, seed, 14);
      const answers = answersOn(rules.view(state, 'public'));
      for (const { seat, symbol } of answers) {
        const answer = answerIn(answers, seat, symbol);
        const count = countSymbol(state.hands[seat], symbol);
        const cause = differenceFrom(answer, count);
        causes.add(cause);
        if (cause === 'silent') expect(count).toBe(Number(answer.value) + 1);
      }
    }
    expect([causes.has('silent'), causes.has('swap')]).toEqual([options.expert, options.players === 2]);
  });
});

describe('with two swaps', () => {
  const stateAfter = (moves) => replayRecord(rules, { ...TWO_SWAPS, moves: TWO_SWAPS.moves.slice(0, moves) });
  const whyAfter = (moves, subject) => {
    const notes = notesAt(stateAfter(moves), 0);
    return { notes, explanation: new Explainer(notes).explain(subject), step: 0 };
  };
  const SKULLS = { seat: 1, symbol: 'skull' };

  test('each swap has the card taken and the card laid down', () => {
    expect(swapsIn(TWO_SWAPS.setup, stateAfter(Infinity).turns)).toEqual([
      { index: 1, seat: 1, side: 'left', taken: 'baynes', laid: 'moriarty' },
      { index: 4, seat: 1, side: 'right', taken: 'hudson', laid: 'gregson' },
    ]);
  });

  test('an explanation of a cell ends at the count that its title gives', () => {
    const { notes, explanation } = whyAfter(4, SKULLS);
    const reasons = reasonsIn('en', notes, NAMES.en);
    expect(reasons.finding(explanation.finding)).toBe('Bo, skulls: 0');
    expect(reasons.steps(explanation).at(-1)).toMatch(/With Moriarty laid down, the hand now has 0\.$/);
  });

  test('an open explanation outlasts more answers, but not a swap or a step back', () => {
    const holds = (opened, now) =>
      stillHolds(whyAfter(opened, { suspect: 'moran' }), notesAt(stateAfter(now), 0));
    expect([holds(0, 1), holds(3, 4), holds(1, 3), holds(4, 3)]).toEqual([true, true, false, false]);
  });
});

test('a chance reads as 0% or 100% only when it is certain', () => {
  expect([0, 0.002, 0.125, 0.996, 1].map(chanceText)).toEqual(['0%', '1%', '13%', '99%', '100%']);
});
