import type { Action, Notes } from '../../../../games/sherlock13/types.ts';
import type { Spot } from '../sheet/marks.ts';

/** The move that a spot on a seat's sheet stands for, if it stands for one. */
export function moveAt(spot: Spot, { seat, options }: Notes): Action | null {
  if (spot.kind === 'suspect') return { type: 'accuse', suspect: spot.suspect };
  if (spot.kind === 'symbol') return options.players > 2 ? { type: 'ask-all', symbol: spot.symbol } : null;
  return spot.seat === seat ? null : { type: 'ask-one', target: spot.seat, symbol: spot.symbol };
}
