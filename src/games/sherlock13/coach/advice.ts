import { makes } from '../../../core/game.ts';
import { itemAt, sum } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { SUSPECTS } from '../cards.ts';
import { outcomesOf, questionsFor, timeline } from '../deduction/index.ts';
import type { Outcomes } from '../deduction/outcomes.ts';
import { TIE, totalOf } from '../deduction/weigh.ts';
import { handNow } from '../notes.ts';
import type { Action, Notes } from '../types.ts';
import { prospects } from './prospects.ts';

/** The best of some thirty noisy estimates looks better than it is, so a loss must be this many standard errors. */
const STANDARD_ERRORS = 2.5;
/** Beyond the noise, the chances themselves may be off: a little between two questions, more beside an accusation. */
const DOUBT = { alike: 0.02, unlike: 0.05 };
/** The least loss of chance for each grade. */
const LOSSES = { mistake: 0.1, blunder: 0.25 };

export type Grade = 'good' | 'pass' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Advice {
  /** A move that cannot be told from the best is `good` or, if it was idle, a `pass`. */
  readonly grade: Grade;
  /** A question whose answer its player could have worked out. */
  readonly isIdle: boolean;
  /** Its player's chance of winning with it, by what they knew. */
  readonly chance: number;
  readonly better?: { readonly move: Action; readonly chance: number; readonly timing?: 'early' | 'late' };
}

/** A move, and its player's chance in each deal that was tried. An accusation's is exact, and the same in all. */
interface Choice {
  readonly move: Action;
  readonly chances: readonly number[];
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

function choicesOf(notes: Notes, { odds }: Outcomes): Choice[] {
  const { swapping } = itemAt(timeline(notes), -1);
  const moves = swapping
    ? handNow(notes).map((card): Action => ({ type: 'discard', card }))
    : questionsFor(notes);
  const byMove = prospects(notes, moves, seededRandom('advice', notes.turns.length));
  const accusations = SUSPECTS.map(
    (suspect, card): Choice => ({
      move: { type: 'accuse', suspect },
      chances: itemAt(byMove, 0).map(() => (odds[card] ?? 0) / totalOf(odds)),
    }),
  );
  return [
    ...moves.map((move, index) => ({ move, chances: itemAt(byMove, index) })),
    ...(swapping ? [] : accusations),
  ];
}

/** What is left of the difference between two choices once noise and doubt are taken off. */
function sureGain(made: Choice, other: Choice): number {
  const gains = other.chances.map((chance, deal) => chance - itemAt(made.chances, deal));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (gains.length - 1));
  const accusations = [made, other].filter(({ move }) => move.type === 'accuse').length;
  const isCertain = mean(other.chances) > 1 - TIE;
  if (accusations === 2 || isCertain) return gain - TIE;
  return gain - STANDARD_ERRORS * error - (accusations === 1 ? DOUBT.unlike : DOUBT.alike);
}

/** Grades a move by its player's notes just before it, as if all played carefully from then on. */
export function adviceOn(notes: Notes, move: Action): Advice {
  const outcomes = outcomesOf(notes);
  const choices = choicesOf(notes, outcomes);
  const made = choices.find((choice) => makes(move, choice.move));
  if (!made) throw new Error('That move was not open to the player');
  const chance = mean(made.chances);
  const isIdle =
    'symbol' in move && outcomes.of(move, notes.seat).filter((odds) => totalOf(odds) > 0).length === 1;
  const [best] = choices
    .filter((other) => sureGain(made, other) > 0)
    .sort((one, other) => mean(other.chances) - mean(one.chances));
  if (!best) return { grade: isIdle ? 'pass' : 'good', isIdle, chance };

  const [accused, shouldHave] = [move, best.move].map(({ type }) => type === 'accuse');
  const timing = accused === shouldHave ? undefined : accused ? 'early' : 'late';
  const loss = mean(best.chances) - chance;
  const grade =
    loss >= LOSSES.blunder ? 'blunder' : loss >= LOSSES.mistake || timing ? 'mistake' : 'inaccuracy';
  return { grade, isIdle, chance, better: { move: best.move, chance: mean(best.chances), timing } };
}
