import type { Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { pick, type Random } from '../../../core/random.ts';
import { SUSPECTS } from '../cards.ts';
import { outcomesOf, type Question, questionsFor, timeline } from '../deduction/index.ts';
import type { Odds, Outcomes } from '../deduction/outcomes.ts';
import { TIE } from '../deduction/weigh.ts';
import { handNow } from '../notes.ts';
import type { Action, Notes } from '../types.ts';
import { chanceToWin, type Standing, standingOf } from './race.ts';
import { type Guess, likelihoodOf, Rivals } from './rivals.ts';
import { accusations } from './sharp.ts';
import { dealsFor, drawWorlds, outcomeIn, type World } from './worlds.ts';

/** Turns thinking time into work, so that a seeded match goes the same way on every machine. */
const WORK_PER_MS = 8000;
/** The share of it that may go into reading the rivals' past moves. */
const READING_SHARE = 0.7;
const WORLDS = { least: 8, most: 400 };
/** The cost of looking at one rival's hand in one world, beyond counting its deals. */
const WORK_PER_LOOK = 250;

/** Where a listener stands after each answer to each of the master's questions. */
function standingsAfter(outcomes: Outcomes, listener: Seat, asker: Seat) {
  const tables = memoized((question: Question) => {
    const rows = outcomes.of(question, asker);
    return memoized((outcome: number) => standingOf(itemAt(rows, outcome)));
  });
  return (question: Question, world: World): Standing => {
    const unheard = question.type === 'ask-all' ? (1 << asker) | (1 << listener) : 0;
    return tables(question)(outcomeIn(world, question) & ~unheard);
  };
}

/** A swap shows a rival one card of the master's: at best, the one that they suspected least. */
function afterSeeingACard(odds: Odds, notes: Notes): Standing {
  const held = handNow(notes).map((card) => SUSPECTS.indexOf(card));
  const least = held.reduce((best, card) => ((odds[card] ?? 0) < (odds[best] ?? 0) ? card : best));
  return standingOf(odds.with(least, 0));
}

/**
 * Plays the race. It reads the rivals' questions for what they hold, draws deals by that reading, works out in
 * each what every answer would tell each rival, and accuses when that is its best chance.
 */
export function master(notes: Notes, random: Random, thinkMs: number): Action {
  const { seat, turns, options } = notes;
  const budget = thinkMs * WORK_PER_MS;
  const rivals = new Rivals(notes);
  const deals = dealsFor(notes, rivals);
  rivals.readMoves(budget * READING_SHARE);

  const outcomes = outcomesOf(notes, {
    likelihood: (rival, { dealt }, sides) => likelihoodOf(rivals.guess(rival, dealt, sides)),
  });
  const now = standingOf(outcomes.odds);
  const { out, swapping } = itemAt(timeline(notes), -1);
  if (!swapping && now.chance > 1 - TIE) return pick(random, accusations(now.cards));

  const candidates = swapping
    ? handNow(notes).map((card) => ({ type: 'discard', card }) as const)
    : questionsFor(notes);
  const ownStanding = standingsAfter(outcomes, seat, seat);
  const look = memoized((guess: Guess) => {
    const known = rivals.imagine(guess, turns).outcomes;
    const afterAnswer = standingsAfter(known, guess.seat, seat);
    const afterSwap = memoized((move: (typeof candidates)[number]) =>
      move.type === 'discard'
        ? standingOf(rivals.imagine(guess, [...turns, { seat, ...move }]).outcomes.odds)
        : afterSeeingACard(known.odds, notes),
    );
    return { afterAnswer, afterSwap, nerves: rivals.nerves(guess) };
  });
  const playing = range(options.players - 1)
    .map((step) => (seat + step + 1) % options.players)
    .filter((rival) => !out.includes(rival));

  const values = candidates.map((): number[] => []);
  for (const [drawn, world] of drawWorlds(deals, WORLDS.most, random).entries()) {
    if (drawn >= WORLDS.least && rivals.work > budget) break;
    rivals.work += WORK_PER_LOOK * playing.length;
    const looks = playing.map((rival) => look(itemAt(world.guesses, rival)));
    candidates.forEach((move, index) => {
      const isSwap = move.type === 'take' || move.type === 'discard';
      const field = looks.map(({ afterAnswer, afterSwap, nerves }) => ({
        nerves,
        standing: isSwap ? afterSwap(move) : afterAnswer(move, world),
      }));
      const own = move.type === 'discard' ? now : ownStanding(move, world);
      itemAt(values, index).push(chanceToWin(own, field, world.culprit));
    });
  }
  const means = values.map((chances) => sum(chances) / chances.length);
  const best = Math.max(...means);
  if (!swapping && now.chance >= best) return pick(random, accusations(now.cards));
  return itemAt<Action>(candidates, means.indexOf(best));
}
