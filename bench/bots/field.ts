// Opponents who are neither exact nor random. Each has a style drawn for one match, and none reads the others.
import { below, fraction, pick, type Random, shuffled } from '../../src/core/random.ts';
import { drawByShare, softShares } from '../../src/games/sherlock13/bots/mixing.ts';
import { accusations, favourites } from '../../src/games/sherlock13/bots/sharp.ts';
import { SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import {
  entropyAfter,
  outcomesOf,
  type Question,
  questionsFor,
} from '../../src/games/sherlock13/deduction/index.ts';
import type { Outcomes } from '../../src/games/sherlock13/deduction/outcomes.ts';
import { TIE, totalOf } from '../../src/games/sherlock13/deduction/weigh.ts';
import { handNow } from '../../src/games/sherlock13/notes.ts';
import type { Notes } from '../../src/games/sherlock13/types.ts';
import type { Entrant } from './matches.ts';

type Asker = (notes: Notes, outcomes: Outcomes, random: Random) => Question;
type Worth = (question: Question, outcomes: Outcomes, notes: Notes) => number;

const between = (random: Random, least: number, most: number) => least * (most / least) ** fraction(random);

const bitsGained: Worth = (question, outcomes, notes) => -entropyAfter(outcomes, question, notes);

/** Another measure of doubt, on the scale of bits: how seldom a suspect drawn by its chance would be the culprit. */
const oddsGained: Worth = (question, outcomes, { seat }) => {
  let hits = 0;
  for (const odds of outcomes.of(question, seat))
    hits += odds.reduce((squares, count) => squares + count * count, 0) / (totalOf(odds) || 1);
  return Math.log2(hits);
};

function softAsker(style: Random, worth = bitsGained): Asker {
  const temperature = between(style, 0.02, 0.3);
  return (notes, outcomes, random) => {
    const questions = questionsFor(notes);
    const worths = questions.map((question) => worth(question, outcomes, notes));
    return drawByShare(random, questions, softShares(worths, temperature));
  };
}

/** Thinks of only some of the questions, and asks the best of those. */
function hastyAsker(style: Random): Asker {
  const share = between(style, 0.2, 0.8);
  return (notes, outcomes, random) => {
    const all = shuffled(random, questionsFor(notes));
    const questions = all.slice(0, Math.ceil(all.length * share));
    const worths = questions.map((question) => bitsGained(question, outcomes, notes));
    return questions[worths.indexOf(Math.max(...worths))];
  };
}

/** Has a soft spot for one symbol, and likes or dislikes asking one player. */
function partialAsker(style: Random): Asker {
  const [symbol, leaning] = [pick(style, SYMBOLS), 0.2 * fraction(style) - 0.1];
  return softAsker(
    style,
    (question, outcomes, notes) =>
      bitsGained(question, outcomes, notes) +
      ('symbol' in question && question.symbol === symbol ? 0.1 : 0) +
      (question.type === 'ask-one' ? leaning : 0),
  );
}

/** `wobble` is how far the chance at which they accuse strays from turn to turn. */
function opponent(style: Random, ask: Asker, wobble: number): ReturnType<Entrant> {
  const nerve = below(style, 6) === 0 ? 1 : between(style, 0.28, 0.8);
  return (notes, random) => {
    if (notes.turns.at(-1)?.type === 'take') return { type: 'discard', card: pick(random, handNow(notes)) };
    const outcomes = outcomesOf(notes);
    const { cards, chance } = favourites(outcomes.odds);
    const needed = Math.min(1, nerve * between(random, 1 / wobble, wobble));
    return chance >= needed - TIE ? pick(random, accusations(cards)) : ask(notes, outcomes, random);
  };
}

/** The part that `master` is trained on. */
export const tuningField: Entrant = (style) => opponent(style, softAsker(style), 1);

const HELD_OUT = [softAsker, (style: Random) => softAsker(style, oddsGained), hastyAsker, partialAsker];

/** For measuring only. Three in four choose their questions in ways that `master` has no model of. */
export const heldOutField: Entrant = (style) => opponent(style, pick(style, HELD_OUT)(style), 1.15);
