// Each player's chance of winning with good play, given what every player knows.
//
// The network values the position for each seat in turn. It was trained against weaker players, and for the end of a
// seat's own turn, so its values do not add up to 1. They are calibrated: each seat gets a score that is linear in its
// value and its features, with weights that depend on how long it has to wait, and a softmax turns the scores into chances.

import type { Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { mean, softmax } from '../../../core/statistics.ts';
import { cardsIn, intersect } from '../card-set.ts';
import { isCertain } from '../deduction/belief.ts';
import { forecastFor, questionsFor } from '../deduction/index.ts';
import type { Notes, State } from '../types.ts';
import calibration from './calibration.json' with { type: 'json' };
import { nextQuestion, opponentsOf } from './lookahead.ts';
import { modelOf } from './opponent-model.ts';
import { NO_MOVES } from './opponent-types.ts';
import { logOdds, networkFor, ownFeatureNames, type Position, positionOf } from './value.ts';

export const termNames = (players: number): string[] => [
  ...['constant', 'isCertain', 'networkLogOdds', 'threat'],
  ...ownFeatureNames(players).flatMap((name) => [name, `${name}Squared`]),
];

const IS_CERTAIN = 1;

/** What every player knows at one moment. `notes` is by seat. */
export interface Table extends Pick<State, 'options' | 'turn' | 'swapping' | 'out' | 'winner'> {
  readonly notes: readonly Notes[];
}

/** The seats that are still in, from the one that can accuse first, each with its terms, as `termNames` lists them. */
export function termsAt({ options, turn, swapping, out, notes }: Table): { seat: Seat; terms: number[] }[] {
  const { players } = options;
  // Someone who has begun a swap has used their turn.
  const first = swapping ? 1 - turn : turn;
  const seats = [first, ...opponentsOf(first, players, out)];
  const model = modelOf(NO_MOVES, players);
  const outlooks = seats.map((seat) => {
    const [own, forecast] = [itemAt(notes, seat), forecastFor(itemAt(notes, seat))];
    const taken = own.turns.filter((made) => made.type === 'take' && made.seat === seat).length;
    const next = players === 2 ? nextQuestion(forecast, questionsFor(own), taken) : null;
    return { belief: forecast.belief, deals: forecast.deals, model, next };
  });
  // The real culprit is not looked at, but only those whom no player can rule out.
  const culprits = cardsIn(outlooks.map(({ belief }) => belief.suspects).reduce(intersect));
  return outlooks.map((own, wait) => {
    const { belief, deals } = own;
    const others = [...outlooks.slice(wait + 1), ...outlooks.slice(0, wait)];
    const positions = culprits.map((culprit) =>
      positionOf(own, others, { culprit, weight: belief.total / deals }, options),
    );
    const meanOf = (term: (position: Position) => number) => mean(positions.map(term));
    const features = ownFeatureNames(players).map((_, at) => meanOf((one) => itemAt(one.features, at)));
    const terms = [
      1,
      Number(isCertain(belief)),
      meanOf((position) => logOdds(networkFor(players), position)),
      meanOf(({ threat }) => threat),
      ...features.flatMap((feature) => [feature, feature ** 2]),
    ];
    return { seat: itemAt(seats, wait), terms };
  });
}

/** `weights` has a row for each wait, from 0 turns. */
export function calibrated(
  seats: readonly { readonly terms: readonly number[] }[],
  weights: readonly (readonly number[])[],
): number[] {
  // Whoever is certain and on turn wins.
  if (itemAt(seats, 0).terms[IS_CERTAIN]) return seats.map((_, wait) => Number(wait === 0));
  return softmax(
    seats.map(({ terms }, wait) => sum(terms.map((term, at) => term * itemAt(itemAt(weights, wait), at)))),
  );
}

/** By seat. They add up to 1. */
export function chancesAt(table: Table): number[] {
  const { players } = table.options;
  if (table.winner !== null) return range(players).map((seat) => Number(seat === table.winner));
  const seats = termsAt(table);
  const chances = calibrated(seats, itemAt(calibration.tables, players - 2).weights);
  return range(players).map((seat) => chances[seats.findIndex((one) => one.seat === seat)] ?? 0);
}
