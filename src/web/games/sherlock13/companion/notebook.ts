import type { Seat } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import type { RoomSettings } from '../../../../games/sherlock13/room.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { cleanName, distinctName } from '../../../../protocol/names.ts';

/** One game at a real table, as its player has noted it. */
export interface Notebook {
  /** Names the sheet's pencil marks. */
  readonly id: string;
  readonly notes: Notes;
  /** By seat. An empty one is shown by its number. */
  readonly names: readonly string[];
  readonly help: RoomSettings['help'];
}

/** The other seats, clockwise from the player's left. */
export const otherSeats = ({ options: { players }, seat }: Pick<Notes, 'options' | 'seat'>): Seat[] =>
  range(players - 1).map((step) => (seat + step + 1) % players);

/** A name for every seat, no two alike. */
export function seatNames(
  { options, seat: own }: Pick<Notes, 'options' | 'seat'>,
  typed: readonly string[],
  words: { readonly you: string; numbered(seat: Seat): string },
): string[] {
  const names: string[] = [];
  for (const seat of range(options.players)) {
    const name = cleanName(typed[seat] ?? '') || words.numbered(seat);
    names.push(seat === own ? words.you : distinctName(name, [words.you, ...names]));
  }
  return names;
}

const KEPT_STEPS = 60;
/** About 200 kB. It leaves the browser's storage to the rest of the app, however long an opened file is. */
const KEPT_TURNS = 3000;

/** The notebooks that Undo can go back to, oldest first, with one more. */
export function withStep(past: readonly Notebook[], latest: Notebook): Notebook[] {
  const kept = [latest];
  let turns = latest.notes.turns.length;
  for (const earlier of past.slice(1 - KEPT_STEPS).reverse()) {
    turns += earlier.notes.turns.length;
    if (turns > KEPT_TURNS) break;
    kept.unshift(earlier);
  }
  return kept;
}
