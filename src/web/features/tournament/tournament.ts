import { isPending } from '../../../club/tournament.ts';
import type { TournamentCommand, TournamentView } from '../../../protocol/tournament.ts';
import { type Answer, useAnswer } from '../../player/answers.tsx';
import { useTournamentTexts } from './texts.ts';

const LOOK_EVERY_MS = 2500;

export const useTournament = (id: string): Answer<TournamentView> =>
  useAnswer(`tournaments/${id}`, {}, LOOK_EVERY_MS);

export interface TournamentProps {
  readonly view: TournamentView;
  /** Gives whether it was carried out. The reader is told why if it was not. */
  send(command: TournamentCommand): Promise<boolean>;
}

/** The number, from 0, of an entrant's table in the latest round. It is -1 if they have none. */
export const tableOf = ({ rounds }: TournamentView, entrant: number | null): number =>
  rounds.at(-1)?.tables.findIndex(({ players }) => players.some((id) => id === entrant)) ?? -1;

export function useRoundName({ rounds, setup }: TournamentView): (round: number) => string {
  const t = useTournamentTexts();
  return (round) =>
    rounds[round]?.isFinal ? t('final') : t('round', { number: round + 1, rounds: setup.rounds });
}

/** Whether there is still a round that someone who signed up now could play in. */
export const isOpenToNewcomers = ({ isOver, next, rounds }: TournamentView): boolean =>
  !isOver && (next === 'round' || rounds.some(({ isFinal, tables }) => !isFinal && tables.some(isPending)));

/** Whether these players could play in a room. */
export const havePhones = ({ entrants }: TournamentView, players: readonly number[]): boolean =>
  players.every((id) => entrants[id]?.hasPhone);
