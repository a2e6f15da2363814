import { itemAt, sum } from '../../../core/lists.ts';
import type { Question } from '../deduction/outcomes.ts';
import type { Expected } from '../deduction/survey.ts';
import { TIE } from '../deduction/weigh.ts';
import { softShares } from './mixing.ts';
import { beliefIn, chanceToName, type Standing } from './standing.ts';

// How likely a move is from each kind of rival. Most have some care in asking, and some nerve in accusing.
// With two players there is also the racer, who plays as `master` does: they swap late, and hide what they can.

/** A rival accuses, on this share of their turns, once a suspect reaches this chance. The last two overlook things. */
export const NERVES = [
  ...[0.25, 1 / 3, 0.4, 0.5, 0.6, 0.75, 1].map((chance) => ({ chance, share: 0.99 })),
  { chance: 0.5, share: 0.25 },
  { chance: 1, share: 0.4 },
];

/**
 * A question is e times less likely for each `temperature` bits that it gives up against the best one.
 * `lapses` is the share of questions that are asked for no reason that shows, and `share` how common the care is.
 */
export const CARES = [
  { temperature: 1e-6, lapses: 0.002, share: 0.2 },
  { temperature: 0.015, lapses: 0.02, share: 0.13 },
  { temperature: 0.04, lapses: 0.03, share: 0.19 },
  { temperature: 0.09, lapses: 0.03, share: 0.21 },
  { temperature: 0.2, lapses: 0.03, share: 0.17 },
  { temperature: 0.6, lapses: 0.3, share: 0.1 },
];

/**
 * A racer learns the other hand first. A question is e times less likely for each `temperature` bits by which its answer
 * is less news than the best. `chosen` is the share of discards that are picked with care, and `share` how common the
 * racer is beside all of `CARES`. The first two are near the best fits to a `master` that does not mix, and to one that does.
 * The last asks out of habit, or to seem careless: poor questions are no proof of poor deduction.
 */
export const RACERS = [
  { temperature: 0.17, lapses: 0.04, chosen: 0.75, share: 0.12 },
  { temperature: 0.5, lapses: 0.04, chosen: 0.3, share: 0.12 },
  { temperature: 0.5, lapses: 0.9, chosen: 0.3, share: 0.25 },
];

/** To a racer, a swap appeals as much as the best question at `bits` of doubt, and e times more for each `step` less. */
const SWAPPING = { bits: 3, step: 0.28 };

/** A chosen discard is e times less likely for each `temperature` that it adds to the other player's chance. */
const LAYING = { temperature: 0.045, chosenByOthers: 0.1 };

/** The chance of an accusation that a rival's nerve does not call for. */
const STRAY_ACCUSATION = 0.005;
/** How an accuser picks: a favourite, any suspect by its chance, or any card at all. */
const NAMES = { favourite: 0.85, suspect: 0.145, card: 0.005 };

/** The chance of a move, or of several, for each racer, care and nerve. */
export interface Signs {
  readonly racers: readonly number[];
  readonly cares: readonly number[];
  readonly nerves: readonly number[];
}

export const NO_SIGNS: Signs = {
  racers: RACERS.map(() => 1),
  cares: CARES.map(() => 1),
  nerves: NERVES.map(() => 1),
};

export const together = (one: Signs, other: Signs): Signs => ({
  racers: one.racers.map((chance, racer) => chance * (other.racers[racer] as number)),
  cares: one.cares.map((chance, care) => chance * (other.cares[care] as number)),
  nerves: one.nerves.map((chance, nerve) => chance * (other.nerves[nerve] as number)),
});

const accusesAt = (chance: number): number[] =>
  NERVES.map((nerve) => (chance >= nerve.chance - TIE ? nerve.share : STRAY_ACCUSATION));

/** An open question, as the asker saw it. */
export type Choice = Pick<Question, 'type'> & Pick<Expected, 'entropy' | 'news'>;

function chanceOfChoosing(appeals: readonly number[], chosen: number, lapses: number): number {
  return ((1 - lapses) * itemAt(appeals, chosen)) / sum(appeals) + lapses / appeals.length;
}

function appealsToRacer(doubt: number, choices: readonly Choice[], temperature: number): number[] {
  const asks = choices.filter(({ type }) => type !== 'take');
  const most = Math.max(...asks.map(({ news }) => news));
  const ofSide = Math.exp((SWAPPING.bits - doubt) / SWAPPING.step) / (choices.length - asks.length);
  return choices.map(({ type, news }) => (type === 'take' ? ofSide : Math.exp((news - most) / temperature)));
}

/** `asked` is a place in `choices`. */
export function signsOfAsking(standing: Standing, choices: readonly Choice[], asked: number): Signs {
  const least = Math.min(...choices.map(({ entropy }) => entropy));
  return {
    racers: RACERS.map(({ temperature, lapses }) =>
      chanceOfChoosing(appealsToRacer(standing.entropy, choices, temperature), asked, lapses),
    ),
    cares: CARES.map(({ temperature, lapses }) => {
      const appeals = choices.map(({ entropy }) => Math.exp((least - entropy) / temperature));
      return chanceOfChoosing(appeals, asked, lapses);
    }),
    nerves: accusesAt(standing.chance).map((accuses) => 1 - accuses),
  };
}

/** `gifts` are the chances that each card would have given the other player, and `laid` is a place in them. */
export function signsOfLaying(gifts: readonly number[], laid: number): Signs {
  const worths = gifts.map((gift) => -gift);
  const appeals = softShares(worths, LAYING.temperature);
  const chanceIf = (chosen: number) => chanceOfChoosing(appeals, laid, 1 - chosen);
  return {
    ...NO_SIGNS,
    racers: RACERS.map(({ chosen }) => chanceIf(chosen)),
    cares: CARES.map(() => chanceIf(LAYING.chosenByOthers)),
  };
}

export function signsOfAccusing(standing: Standing, card: number): Signs {
  const names =
    NAMES.favourite * chanceToName(standing, card) +
    NAMES.suspect * beliefIn(standing, card) +
    NAMES.card / standing.odds.length;
  return { ...NO_SIGNS, nerves: accusesAt(standing.chance).map((accuses) => accuses * names) };
}
