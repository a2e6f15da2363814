import { z } from 'zod';
import type { Ms } from '../../core/game.ts';
import { sum } from '../../core/lists.ts';
import { fraction, pick, type Random } from '../../core/random.ts';
import { FORMAT } from '../../core/record.ts';
import { check, formatSchema, literal, requireKind, tidy } from '../../files/reading.ts';
import { fold, vocabulary } from '../../files/vocabulary.ts';
import { CARDS, type Card, DEFAULT_DECK, figures } from './cards.ts';
import { numberAt, rightCall } from './count.ts';
import { cards } from './schemas.ts';
import type { Word } from './types.ts';
import { COUGH } from './words.ts';

/** How many cards into a run each kind first appears. */
const ARRIVALS: Readonly<Record<Card, number>> = {
  spy: 0,
  phone: 8,
  gun: 15,
  'two-spies': 22,
  'two-phones': 30,
};
const LIMIT_MS = { first: 3500, least: 700, shrink: 0.982, secondWord: 350 };
/** The chance that a drill sets its situation up when it can. */
const DRILL_PULL = 0.75;

const ways = vocabulary('way', ['up', 'down', 'turning']);

export const situationSchema = z.object({
  card: cards.schema,
  after: cards.schema.nullable(),
  way: ways.schema,
});
/** A card, the one before it, and which way the count is running. It is turning just after a 7 or a 1. */
export type Situation = z.infer<typeof situationSchema>;

const tally = z.int().min(0);
export const progressSchema = z.object({
  runs: tally,
  /** The longest runs, in cards, longest first. */
  bests: z.array(tally).max(5),
  situations: z.array(situationSchema.extend({ seen: tally, slips: tally })).max(90),
});
export type Progress = z.infer<typeof progressSchema>;
export const NO_PROGRESS: Progress = { runs: 0, bests: [], situations: [] };

const usedBy = (played: readonly Card[]): number => sum(played.map(figures));

function wayAt(used: number): Situation['way'] {
  if (used > 1 && used % 6 === 1) return 'turning';
  return numberAt(used) > numberAt(used + 11) || used === 0 ? 'up' : 'down';
}

export const situationOf = (before: readonly Card[], card: Card): Situation => ({
  card,
  after: before.at(-1) ?? null,
  way: wayAt(usedBy(before)),
});

const isSame = (one: Situation, other: Situation): boolean =>
  one.card === other.card && one.after === other.after && one.way === other.way;

export function callFor(before: readonly Card[], card: Card): readonly Word[] {
  const used = usedBy(before);
  return rightCall(card, [numberAt(used), numberAt(used + 1)].slice(0, figures(card)), COUGH);
}

/** The kind of card that a run brings in at this point, if it does. */
export const arrivalAt = (played: number): Card | undefined =>
  CARDS.find((card) => ARRIVALS[card] === played);

export function nextCard(before: readonly Card[], random: Random, drill: Situation | null): Card {
  if (drill) {
    if (isSame(situationOf(before, drill.card), drill)) return drill.card;
    const setsUp = drill.after && wayAt(usedBy([...before, drill.after])) === drill.way;
    if (drill.after && setsUp && fraction(random) < DRILL_PULL) return drill.after;
    return pick(random, ['spy', 'spy', 'phone'] as const);
  }
  const known = CARDS.filter((card) => ARRIVALS[card] <= before.length);
  return (
    arrivalAt(before.length) ??
    pick(
      random,
      known.flatMap((card) => Array<Card>(DEFAULT_DECK[card]).fill(card)),
    )
  );
}

/** The time for a call, which shrinks with every card. `slowness` stretches it. */
export const limitFor = (played: number, card: Card, slowness: number): Ms =>
  Math.round(
    slowness *
      (Math.max(LIMIT_MS.least, LIMIT_MS.first * LIMIT_MS.shrink ** played) +
        (figures(card) - 1) * LIMIT_MS.secondWord),
  );

/** The cards of a run. If it ended in a slip, the last of them was that slip; otherwise all were called right. */
export interface PlayedRun {
  readonly cards: readonly Card[];
  readonly hasSlipped: boolean;
}

export const scoreOf = ({ cards, hasSlipped }: PlayedRun): number => cards.length - (hasSlipped ? 1 : 0);

const longest = (scores: readonly number[]): number[] =>
  scores.toSorted((one, other) => other - one).slice(0, 5);

export interface Call {
  readonly situation: Situation;
  readonly isSlip: boolean;
}

export function tallied(before: Progress['situations'], calls: readonly Call[]): Progress['situations'] {
  const tallies = before.map((known) => ({ ...known }));
  for (const { situation, isSlip } of calls) {
    const known = tallies.find((other) => isSame(other, situation)) ?? { ...situation, seen: 0, slips: 0 };
    if (!tallies.includes(known)) tallies.push(known);
    known.seen++;
    known.slips += Number(isSlip);
  }
  return tallies;
}

/** Only a plain run can set a best. */
export function withRun({ runs, bests, situations }: Progress, run: PlayedRun, isPlain: boolean): Progress {
  const calls = run.cards.map((card, index) => ({
    situation: situationOf(run.cards.slice(0, index), card),
    isSlip: run.hasSlipped && index === run.cards.length - 1,
  }));
  const score = scoreOf(run);
  return {
    runs: runs + 1,
    bests: longest(isPlain && score > 0 ? [...bests, score] : bests),
    situations: tallied(situations, calls),
  };
}

/** Worst first. A situation met only once or twice is not yet trusted. */
export const weakSpots = ({ situations }: Pick<Progress, 'situations'>): Progress['situations'] =>
  situations
    .filter(({ slips }) => slips > 0)
    .sort((one, other) => other.slips / (other.seen + 3) - one.slips / (one.seen + 3));

/**
 * Keeps the larger of each figure, so that no best or weak spot of either side is lost and importing twice adds
 * nothing. A sum would count twice the runs that both sides already share.
 */
export function merged(own: Progress, other: Progress): Progress {
  const all = [...own.situations, ...other.situations];
  const extra = own.bests.reduce(
    (rest, best) => (rest.includes(best) ? rest.toSpliced(rest.indexOf(best), 1) : rest),
    other.bests,
  );
  return {
    runs: Math.max(own.runs, other.runs),
    bests: longest([...own.bests, ...extra]),
    situations: all
      .filter((situation, index) => all.findIndex((first) => isSame(first, situation)) === index)
      .map((situation) => {
        const most = (figure: 'seen' | 'slips') =>
          Math.max(...all.filter((tally) => isSame(tally, situation)).map((tally) => tally[figure]));
        return { ...situation, seen: most('seen'), slips: most('slips') };
      }),
  };
}

const KIND = 'training';
const FIELDS = {
  kind: fold,
  runs: literal,
  bests: literal,
  situations: null,
  card: cards.resolve,
  after: cards.resolve,
  way: ways.resolve,
  seen: literal,
  slips: literal,
};

export const progressFile = (progress: Progress) => ({
  format: FORMAT,
  game: 'mission007',
  kind: KIND,
  ...progress,
});

/** Throws an `InputError`. */
export function readProgress(json: unknown): Progress {
  requireKind(KIND, json);
  const tidied = tidy(json, FIELDS);
  check(
    z.object({ format: formatSchema, kind: z.literal(KIND, 'this is not a file of Mission 007 training') }),
    tidied,
  );
  return check(progressSchema, tidied, 'mission007');
}
