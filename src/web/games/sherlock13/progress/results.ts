import { LEVELS } from '../../../../games/sherlock13/bots/levels.ts';
import type { OwnResult } from '../../../../protocol/match-result.ts';
import { hasWon } from '../../../player/results/matches.ts';

const OPPONENTS = ['people', ...LEVELS, 'ladder'] as const;
export const HELP_KINDS = ['alone', 'helped', 'unknown'] as const;

type Tally = Record<(typeof HELP_KINDS)[number], { matches: number; wins: number }>;

/** A table with anyone but Parlour's bots counts as people, and any other goes by its strongest bot. */
function opponentIn({ kind, players, seat }: OwnResult): (typeof OPPONENTS)[number] {
  const others = players.filter((_, other) => other !== seat);
  if (kind === 'ladder') return 'ladder';
  if (others.some((other) => other.kind !== 'bot')) return 'people';
  return LEVELS.findLast((level) => others.some((other) => other.level === level)) ?? 'people';
}

/** Earlier releases did not record help, but the ladder and rated matches never had any. */
function helpIn({ isHelped, kind, isRated }: OwnResult): keyof Tally {
  if (isHelped !== undefined) return isHelped ? 'helped' : 'alone';
  return kind === 'ladder' || isRated ? 'alone' : 'unknown';
}

/** One row for each size of table and kind of opponent that the player has met. */
export function resultsByTable(results: readonly OwnResult[]) {
  const counted = results.filter((result) => hasWon(result) !== null);
  return [2, 3, 4].flatMap((players) =>
    OPPONENTS.flatMap((opponent) => {
      const own = counted.filter(
        (result) => result.players.length === players && opponentIn(result) === opponent,
      );
      const tallies = HELP_KINDS.map((help) => {
        const matches = own.filter((result) => helpIn(result) === help);
        return [help, { matches: matches.length, wins: matches.filter(hasWon).length }];
      });
      return own.length > 0 ? { players, opponent, ...(Object.fromEntries(tallies) as Tally) } : [];
    }),
  );
}
