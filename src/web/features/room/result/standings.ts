import { useMemo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { creditedWinner, type FinishedMatch, type Finisher } from '../../../../protocol/match-result.ts';
import { personOf } from '../../../../protocol/person.ts';
import { useLanguage } from '../../../locales/language.ts';
import type { RoomContext } from '../handle.ts';
import { useRoomTexts } from '../texts.ts';

/** Someone on a podium. */
type Placed = Pick<Finisher, 'kind' | 'name' | 'face' | 'colour' | 'place' | 'leftOrder'>;

export interface Standings {
  /** The best first. */
  readonly places: readonly { readonly seat: Seat; readonly player: Placed; readonly hasWon: boolean }[];
  readonly highlights: readonly { readonly player: Placed; readonly text: string }[];
  /** Who won, in a few words. */
  readonly headline: string;
}

/** They go by the names that they have now, as they do in the score beside them. */
const finishersOf = (room: RoomContext, { players }: FinishedMatch): Finisher[] =>
  players.map((player, seat) => ({ ...player, ...personOf(room.players[seat] ?? player) }));

/** Who won, if it was a bot that stood in for someone. */
export function useStandInVerdict(room: RoomContext, result: FinishedMatch | null): string | null {
  const t = useRoomTexts();
  if (!result || result.winner === creditedWinner(result)) return null;
  return t('end.standInWins', { name: finishersOf(room, result)[result.winner ?? 0]?.name });
}

/** A result as the podium and the picture show it. */
export function useStandings(room: RoomContext, result: FinishedMatch): Standings {
  const t = useRoomTexts();
  const [{ ui }, language] = [room, useLanguage()];
  const { record, winner } = result;
  const players = finishersOf(room, result);
  const told = useMemo(
    () => (winner === null ? [] : ui.highlightsOf(record, language)),
    [ui, record, winner, language],
  );
  return {
    places: players
      .map((player, seat) => ({ seat, player, hasWon: seat === creditedWinner(result) }))
      .sort((one, other) => one.player.place - other.player.place),
    // What a bot did in someone's seat is not theirs.
    highlights: told
      .map(({ seat, text }) => ({ player: itemAt(players, seat), text }))
      .filter(({ player }) => player.leftOrder === null),
    headline: useStandInVerdict(room, result) ?? t('end.wins', { name: players[winner ?? 0]?.name }),
  };
}

/** Where on a podium the player at this index of `places` stands: the winner in the middle, the next to either side. */
export const podiumColumn = (index: number): number => (index % 2 === 1 ? -(index + 1) / 2 : index / 2);
