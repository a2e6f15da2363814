import { Armchair, Crown, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { games } from '../../../../games/index.ts';
import { useManifests } from '../../../game-api/context.ts';
import { useLanguage } from '../../../locales/language.ts';
import { Face } from '../../../player/Face.tsx';
import { Ring } from '../../../player/Ring.tsx';
import { Button } from '../../../ui/Button.tsx';
import { FittedName } from '../../../ui/Name.tsx';
import { memberOf, type RoomContext, waitFor } from '../handle.ts';
import { useRoomTexts } from '../texts.ts';
import { useQueueText } from '../Waiting.tsx';
import styles from './Lobby.module.css';
import { FreeSeat, RemoveOwner, Rename } from './SeatDialogs.tsx';

interface SeatProps {
  readonly room: RoomContext;
  readonly seat: Seat;
}

const DIALOGS = { rename: Rename, occupant: FreeSeat, remove: RemoveOwner };

/** What a tap on a seat does for this viewer. */
function actionAt({ room, seat }: SeatProps): keyof typeof DIALOGS | 'sit' | null {
  const { kind } = itemAt(room.table.seats, seat);
  if (seat === room.seat) return 'rename';
  if (kind === 'empty' || kind === 'bot')
    return room.may('set-bot') ? 'occupant' : room.may('sit') ? 'sit' : null;
  return room.may('remove-member') ? 'remove' : null;
}

function SeatButton({ room, seat }: SeatProps) {
  const t = useRoomTexts();
  const language = useLanguage();
  const { table } = room;
  const { member, kind, level, wins } = itemAt(table.seats, seat);
  const player = itemAt(room.players, seat);
  const action = actionAt({ room, seat });
  // The dialog belongs to whoever sat there when it opened.
  const [openFor, setOpenFor] = useState<string | null>(null);
  const Opened = action && action !== 'sit' && openFor === `${action} ${member}` && DIALOGS[action];
  const isHost = !table.policy.isLocal && member !== null && member === table.host;
  const isUnready =
    table.policy.start === 'host' && member !== null && waitFor(room, 'ready')?.members.includes(member);
  const isAway = table.missing.includes(seat) && !isUnready && table.policy.start !== 'countdown';
  const tag =
    (level && t('lobby.bot', { level: room.ui.levelName(level, language) })) ||
    (isAway && t('lobby.away')) ||
    (isUnready && t('lobby.notReady')) ||
    (kind === 'program' && t('lobby.program')) ||
    (seat === room.seat && t('lobby.you')) ||
    (isHost && t('lobby.host'));
  return (
    <>
      <button
        type="button"
        className={styles.seat}
        data-kind={kind}
        data-away={isAway || undefined}
        disabled={!action}
        onClick={() =>
          action === 'sit' ? room.ask({ type: 'sit', seat }) : setOpenFor(`${action} ${member}`)
        }
      >
        <span className={styles.portrait}>
          {kind === 'empty' ? (
            <Armchair className={styles.chair} />
          ) : (
            <Face key={member} of={player} className={styles.arrives} />
          )}
          {isHost && <Crown className={styles.crown} />}
          {action === 'rename' && <Pencil className={styles.pencil} />}
          {wins > 0 && <b aria-hidden>{wins}</b>}
        </span>
        <strong>
          <FittedName>{kind === 'empty' ? t('lobby.empty') : player.name}</FittedName>
        </strong>
        <small>{tag}</small>
        <span className="sr-only">
          {wins > 0 && ` ${t('lobby.wins', { count: wins })}.`}{' '}
          {action && t(`lobby.${action}`, { name: player.name, number: seat + 1 })}
        </span>
      </button>
      {Opened && <Opened room={room} seat={seat} onClose={() => setOpenFor(null)} />}
    </>
  );
}

/** The seats round the table, and those who wait for one. `children` lie in its middle. */
export function Seats({ room, children }: { readonly room: RoomContext; readonly children?: ReactNode }) {
  const t = useRoomTexts();
  const { table, isHost } = room;
  const { Emblem } = useManifests()[table.game];
  const players = table.seats.length;
  const queueText = useQueueText(room);
  const middle = (
    <div className={styles.middle}>
      <Emblem />
      {children}
    </div>
  );
  return (
    <section className={styles.room}>
      <Ring
        seats={players}
        nearest={room.seat}
        label={t('lobby.seats')}
        middle={middle}
        className={styles.table}
      >
        {(seat) => <SeatButton room={room} seat={seat} />}
      </Ring>
      <div className={styles.bench}>
        {queueText && (
          <p role="status">
            {table.queue
              .flatMap((id) => memberOf(room, id) ?? [])
              .map((person) => (
                <Face key={person.id} of={person} />
              ))}
            {queueText}
          </p>
        )}
        {isHost && players < games[table.game].players.max && (
          <Button
            variant="quiet"
            size="small"
            icon={<Plus />}
            onClick={() => room.ask({ type: 'configure', options: { players: players + 1 } })}
          >
            {t('lobby.addSeat')}
          </Button>
        )}
      </div>
    </section>
  );
}
