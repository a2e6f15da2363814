import { useStore } from '@nanostores/react';
import { GraduationCap, LogOut, Tv, UsersRound } from 'lucide-react';
import { useEffect } from 'react';
import { games } from '../../../../games/index.ts';
import { listGames, useManifests } from '../../../game-api/context.ts';
import { keepWhole } from '../../../locales/isolate.ts';
import { useLanguage } from '../../../locales/language.ts';
import { lastScan } from '../../../player/browser.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { SoundButton } from '../../../ui/SoundButton.tsx';
import { CallStaff } from '../cafe/CallStaff.tsx';
import { newPartyRoute } from '../cafe/card.ts';
import { useParty } from '../cafe/party.ts';
import { leaveRoom, type RoomContext } from '../handle.ts';
import { Invitation } from '../Invitation.tsx';
import { NewsLine } from '../news/NewsLine.tsx';
import { NotifySwitch } from '../own-games/NotifySwitch.tsx';
import { TalkButton } from '../talk/Talk.tsx';
import { useRoomTexts } from '../texts.ts';
import { Choices } from './Choices.tsx';
import styles from './Lobby.module.css';
import { BoxedGames, LearnTogether } from './PartyTools.tsx';
import { Seats } from './Seats.tsx';
import { StartButton } from './StartButton.tsx';

const LOOK_EVERY_MS = 5000;

interface LobbyProps {
  readonly room: RoomContext;
}

/** For someone whom a cafe table's card has led into a lobby that an earlier party left open. */
function NewParty({ room }: LobbyProps) {
  const t = useRoomTexts();
  const scan = useStore(lastScan);
  const { code, title, seats } = room.table;
  const mayBeOthers = !room.isHost || seats.some(({ kind, present }) => kind === 'person' && !present);
  if (scan?.code !== code || !mayBeOthers) return null;
  return (
    <Button
      size="small"
      icon={<UsersRound />}
      onClick={() => leaveRoom(room, newPartyRoute(scan.table, title ?? undefined, code))}
    >
      {t('cafe.notOurs')}
    </Button>
  );
}

/** For a guest whose phone slept while their friends scanned the same card, and started a room of their own. */
function OtherRoomAtTable({ room }: LobbyProps) {
  const t = useRoomTexts();
  const scan = useStore(lastScan);
  const { code } = room.table;
  const party = useParty(scan?.code === code ? scan.table : null, LOOK_EVERY_MS);
  if (!scan || party === null || party === code || room.seat === null) return null;
  const join = async () => {
    await leaveRoom(room, `/r/${party}`);
    lastScan.set({ ...scan, code: party });
  };
  return (
    <Button size="small" variant="primary" icon={<UsersRound />} onClick={join}>
      {t('cafe.otherRoom')}
    </Button>
  );
}

/** Alone, a new seat gets a bot like the others at once. */
function useFilledSeats({ handle, table }: RoomContext): void {
  const seat = table.policy.isLocal ? table.seats.findIndex(({ kind }) => kind === 'empty') : -1;
  const level = table.seats.find((other) => other.level)?.level ?? games[table.game].bots.defaultLevel;
  useEffect(() => {
    if (seat >= 0) void handle.send({ type: 'set-bot', seat, level });
  }, [handle, seat, level]);
}

export function Lobby({ room }: LobbyProps) {
  const manifests = useManifests();
  const t = useRoomTexts();
  const language = useLanguage();
  const { table, isHost, ask } = room;
  const { game, code } = table;
  const online = !table.policy.isLocal;
  useFilledSeats(room);
  return (
    <Page
      bleeds
      title={[keepWhole(table.title ?? ''), manifests[game].describe(language).title]
        .filter(Boolean)
        .join(' · ')}
      actions={
        <>
          {room.may('react') && <TalkButton />}
          <SoundButton />
        </>
      }
      footer={
        <div className={styles.start}>
          <NewsLine room={room} />
          <div>
            <StartButton key={game} room={room} />
          </div>
        </div>
      }
      className={styles.lobby}
    >
      <Seats room={room} />
      <div className={styles.side}>
        <NewParty room={room} />
        <OtherRoomAtTable room={room} />
        <LearnTogether room={room} />
        {online && <Invitation route={`/r/${code}`} code={code} />}
        {online && isHost && (
          <Segmented
            hideLabel
            label={t('lobby.game')}
            value={game}
            options={listGames(manifests).map((value) => ({
              value,
              label: manifests[value].describe(language).title,
            }))}
            onChange={(chosen) => ask({ type: 'configure', game: chosen })}
          />
        )}
        <Choices key={game} room={room} />
        {table.policy.absence === 'expected' && <NotifySwitch />}
        <div className={styles.more}>
          <LinkButton to={`/${game}/learn`} variant="quiet" size="small" icon={<GraduationCap />}>
            {t('lobby.learn')}
          </LinkButton>
          <CallStaff />
          {room.may('score') && <BoxedGames room={room} />}
          {online && (
            <>
              <Button variant="quiet" size="small" icon={<LogOut />} onClick={() => leaveRoom(room)}>
                {t('menu.leave')}
              </Button>
              <Button
                variant="quiet"
                size="small"
                icon={<Tv />}
                onClick={() => leaveRoom(room, `/r/${code}/display`)}
              >
                {t('invite.display')}
              </Button>
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
