import { Clapperboard, House, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { useEffect } from 'react';
import type { MatchView } from '../../protocol/snapshot.ts';
import { DownloadButton } from '../history/DownloadButton.tsx';
import { remember } from '../history/store.ts';
import { useHashPath } from '../platform/navigation.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { nameAt, type RoomContext } from './handle.ts';
import styles from './Match.module.css';
import { useRoomTexts } from './texts.ts';
import { WaitingChoice, WaitingList } from './Waiting.tsx';

interface AfterMatchProps {
  readonly room: RoomContext;
  readonly id: string;
  readonly result: NonNullable<MatchView['result']>;
}

/** The running score, and the ways on. It also files the match in this device's history. */
export function AfterMatch({ room, id, result }: AfterMatchProps) {
  const t = useRoomTexts();
  const { table, seat, ask } = room;
  const [path] = useHashPath();
  const winner = result.winner === null ? undefined : room.players[result.winner];
  useEffect(() => {
    const players = table.seats.map(
      ({ kind, name, level, left }) =>
        ({ kind: kind === 'empty' ? 'bot' : kind, name, level, left }) as const,
    );
    if (seat !== null) remember({ id, game: table.game, players, ...result, seat });
  }, [id, result, seat, table]);
  return (
    <div className={styles.after}>
      <ul className={styles.score} aria-label={t('end.score')}>
        {table.seats.map(({ wins, resignations }, other) => (
          <li key={nameAt(room, other)} data-winner={other === result.winner || undefined}>
            <strong>{wins}</strong>
            <span>{nameAt(room, other)}</span>
            {resignations > 0 && <small>{t('end.left', { count: resignations })}</small>}
          </li>
        ))}
      </ul>
      {winner && winner.kind !== 'bot' && winner.level && <p>{t('end.botWon', { name: winner.name })}</p>}
      <WaitingList room={room} />
      <WaitingChoice room={room} />
      {seat !== null && (
        <Button
          wide
          size="large"
          variant="primary"
          icon={<RotateCcw />}
          disabled={table.votes.includes(seat)}
          onClick={() => ask({ type: 'rematch', match: id })}
        >
          {t('end.rematch')}
        </Button>
      )}
      {table.votes.length > 0 && (
        <p role="status">
          {t('end.wantRematch', { names: table.votes.map((voter) => nameAt(room, voter)) })}
        </p>
      )}
      <div className={styles.ways}>
        <LinkButton size="small" to={`/m/${id}?from=${path}`} icon={<Clapperboard />}>
          {t('end.replay')}
        </LinkButton>
        <DownloadButton
          id={id}
          record={result.record}
          names={room.players.map(({ name }) => name)}
          seat={seat}
        />
        {seat !== null && (
          <Button size="small" icon={<SlidersHorizontal />} onClick={() => ask({ type: 'to-lobby' })}>
            {t('end.lobby')}
          </Button>
        )}
        <LinkButton size="small" to="/" icon={<House />}>
          {t('end.home')}
        </LinkButton>
      </div>
    </div>
  );
}
