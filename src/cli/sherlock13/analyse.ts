import { percent } from '../../core/statistics.ts';
import { notesCommand } from './notes-command.ts';

export const analyse = notesCommand('analyse', {
  summary: "rate every Sherlock 13 move from one player's notes",
  description:
    "List every legal move, best first, with that player's chance of winning. It must be their turn.",
  async answer(notes) {
    const engine = await import('../../games/sherlock13/engine/analysis.ts');
    const { describeMove } = await import('../../games/sherlock13/report.ts');
    const data = engine.analyse(notes);
    const lines = data.moves.map(
      ({ move, chance }) => `${percent(chance).padStart(6)}  ${describeMove(move)}`,
    );
    return { data, lines };
  },
  withoutDeals: () => ({ moves: [] }),
});
