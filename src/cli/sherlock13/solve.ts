import type { Solution } from '../../games/sherlock13/deduction/index.ts';
import { notesCommand } from './notes-command.ts';

const countsOf = ({ deals, culprit, places }: Solution) => ({ deals, culprit, places });

export const solve = notesCommand('solve', {
  summary: "count the Sherlock 13 deals that fit one player's notes",
  description:
    "Count the deals that fit one player's notes, and give each card's chance of being in each place.",
  async answer(notes, solution) {
    const { oddsTable } = await import('./odds-table.ts');
    return { data: countsOf(solution), lines: oddsTable(notes, solution) };
  },
  withoutDeals: countsOf,
});
