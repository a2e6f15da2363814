import { makes } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { fraction, pick, type Random } from '../../../core/random.ts';
import { suspectsIn } from '../card-set.ts';
import { countSymbol, SUSPECTS } from '../cards.ts';
import { type Question, questionsFor } from '../deduction/index.ts';
import { chainTo } from '../explain/facts.ts';
import { reason, SKILLS } from '../explain/reason.ts';
import type { Sheet } from '../explain/sheet.ts';
import type { Action, Notes } from '../types.ts';

// The two levels that reason in steps, as people do, and never count deals.

/** The chance that a novice guesses on a turn, by how many suspects it has left. */
const RASHNESS = [1, 1, 0.4, 0.15, 0.06, 0.03];
/** How many facts `casual` follows at once. It gets further as a match goes on and it has had time to think. */
const CASUAL_DEPTH = 2;
/** After this many turns of its own, a player who is stuck guesses, so that every match ends. */
const PATIENCE = 14;

const ownTurns = ({ turns, seat }: Notes): number => turns.filter((turn) => turn.seat === seat).length;

/** Roughly how much of the doubt about a symbol's counts a question would remove. */
function doubtRemoved(sheet: Sheet, question: Exclude<Question, { type: 'take' }>): number {
  const { options, seat: own, turns } = sheet.notes;
  const open = range(options.players)
    .filter((seat) => seat !== own)
    .map((seat) => ({ seat, ...sheet.bounds(sheet.areas.of(sheet.areas.heldBy(seat)), question.symbol) }))
    .filter(({ min, max }) => min < max);
  const settled = open.map(({ seat, min, max }) => {
    if (question.type === 'ask-one') return Number(seat === question.target);
    return min > 0 ? 0 : 1 / max;
  });
  // Under the expert rules one answer never settles a count, but asking again and again adds little.
  const repeats = turns.filter((turn) => makes(turn, question)).length;
  return open.length === 0 ? 0 : sum(settled) / open.length / (1 + 3 * repeats);
}

export function novice(notes: Notes, random: Random): Action {
  const sheet = reason(notes, SKILLS.plain);
  const suspects = suspectsIn(sheet.possible(sheet.culprit));
  if (fraction(random) < (RASHNESS[suspects.length] ?? 0) || ownTurns(notes) >= PATIENCE)
    return { type: 'accuse', suspect: pick(random, suspects) };
  const questions = questionsFor(notes);
  const fresh = questions.filter(
    (question) => question.type === 'take' || doubtRemoved(sheet, question) > 0.3,
  );
  return pick(random, fresh.length > 0 ? fresh : questions);
}

export function casual(notes: Notes, random: Random): Action {
  const sheet = reason(notes, SKILLS.practised);
  const suspects = SUSPECTS.filter((_, card) => {
    const step = sheet.whyCleared(card);
    return !step || chainTo(step).length > CASUAL_DEPTH + notes.turns.length / 2;
  });
  const { players } = notes.options;
  // With several rivals closing in, an even chance is worth taking.
  const gambles = players > 2 && suspects.length === 2 && notes.turns.length >= 3 * players;
  if (suspects.length === 1 || gambles || ownTurns(notes) >= PATIENCE)
    return { type: 'accuse', suspect: pick(random, suspects) };
  const worth = (question: Question): number => {
    if (question.type === 'take') return 1.2;
    const share = countSymbol(suspects, question.symbol) / suspects.length;
    return (0.1 + 4 * share * (1 - share)) * doubtRemoved(sheet, question);
  };
  const questions = questionsFor(notes);
  // People pick a useful question, seldom the very best.
  const worths = questions.map((question) => worth(question) * fraction(random));
  return itemAt(questions, worths.indexOf(Math.max(...worths)));
}
