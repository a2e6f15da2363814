import { itemAt, range } from '../../core/lists.ts';
import { percent } from '../../core/statistics.ts';
import { SUSPECTS } from '../../games/sherlock13/cards.ts';
import { findCorrections, type Solution } from '../../games/sherlock13/deduction/index.ts';
import { SUSPECT_NAMES } from '../../games/sherlock13/names.ts';
import { describeTurn } from '../../games/sherlock13/report.ts';
import type { Notes } from '../../games/sherlock13/types.ts';
import { columns } from '../terminal.ts';

export function oddsTable(
  { options: { players }, seat }: Notes,
  { deals, culprit, places }: Solution,
): string[] {
  const sides = players === 2 ? (['left', 'right'] as const) : [];
  const seats = range(players).map((other) => (other === seat ? 'You' : `Seat ${other}`));
  const rows = SUSPECTS.toSorted((one, other) => culprit[other] - culprit[one]).map((card) => {
    const counts = [culprit[card], ...places[card].seats, ...sides.map((side) => places[card][side])];
    return [SUSPECT_NAMES[card].en, ...counts.map((count) => (count === 0 ? '-' : percent(count / deals)))];
  });
  return [
    `${deals.toLocaleString('en')} ${deals === 1 ? 'deal fits' : 'deals fit'}.`,
    '',
    ...columns([['', 'Culprit', ...seats, ...(players === 2 ? ['Left', 'Right'] : [])], ...rows]),
  ];
}

export function conflictLines(notes: Notes, conflict: readonly number[]): string[] {
  const corrections = findCorrections(notes, [...conflict]);
  return [
    'No deal fits. With this hand, these answers cannot all be true:',
    ...conflict.map((index) => `  turns[${index}]: ${describeTurn(itemAt(notes.turns, index))}`),
    '',
    corrections.length > 0
      ? 'Any one of these corrections would mend the notes:'
      : 'No single correction mends the notes.',
    ...corrections.map(({ index, turn }) => `  turns[${index}]: ${describeTurn(turn)}`),
  ];
}
