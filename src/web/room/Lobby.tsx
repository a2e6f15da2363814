import { useStore } from '@nanostores/react';
import { Check, GraduationCap, LogOut, Play, Smartphone, Tv, UsersRound } from 'lucide-react';
import { useEffect } from 'react';
import { range } from '../../core/lists.ts';
import { type GameCommand, games } from '../../games/index.ts';
import { lastRoom, lastScan } from '../app/player.ts';
import { listGames, useManifests } from '../games/context.ts';
import { useLanguage } from '../locales/language.ts';
import { navigate } from '../platform/navigation.ts';
import { useWakeLock } from '../platform/wake-lock.ts';
import { Section } from '../ui/Article.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { SoundButton } from '../ui/SoundButton.tsx';
import { newPartyRoute } from './CafeTable.tsx';
import { nameAt, type RoomContext } from './handle.ts';
import { Invitation } from './Invitation.tsx';
import styles from './Lobby.module.css';
import { Seats } from './Seats.tsx';
import { useRoomTexts } from './texts.ts';
import { WaitingChoice, WaitingList } from './Waiting.tsx';

interface LobbyProps {
  readonly room: RoomContext;
}

export async function leaveRoom(room: RoomContext, to = '/'): Promise<void> {
  if (room.seat !== null && (await room.ask({ type: 'leave' })).refusal) return;
  lastRoom.set(null);
  navigate(to);
}

export const playerCounts = ({ min, max }: { min: number; max: number }) =>
  range(max - min + 1).map((step) => ({ value: min + step, label: min + step }));

function StartButton({ room }: LobbyProps) {
  const t = useRoomTexts();
  const { table, seat, isHost } = room;
  if (seat === null) return <WaitingChoice room={room} />;
  if (!isHost) {
    const ready = table.seats[seat]?.ready;
    return (
      <Button
        wide
        size="large"
        variant={ready ? 'secondary' : 'primary'}
        icon={<Check />}
        onClick={() => room.ask({ type: 'ready', ready: !ready })}
      >
        {t(ready ? 'lobby.unready' : 'lobby.imReady')}
      </Button>
    );
  }
  const unready = (isThere: boolean) =>
    table.seats.flatMap(({ kind, ready, present }, other) =>
      kind === 'person' && !ready && present === isThere && other !== seat ? nameAt(room, other) : [],
    );
  const [awaited, gone] = [unready(true), unready(false)];
  const taken = table.seats.filter(({ kind }) => kind !== 'empty').length;
  const needsMore = !room.allowsBots && taken - gone.length < games[table.game].players.min;
  const label = () => {
    if (awaited.length > 0) return t('lobby.waitingFor', { names: awaited });
    if (needsMore) return t('lobby.needsMore');
    if (gone.length > 0)
      return t(room.allowsBots ? 'lobby.startBotFor' : 'lobby.startWithout', { names: gone });
    return t(room.allowsBots && taken < table.seats.length ? 'lobby.startWithBots' : 'lobby.start');
  };
  return (
    <Button
      wide
      size="large"
      variant="primary"
      icon={<Play />}
      disabled={awaited.length > 0 || needsMore}
      onClick={() => room.ask({ type: 'start' })}
    >
      {label()}
    </Button>
  );
}

/** For someone whom a cafe table's card has led into a lobby that an earlier party left open. */
function NewParty({ room }: LobbyProps) {
  const t = useRoomTexts();
  const scan = useStore(lastScan);
  const { code, seats } = room.table;
  const mayBeOthers = !room.isHost || seats.some(({ kind, present }) => kind === 'person' && !present);
  if (scan?.code !== code || !mayBeOthers) return null;
  return (
    <Button
      size="small"
      icon={<UsersRound />}
      onClick={() => leaveRoom(room, newPartyRoute(scan.table, code))}
    >
      {t('cafe.notOurs')}
    </Button>
  );
}

/** Alone, a new seat gets a bot like the others at once. */
function useFilledSeats({ handle, table }: RoomContext): void {
  const seat = handle.local ? table.seats.findIndex(({ kind }) => kind === 'empty') : -1;
  const level = table.seats.find((other) => other.level)?.level ?? games[table.game].bots.defaultLevel;
  useEffect(() => {
    if (seat >= 0) void handle.send({ type: 'set-bot', seat, level });
  }, [handle, seat, level]);
}

export function Lobby({ room }: LobbyProps) {
  const manifests = useManifests();
  const t = useRoomTexts();
  const language = useLanguage();
  const { table, isHost, handle, ui, ask } = room;
  const { game, code, options, settings } = table;
  const online = !handle.local;
  useFilledSeats(room);
  return (
    <Page
      wide
      title={manifests[game].describe(language).title}
      actions={<SoundButton />}
      footer={
        <div className={styles.start}>
          <StartButton room={room} />
        </div>
      }
      className={styles.lobby}
    >
      <div className="stack">
        <NewParty room={room} />
        {online && <Invitation route={`/r/${code}`} code={code} />}
        <Section title={t('lobby.seats')}>
          <Seats room={room} />
          <WaitingList room={room} />
          {table.watchers > 0 && <p className="soft">{t('lobby.watchers', { count: table.watchers })}</p>}
          {isHost && (
            <Segmented
              label={t('lobby.count')}
              value={options.players}
              options={playerCounts(games[game].players)}
              onChange={(players) => ask({ type: 'configure', options: { players } })}
            />
          )}
        </Section>
        <LinkButton to={`/${game}/learn`} variant="quiet" size="small" icon={<GraduationCap />}>
          {t('lobby.learn')}
        </LinkButton>
      </div>
      <Section title={t('lobby.options')}>
        <div className="stack">
          {!isHost && <p className="soft">{t('lobby.hostChooses')}</p>}
          {online && (
            <Segmented
              label={t('lobby.game')}
              disabled={!isHost}
              value={game}
              options={listGames(manifests).map((value) => ({
                value,
                label: manifests[value].describe(language).title,
              }))}
              onChange={(chosen) => ask({ type: 'configure', game: chosen })}
            />
          )}
          <ui.Options
            options={options}
            settings={settings}
            editable={isHost}
            mode={online ? 'room' : 'solo'}
            onOptions={(change) => ask({ type: 'configure', options: change })}
            onSettings={(change) => ask({ type: 'configure', settings: change })}
            onCommand={async (command) => {
              const { refusal } = await handle.send(command as GameCommand);
              return refusal && room.refusalText(refusal);
            }}
          />
          <Segmented
            label={t('lobby.first')}
            hint={t('lobby.firstHint')}
            disabled={!isHost}
            value={settings.first}
            options={[
              { value: null, label: t('lobby.random') },
              ...room.players.map(({ name }, value) => ({ value, label: name })),
            ]}
            onChange={(first) => ask({ type: 'configure', settings: { first } })}
          />
          {online && (
            <>
              <Button icon={<Tv />} onClick={() => leaveRoom(room, `/r/${code}/display`)}>
                {t('invite.display')}
              </Button>
              <Button variant="quiet" icon={<LogOut />} onClick={() => leaveRoom(room)}>
                {t('menu.leave')}
              </Button>
            </>
          )}
        </div>
      </Section>
    </Page>
  );
}

export function DisplayLobby({ room }: LobbyProps) {
  const manifests = useManifests();
  const t = useRoomTexts();
  const { game, code } = room.table;
  const { Emblem, describe } = manifests[game];
  useWakeLock();
  return (
    <Page wide title={describe(useLanguage()).title} actions={<SoundButton />} className={styles.lobby}>
      <div className={styles.poster}>
        <Invitation poster route={`/r/${code}`} code={code} />
      </div>
      <Section title={t('invite.waiting')}>
        <Emblem className={styles.emblem} />
        <Seats room={room} inert />
        <LinkButton to={`/r/${code}`} variant="quiet" size="small" icon={<Smartphone />}>
          {t('invite.playHere')}
        </LinkButton>
      </Section>
    </Page>
  );
}
