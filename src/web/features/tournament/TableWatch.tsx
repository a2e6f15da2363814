import { useEffect } from 'react';
import { navigate } from '../../platform/navigation.ts';
import { toast } from '../../ui/toast.ts';
import { useTournamentTexts } from './texts.ts';
import { tableOf, useTournament } from './tournament.ts';

/** Runs beside a table's room, and takes its player back to the tournament once the table is no longer theirs to play at. */
export default function TableWatch({
  tournament,
  code,
  isWaiting,
}: {
  readonly tournament: string;
  readonly code: string;
  /** Whether the room's match has yet to start. */
  readonly isWaiting: boolean;
}) {
  const t = useTournamentTexts();
  const view = useTournament(tournament).value;
  const table = view?.rounds.at(-1)?.tables[tableOf(view, view.own)];
  const isOutdated =
    view !== null &&
    view.own !== null &&
    (view.isOver || table?.code !== code || (table.result !== null && table.result.from !== 'room'));
  // A table whose players change gets a new room, and those who were waiting go straight there.
  const newRoom = isWaiting && table?.result === null ? table.code : null;
  useEffect(() => {
    if (!isOutdated) return;
    toast(t('movedOn'));
    navigate(newRoom ? `/r/${newRoom}` : `/e/${tournament}`, { replace: true });
  }, [isOutdated, newRoom, tournament, t]);
  return null;
}
