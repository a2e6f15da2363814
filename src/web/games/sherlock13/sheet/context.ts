import type { Seat } from '../../../../core/game.ts';
import type { Suspect, SymbolId } from '../../../../games/sherlock13/cards.ts';
import type { Solution } from '../../../../games/sherlock13/deduction/index.ts';
import type { SheetData } from './answers.ts';
import { type Marks, type Spot, spotName } from './marks.ts';

/** What the grid and the list of suspects are both drawn from. */
export interface SheetProps {
  readonly data: SheetData;
  readonly names: readonly string[];
  /** The reader is not the player whose sheet this is, so nothing on it is "yours". */
  readonly onlooker?: boolean;
  /** A word under a player's name. */
  readonly tags?: readonly (string | null)[];
  readonly turn?: Seat | null;
  /** The first of the turns that are shown as new. By default, the latest. */
  readonly newSince?: number;
  readonly marks?: Marks;
  /** Given only where the full odds are shown. */
  readonly solution?: Solution;
  readonly selected?: Spot | null;
  /** The spots that an explanation is using. */
  readonly lit?: ReadonlySet<string>;
  onSelect?(spot: Spot): void;
}

/** Whether the sheet's own player has laid this card face up. */
export const hasLaidDown = ({ seat, turns }: SheetData, card: Suspect): boolean =>
  turns.some((turn) => turn.type === 'discard' && turn.seat === seat && turn.card === card);

/** How many of a symbol another player's whole hand holds, where the full odds show and leave no doubt. */
export function settledCount(
  { data, solution }: SheetProps,
  seat: Seat,
  symbol: SymbolId,
): number | undefined {
  if (!solution || seat === data.seat) return undefined;
  const [count, other] = solution.countsOf(seat, symbol);
  return other === undefined ? count : undefined;
}

/** The attributes of a spot's button. Without `onSelect` the sheet is only a picture. */
export function spotProps({ selected, lit, onSelect }: SheetProps, spot: Spot) {
  const name = spotName(spot);
  return {
    'data-spot': name,
    'data-selected': (selected && spotName(selected) === name) || undefined,
    'data-lit': lit?.has(name) || undefined,
    disabled: !onSelect,
    onClick: () => onSelect?.(spot),
  };
}
