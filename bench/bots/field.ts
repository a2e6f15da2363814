// Opponents who are neither exact nor random. Each has a style drawn for one match, and none reads the others.
import { sum } from '../../src/core/lists.ts';
import { below, fraction, pick, pickWeighted, type Random, shuffled } from '../../src/core/random.ts';
import { softmax } from '../../src/core/statistics.ts';
import { likeliestAccusations } from '../../src/games/sherlock13/bots/sharp.ts';
import { SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import {
  type Forecast,
  forecastFor,
  type Question,
  questionsFor,
  TIE,
} from '../../src/games/sherlock13/deduction/index.ts';
import { handNow } from '../../src/games/sherlock13/notes.ts';
import type { Notes } from '../../src/games/sherlock13/types.ts';
import type { Entrant } from './matches.ts';

type Asker = (notes: Notes, forecast: Forecast, random: Random) => Question;
type Worth = (question: Question, forecast: Forecast) => number;

const between = (random: Random, least: number, most: number) => least * (most / least) ** fraction(random);

const bitsGained: Worth = (question, forecast) => -forecast.expect(question).entropy;

/** Another measure of doubt, on the scale of bits: how seldom a suspect drawn by its chance would be the culprit. */
const oddsGained: Worth = (question, forecast) =>
  Math.log2(
    sum(
      forecast
        .answersTo(question)
        .map(
          ({ chance, belief: { odds, total } }) => chance * sum(odds.map((weight) => (weight / total) ** 2)),
        ),
    ),
  );

function softAsker(style: Random, worth = bitsGained): Asker {
  const temperature = between(style, 0.02, 0.3);
  return (notes, forecast, random) => {
    const questions = questionsFor(notes);
    const worths = questions.map((question) => worth(question, forecast));
    return pickWeighted(random, questions, softmax(worths, temperature));
  };
}

/** Thinks of only some of the questions, and asks the best of those. */
function hastyAsker(style: Random): Asker {
  const share = between(style, 0.2, 0.8);
  return (notes, forecast, random) => {
    const all = shuffled(random, questionsFor(notes));
    const questions = all.slice(0, Math.ceil(all.length * share));
    const worths = questions.map((question) => bitsGained(question, forecast));
    return questions[worths.indexOf(Math.max(...worths))];
  };
}

/** Has a soft spot for one symbol, and likes or dislikes asking one player. */
function partialAsker(style: Random): Asker {
  const [symbol, leaning] = [pick(style, SYMBOLS), 0.2 * fraction(style) - 0.1];
  return softAsker(
    style,
    (question, forecast) =>
      bitsGained(question, forecast) +
      ('symbol' in question && question.symbol === symbol ? 0.1 : 0) +
      (question.type === 'ask-one' ? leaning : 0),
  );
}

/** `wobble` is how far the chance at which they accuse strays from turn to turn. */
function opponent(style: Random, ask: Asker, wobble: number): ReturnType<Entrant> {
  const threshold = below(style, 6) === 0 ? 1 : between(style, 0.28, 0.8);
  return (notes, random) => {
    if (notes.turns.at(-1)?.type === 'take') return { type: 'discard', card: pick(random, handNow(notes)) };
    const forecast = forecastFor(notes);
    const { belief } = forecast;
    const needed = Math.min(1, threshold * between(random, 1 / wobble, wobble));
    return belief.confidence >= needed - TIE
      ? pick(random, likeliestAccusations(belief))
      : ask(notes, forecast, random);
  };
}

/** The part that `master` is trained on. */
export const tuningField: Entrant = (style) => opponent(style, softAsker(style), 1);

const HELD_OUT = [softAsker, (style: Random) => softAsker(style, oddsGained), hastyAsker, partialAsker];

/** For measuring only. Three in four choose their questions in ways that `master` has no model of. */
export const heldOutField: Entrant = (style) => opponent(style, pick(style, HELD_OUT)(style), 1.15);
