import type { Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { type MatchRecord, replayStates } from '../../core/record.ts';
import { SUSPECTS } from './cards.ts';
import { bestQuestions, entropyAfter, entropyOf, outcomesOf, type Question } from './deduction/index.ts';
import { totalOf } from './deduction/weigh.ts';
import { rules } from './rules.ts';
import type { Notes, Sherlock13 } from './types.ts';
import { notesOf } from './view.ts';

/** A question has to promise this many more bits to be called better. */
const WORTH_SAYING = 0.1;

/** What one seat knew at one moment. */
export interface Knowledge {
  readonly notes: Notes;
  /** How many suspects may be the culprit. */
  readonly suspects: number;
  /** The doubt about the culprit, in bits. */
  readonly entropy: number;
}

export interface MoveReview {
  /** By seat: how many suspects it cleared, and how many bits of doubt it removed, which can be negative. */
  readonly learned: readonly { readonly cleared: number; readonly bits: number }[];
  /** For an accusation: the suspect's chance, by the accuser's notes. */
  readonly chance?: number;
  /** For a question: one that promised its asker clearly more, with the bits that each was expected to give. */
  readonly better?: { readonly question: Question; readonly bits: number; readonly askedBits: number };
}

export interface Review {
  /** By seat, then by the number of moves made. */
  readonly knowledge: readonly (readonly Knowledge[])[];
  /** By seat: after how many moves only one suspect was left, before any accusation gave it away. */
  readonly firstKnew: readonly (number | null)[];
  readonly moves: readonly MoveReview[];
}

/** Goes over a match from every seat. Each judgement uses only what that seat knew then. */
export function review(record: MatchRecord<Sherlock13>): Review {
  const states = replayStates(rules, record).slice(0, -1);
  const seats = range(record.options.players);
  const knowledge = seats.map((seat) =>
    states.map((state): Knowledge => {
      const notes = notesOf(rules.view(state, seat));
      const { odds } = outcomesOf(notes);
      return { notes, suspects: odds.filter((deals) => deals > 0).length, entropy: entropyOf(odds) };
    }),
  );
  const known = (seat: Seat, moves: number) => itemAt(itemAt(knowledge, seat), moves);

  const moves = record.moves.map((move, index): MoveReview => {
    const learned = seats.map((seat) => {
      const [before, after] = [known(seat, index), known(seat, index + 1)];
      return { cleared: before.suspects - after.suspects, bits: before.entropy - after.entropy };
    });
    if (move.type === 'discard') return { learned };
    const { notes, entropy } = known(move.seat, index);
    const outcomes = outcomesOf(notes);
    if (move.type === 'accuse')
      return {
        learned,
        chance: (outcomes.odds[SUSPECTS.indexOf(move.suspect)] ?? 0) / totalOf(outcomes.odds),
      };
    const question = itemAt(bestQuestions(notes, outcomes), 0);
    const [bits, askedBits] = [
      entropy - entropyAfter(outcomes, question, notes),
      entropy - entropyAfter(outcomes, move, notes),
    ];
    return bits - askedBits < WORTH_SAYING ? { learned } : { learned, better: { question, bits, askedBits } };
  });

  const firstKnew = seats.map((seat) => {
    const told = record.moves.findIndex(
      (move) => move.type === 'accuse' && (move.seat === seat || move.suspect === record.setup.culprit),
    );
    const first = itemAt(knowledge, seat).findIndex(({ suspects }) => suspects === 1);
    return first >= 0 && (told < 0 || first <= told) ? first : null;
  });
  return { knowledge, firstKnew, moves };
}
