import { itemAt, sum } from '../../../core/lists.ts';
import { TIE } from '../deduction/weigh.ts';
import { beliefIn, chanceToName, type Standing } from './standing.ts';

// What `master` expects of a stranger: some care in asking, and some nerve in accusing.

/** A rival accuses, on this share of their turns, once a suspect reaches this chance. The last two overlook things. */
const NERVES = [
  ...[0.25, 1 / 3, 0.4, 0.5, 0.6, 0.75, 1].map((chance) => ({ chance, share: 0.99 })),
  { chance: 0.5, share: 0.25 },
  { chance: 1, share: 0.4 },
];
/** How common each of `NERVES` is. */
const NERVE_SHARES = {
  exactOfTwo: [0.01, 0.04, 0.02, 0.13, 0.02, 0.02, 0.75, 0.005, 0.005],
  exact: [0.03, 0.55, 0.04, 0.16, 0.03, 0.02, 0.16, 0.005, 0.005],
  careful: [0.06, 0.17, 0.15, 0.22, 0.11, 0.1, 0.15, 0.02, 0.02],
  careless: [0.03, 0.08, 0.07, 0.11, 0.06, 0.05, 0.1, 0.2, 0.3],
};

/**
 * A question is e times less likely for each `temperature` bits that it gives up against the best one.
 * `lapses` is the share of questions that are asked for no reason that shows.
 */
const CARES = [
  { temperature: 1e-6, lapses: 0.002, share: 0.2 },
  { temperature: 0.015, lapses: 0.02, share: 0.13 },
  { temperature: 0.04, lapses: 0.03, share: 0.19 },
  { temperature: 0.09, lapses: 0.03, share: 0.21 },
  { temperature: 0.2, lapses: 0.03, share: 0.17 },
  { temperature: 0.6, lapses: 0.3, share: 0.1 },
];
const CARELESS = 0.3;
/** The chance of an accusation that a rival's nerve does not call for. */
const STRAY_ACCUSATION = 0.005;
/** How an accuser picks: a favourite, any suspect by its chance, or any card at all. */
const NAMES = { favourite: 0.85, suspect: 0.145, card: 0.005 };

const accusesAt = (chance: number): number[] =>
  NERVES.map((nerve) => (chance >= nerve.chance - TIE ? nerve.share : STRAY_ACCUSATION));

/** The chance of a move, or of several, for each care and for each nerve. */
export interface Signs {
  readonly cares: readonly number[];
  readonly nerves: readonly number[];
}

export const NO_SIGNS: Signs = { cares: CARES.map(() => 1), nerves: NERVES.map(() => 1) };

export const together = (one: Signs, other: Signs): Signs => ({
  cares: one.cares.map((chance, care) => chance * (other.cares[care] as number)),
  nerves: one.nerves.map((chance, nerve) => chance * (other.nerves[nerve] as number)),
});

/** `entropies` are what each open question would have left the asker, and `asked` is a place in them. */
export function signsOfAsking({ chance }: Standing, entropies: readonly number[], asked: number): Signs {
  const least = Math.min(...entropies);
  const cares = CARES.map(({ temperature, lapses }) => {
    const appeal = (entropy: number) => Math.exp((least - entropy) / temperature);
    let all = 0;
    for (const entropy of entropies) all += appeal(entropy);
    return ((1 - lapses) * appeal(itemAt(entropies, asked))) / all + lapses / entropies.length;
  });
  return { cares, nerves: accusesAt(chance).map((accuses) => 1 - accuses) };
}

export function signsOfAccusing(standing: Standing, card: number): Signs {
  const names =
    NAMES.favourite * chanceToName(standing, card) +
    NAMES.suspect * beliefIn(standing, card) +
    NAMES.card / standing.odds.length;
  return { ...NO_SIGNS, nerves: accusesAt(standing.chance).map((accuses) => accuses * names) };
}

/** What a rival's moves say of them, if they hold a given hand. */
export interface Temper {
  /** The chance of those moves. */
  readonly likelihood: number;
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
  const cares = CARES.map(({ share }, care) => {
    let all = 0;
    nerveSharesOf(care, players).forEach((nerveShare, nerve) => {
      const chance = share * (signs.cares[care] as number) * nerveShare * (signs.nerves[nerve] as number);
      nerves[nerve] = (nerves[nerve] as number) + chance;
      all += chance;
    });
    return all;
  });
  const likelihood = sum(cares);
  return {
    likelihood,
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
