import { itemAt, sum } from '../../../core/lists.ts';
import { TIE } from '../deduction/weigh.ts';
import { CARES, NERVES, RACERS, type Signs } from './signs.ts';

// What `master` expects of a stranger, and what it makes of them once they have moved.

/** How common each of `NERVES` is. */
const NERVE_SHARES = {
  exactOfTwo: [0.01, 0.04, 0.02, 0.13, 0.02, 0.02, 0.75, 0.005, 0.005],
  exact: [0.03, 0.55, 0.04, 0.16, 0.03, 0.02, 0.16, 0.005, 0.005],
  careful: [0.06, 0.17, 0.15, 0.22, 0.11, 0.1, 0.15, 0.02, 0.02],
  careless: [0.03, 0.08, 0.07, 0.11, 0.06, 0.05, 0.1, 0.2, 0.3],
  racer: [0.01, 0.02, 0.02, 0.15, 0.05, 0.05, 0.3, 0.39, 0.01],
};
const CARELESS = 0.3;

/** What a rival's moves say of them, if they hold a given hand. */
export interface Temper {
  /** In proportion to the chance of those moves. */
  readonly likelihood: number;
  /** The chance that they are a racer. */
  readonly racer: number;
  /** The chance that they ask only the very best questions. */
  readonly exact: number;
  /** Their expected place in `CARES`, from 0 to 1. */
  readonly looseness: number;
  /** The chance of each of `NERVES`. */
  readonly nerves: readonly number[];
}

function nerveSharesOf(care: number, players: number): readonly number[] {
  if (care === 0) return players === 2 ? NERVE_SHARES.exactOfTwo : NERVE_SHARES.exact;
  return itemAt(CARES, care).temperature < CARELESS ? NERVE_SHARES.careful : NERVE_SHARES.careless;
}

export function temperOf(signs: Signs, players: number): Temper {
  const nerves = NERVES.map(() => 0);
  /** Shares one kind of rival out among the nerves, and gives its weight once their signs are counted. */
  const addKind = (weight: number, nerveShares: readonly number[]): number => {
    let all = 0;
    nerveShares.forEach((share, nerve) => {
      const chance = weight * share * (signs.nerves[nerve] as number);
      nerves[nerve] = (nerves[nerve] as number) + chance;
      all += chance;
    });
    return all;
  };
  const cares = CARES.map(({ share }, care) =>
    addKind(share * (signs.cares[care] as number), nerveSharesOf(care, players)),
  );
  const racing = sum(RACERS.map(({ share }, racer) => share * (signs.racers[racer] as number)));
  const racer = players === 2 ? addKind(racing, NERVE_SHARES.racer) : 0;
  const likelihood = sum(cares) + racer;
  return {
    likelihood,
    racer: racer / likelihood,
    exact: itemAt(cares, 0) / likelihood,
    looseness: sum(cares.map((chance, care) => chance * care)) / likelihood / (CARES.length - 1),
    nerves: nerves.map((chance) => chance / likelihood),
  };
}

/** The chance that a rival accuses on a turn when their likeliest suspect has this chance. */
export function chanceToAccuse({ nerves }: Temper, chance: number): number {
  let accuses = 0;
  NERVES.forEach((nerve, index) => {
    if (chance >= nerve.chance - TIE) accuses += nerve.share * (nerves[index] as number);
  });
  return accuses;
}
