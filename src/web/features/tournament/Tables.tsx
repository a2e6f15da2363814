import type { ReactNode } from 'react';
import { itemAt } from '../../../core/lists.ts';
import type { TableView, TournamentView } from '../../../protocol/tournament.ts';
import { PersonLine } from '../../player/PeopleTable.tsx';
import styles from './Tournament.module.css';
import { useTournamentTexts } from './texts.ts';

function stateOf({ result, isBoxed, isPlaying }: TableView) {
  if (result) return result.from === 'players' ? 'entered' : 'done';
  if (isBoxed) return 'boxed';
  return isPlaying ? 'playing' : 'waiting';
}

interface TableCardProps {
  readonly view: TournamentView;
  readonly round: number;
  readonly index: number;
  readonly children?: ReactNode;
}

/** One table: its players from whoever starts or, once it has a result, from whoever won. */
export function TableCard({ view, round, index, children }: TableCardProps) {
  const t = useTournamentTexts();
  const table = itemAt(itemAt(view.rounds, round).tables, index);
  const seats = table.players
    .map((id, seat) => ({ id, place: table.result?.places[seat] ?? 0 }))
    .sort((one, other) => one.place - other.place);
  return (
    <section className={styles.table} data-state={stateOf(table)} data-table={`${round}/${index}`}>
      <h3>
        {t('table', { number: index + 1 })} <small>{t(`states.${stateOf(table)}`)}</small>
      </h3>
      <ol>
        {seats.map(({ id, place }, order) => (
          <li key={id}>
            <PersonLine person={itemAt(view.entrants, id)} />
            {place > 0 ? <b>{t('result.place', { place })}</b> : order === 0 && <small>{t('starts')}</small>}
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

/** A round's tables and byes. `controls` go at the foot of each table. */
export function Tables({
  view,
  round,
  controls,
}: Omit<TableCardProps, 'index'> & { controls?(table: TableView, index: number): ReactNode }) {
  const t = useTournamentTexts();
  const { tables, byes } = itemAt(view.rounds, round);
  return (
    <>
      <div className={styles.tables}>
        {[...tables.entries()].map(
          ([index, table]) =>
            table.players.length > 0 && (
              <TableCard key={index} view={view} round={round} index={index}>
                {controls?.(table, index)}
              </TableCard>
            ),
        )}
      </div>
      {byes.length > 0 && <p>{t('byes', { names: byes.map((id) => itemAt(view.entrants, id).name) })}</p>}
    </>
  );
}
