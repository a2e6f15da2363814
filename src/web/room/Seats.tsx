import { Armchair, Bot, Check, Pencil, Terminal, UserX } from 'lucide-react';
import { useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { games } from '../../games/index.ts';
import { MAX_NAME_LENGTH } from '../../protocol/constants.ts';
import { playerName } from '../app/player.ts';
import { useLanguage } from '../locales/language.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Confirm, Dialog } from '../ui/Dialog.tsx';
import { TextForm } from '../ui/TextForm.tsx';
import { nameAt, type RoomContext } from './handle.ts';
import styles from './Lobby.module.css';
import { useRoomTexts } from './texts.ts';

interface SeatProps {
  readonly room: RoomContext;
  readonly seat: Seat;
}

function Rename({ room, seat }: SeatProps) {
  const t = useRoomTexts();
  const [open, setOpen] = useState(false);
  const rename = async (name: string) => {
    const { refusal } = await room.handle.send({ type: 'rename', name });
    if (refusal) return room.refusalText(refusal);
    playerName.set(name);
    return setOpen(false);
  };
  return (
    <>
      <IconButton label={t('lobby.rename')} onClick={() => setOpen(true)}>
        <Pencil />
      </IconButton>
      <Dialog open={open} title={t('lobby.rename')} placement="centre" onClose={() => setOpen(false)}>
        <TextForm
          label={t('lobby.name')}
          submitLabel={t('lobby.save')}
          defaultValue={nameAt(room, seat)}
          maxLength={MAX_NAME_LENGTH}
          autoFocus
          onFocus={({ target }) => target.select()}
          onSubmit={rename}
        />
      </Dialog>
    </>
  );
}

export function RemovePlayer({ room, seat }: SeatProps) {
  const t = useRoomTexts();
  const [open, setOpen] = useState(false);
  const label = t('lobby.remove', { name: nameAt(room, seat) });
  return (
    <>
      <IconButton label={label} onClick={() => setOpen(true)}>
        <UserX />
      </IconButton>
      <Confirm
        open={open}
        danger
        title={label}
        confirmLabel={label}
        onConfirm={() => room.ask({ type: 'remove-player', seat })}
        onClose={() => setOpen(false)}
      >
        <p>
          {room.table.stage === 'playing' &&
            `${t(room.allowsBots ? 'lobby.removeToBot' : 'lobby.removeEnds')} `}
          {t(room.table.seats[seat]?.present ? 'lobby.removeForGood' : 'lobby.removeAway')}
        </p>
      </Confirm>
    </>
  );
}

function BotChoice({ room, seat }: SeatProps) {
  const t = useRoomTexts();
  const language = useLanguage();
  const { table, handle } = room;
  return (
    <select
      aria-label={t('lobby.occupant', { number: seat + 1 })}
      className={styles.choice}
      value={table.seats[seat]?.level ?? ''}
      onChange={({ target }) => room.ask({ type: 'set-bot', seat, level: target.value || null })}
    >
      {!handle.local && <option value="">{t('lobby.open')}</option>}
      {games[table.game].bots.levels.map((level) => (
        <option key={level} value={level}>
          {t('lobby.bot', { level: room.ui.levelName(level, language) })}
        </option>
      ))}
    </select>
  );
}

const ICONS = { empty: <Armchair />, bot: <Bot />, program: <Terminal /> };

function SeatRow({ room, seat, inert }: SeatProps & { readonly inert?: boolean }) {
  const t = useRoomTexts();
  const language = useLanguage();
  const { table, isHost, handle } = room;
  const { kind, level, ready, present, wins } = itemAt(table.seats, seat);
  const name = kind === 'empty' ? t('lobby.empty') : nameAt(room, seat);
  const isOwn = seat === room.seat;
  const isFree = kind === 'empty' || kind === 'bot';
  const choosesBot = isFree && isHost && room.allowsBots;
  const tags = [
    isOwn && t('lobby.you'),
    !handle.local && seat === table.host && t('lobby.host'),
    kind === 'program' && t('lobby.program'),
    level && !choosesBot && t('lobby.bot', { level: room.ui.levelName(level, language) }),
    !isFree && seat !== table.host && t(!present ? 'lobby.away' : ready ? 'lobby.ready' : 'lobby.notReady'),
    wins > 0 && t('lobby.wins', { count: wins }),
  ];
  return (
    <li className={styles.seat} data-kind={kind}>
      <span className={styles.avatar} aria-hidden>
        {kind !== 'person' ? ICONS[kind] : ready ? <Check /> : [...name][0]}
      </span>
      <span className={styles.who}>
        <strong>{name}</strong>
        <small>{tags.filter(Boolean).join(' · ')}</small>
      </span>
      {isOwn && <Rename room={room} seat={seat} />}
      {choosesBot && <BotChoice room={room} seat={seat} />}
      {isFree && !isHost && !inert && (
        <Button size="small" onClick={() => room.ask({ type: 'sit', seat })}>
          {t('lobby.sit')}
        </Button>
      )}
      {!isFree && !isOwn && isHost && <RemovePlayer room={room} seat={seat} />}
    </li>
  );
}

export function Seats({ room, inert }: { readonly room: RoomContext; readonly inert?: boolean }) {
  return (
    <ol className={styles.seats}>
      {[...room.table.seats.keys()].map((seat) => (
        <SeatRow key={seat} room={room} seat={seat} inert={inert} />
      ))}
    </ol>
  );
}
