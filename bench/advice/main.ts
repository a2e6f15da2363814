// Whether the engine's advice wins matches against the field, and how it grades `master`'s own moves.
import { range } from '../../src/core/lists.ts';
import { winInterval } from '../../src/core/statistics.ts';
import { chooseMove } from '../../src/games/sherlock13/bots/index.ts';
import { analyse, rateMoves } from '../../src/games/sherlock13/engine/analysis.ts';
import { gradeMove, LOSSES } from '../../src/games/sherlock13/engine/grades.ts';
import { heldOutField } from '../bots/field.ts';
import { bot, type Entrant, measure, notesAt, playMatch, type Table } from '../bots/matches.ts';
import { flags, isChosen, report } from '../flags.ts';

/** For two, three and four players. The corrections make so large a difference that fewer matches show it. */
const MATCHES = { best: [2000, 1200, 600], corrected: [400, 300, 240], graded: [150, 120, 80] };

const firstMove: Entrant = () => (notes) => analyse(notes).moves[0].move;

/** Takes the review's better move wherever one is offered. */
const corrected =
  (level: 'casual' | 'sharp'): Entrant =>
  () =>
  (notes, random) => {
    const move = chooseMove(notes, { level }, random);
    return gradeMove(rateMoves(notes), move).better ?? move;
  };

function mistakesOfMaster(table: Table, matches: number) {
  const losses: number[] = [];
  for (const match of range(matches))
    playMatch(table, match, (state, random) => {
      const move = chooseMove(notesAt(state), { level: 'master' }, random);
      const { best, chance } = gradeMove(rateMoves(notesAt(state)), move);
      losses.push(best - chance);
      return move;
    });
  const mistakes = losses.filter((loss) => loss >= LOSSES.mistake).length;
  return {
    moves: losses.length,
    share: mistakes / losses.length,
    interval: winInterval(mistakes, losses.length),
  };
}

const tables = [2, 3, 4].filter(isChosen).map((players) => {
  const table = { options: { players, expert: false }, rivals: heldOutField, seed: flags.seed };
  const countOf = (kind: keyof typeof MATCHES) => (flags.quick ? players : MATCHES[kind][players - 2]);
  const wins = (entrant: Entrant, kind: keyof typeof MATCHES) => {
    const { ms: _, ...result } = measure(entrant, table, countOf(kind));
    return result;
  };
  const withAndWithout = (level: 'casual' | 'sharp') => ({
    alone: wins(bot({ level }), 'corrected'),
    corrected: wins(corrected(level), 'corrected'),
  });
  return {
    players,
    master: wins(bot({ level: 'master' }), 'best'),
    firstMove: wins(firstMove, 'best'),
    casual: withAndWithout('casual'),
    sharp: withAndWithout('sharp'),
    mistakesOfMaster: mistakesOfMaster(table, countOf('graded')),
  };
});
report({ tables });
