import { itemAt, range } from '../../../core/lists.ts';
import { type MatchRecord, replayStates } from '../../../core/record.ts';
import { entropyAfter, outcomesOf, type Question, questionsFor } from '../deduction/index.ts';
import type { Outcomes } from '../deduction/outcomes.ts';
import { TIE } from '../deduction/weigh.ts';
import { rules } from '../rules.ts';
import type { Notes, Sherlock13, State } from '../types.ts';
import { notesOf } from '../view.ts';
import { type Form, type Nearness, nearnessOf } from './chances.ts';

/** A match between two moves. The lists are by seat. */
export interface Position {
  readonly state: State;
  readonly nearness: readonly Nearness[];
  readonly forms: readonly Form[];
}

const UNKNOWN: Form = { care: 0, passedUp: 0 };

function formAfter({ care, passedUp }: Form, asked: Question, notes: Notes, outcomes: Outcomes): Form {
  const left = (question: Question) => entropyAfter(outcomes, question, notes);
  const isBest = left(asked) < Math.min(...questionsFor(notes).map(left)) + TIE;
  return {
    // A careless player finds the best question now and then, but a careful one never misses it.
    care: isBest ? care + (1 - care) / (care < 0 ? 6 : 2) : -1,
    passedUp: Math.max(passedUp, nearnessOf(outcomes.odds).chance),
  };
}

/** The position at the deal, and after each move. */
export function positionsOf(record: MatchRecord<Sherlock13>): Position[] {
  const seats = range(record.options.players);
  let forms = seats.map(() => UNKNOWN);
  return replayStates(rules, record)
    .slice(0, -1)
    .map((state, index) => {
      const notes = seats.map((seat) => notesOf(rules.view(state, seat)));
      const outcomes = notes.map((known) => outcomesOf(known));
      const position = { state, nearness: outcomes.map(({ odds }) => nearnessOf(odds)), forms };
      const move = record.moves[index];
      if (move && move.type !== 'accuse' && move.type !== 'discard') {
        const { seat } = move;
        forms = forms.with(
          seat,
          formAfter(itemAt(forms, seat), move, itemAt(notes, seat), itemAt(outcomes, seat)),
        );
      }
      return position;
    });
}
