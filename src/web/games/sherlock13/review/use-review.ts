import { useEffect } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { accuracyOf, gradeMove } from '../../../../games/sherlock13/engine/grades.ts';
import type { Overview } from '../../../../games/sherlock13/review.ts';
import type { Notes, Sherlock13 } from '../../../../games/sherlock13/types.ts';
import type { ReplayProps } from '../../../game-api/manifest.ts';
import { useAnalyses, useEngine } from '../analysis/use-engine.ts';
import { noteAccuracy } from '../progress/accuracy.ts';
import { noteMistake } from '../puzzles/store.ts';
import type { ReviewPlace } from './place.ts';

/**
 * Fills a review in: the overview, then the position in view, then the moves of the seat in view. Once the player's own
 * moves are all graded, their accuracy is kept, and the mistakes that make fair puzzles. `positions` has each move's maker's notes before it.
 */
export function useReview(
  { record, names, result }: ReplayProps<Sherlock13>,
  positions: readonly Notes[],
  { seat, turn }: ReviewPlace,
) {
  const overview = useEngine<Overview>(['overview'], (api) => api.overview(record)).get('overview');
  const own = [...positions.entries()].filter(([, notes]) => notes.seat === seat);
  const analysisOf = useAnalyses(
    overview ? [...positions.slice(turn, turn + 1), ...own.map(([, notes]) => notes)] : [],
  );
  const graded = own.flatMap(([index, notes]) => {
    const moves = analysisOf(notes);
    return moves ? { index, notes, moves, ...gradeMove(moves, itemAt(record.moves, index)) } : [];
  });
  const accuracy = graded.length > 0 && graded.length === own.length ? accuracyOf(graded) : null;

  // Where a bot stood in, some of the moves were not the player's.
  const ownResult = result?.seat === seat && result.players[seat]?.level === null ? result : null;
  useEffect(() => {
    if (ownResult?.counts && accuracy !== null) noteAccuracy(ownResult, accuracy);
  }, [ownResult, accuracy]);
  const mistakes = graded.filter(
    ({ grade, better }) => (grade === 'mistake' || grade === 'blunder') && better?.type !== 'discard',
  );
  const ids = ownResult && accuracy !== null ? mistakes.map(({ index }) => `${ownResult.id}/${index}`) : [];
  useEngine<void>(ids, async (api, id) => {
    const { notes, moves } = itemAt(mistakes, ids.indexOf(id));
    if (await api.isSolvable({ notes, moves })) noteMistake({ id, notes, names });
  });

  return {
    overview,
    analysisAt: (index: number) => analysisOf(itemAt(positions, index)),
    faults: graded.flatMap(({ index, better }) => (better ? index : [])),
    accuracy,
    isBusy:
      overview === undefined ||
      (overview !== null && own.some(([, notes]) => analysisOf(notes) === undefined)),
  };
}
