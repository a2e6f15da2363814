import { useStore } from '@nanostores/react';
import { Play } from 'lucide-react';
import { computed } from 'nanostores';
import { type ComponentType, createContext, use, useMemo, useState } from 'react';
import type { RoomClient } from '../../../client/room-client.ts';
import type { GameTypes } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { type GameId, games } from '../../../games/index.ts';
import { changeMember } from '../../../room/members/members.ts';
import type { SavedRoom, StoredRoom } from '../../../room/state/saved.ts';
import { ownerOf } from '../../../room/state/seats.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useGameUi } from '../../game-api/context.ts';
import type { TableDefaults, TableProps } from '../../game-api/manifest.ts';
import { useLanguage } from '../../locales/language.ts';
import { addToTally } from '../../player/cafe.ts';
import { changeParty, namesOf, party, setWins, winsOf } from '../../player/party.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { NameFields } from '../party/NameFields.tsx';
import { playerCounts } from '../room/lobby/Choices.tsx';
import { RoomScreen } from '../room/RoomScreen.tsx';
import { useRoomTexts } from '../room/texts.ts';
import { LocalScreen } from './LocalScreen.tsx';
import { newLocalRoom, savedRoom } from './saved-rooms.ts';

const SeatClients = createContext<readonly RoomClient[]>([]);

/** Each seat's own way into the room, for a table on a shared device. */
export const useSeatClients = <T extends GameTypes>() =>
  use(SeatClients) as unknown as readonly RoomClient<T>[];

interface SharedDeviceProps<T extends GameTypes> {
  readonly game: GameId;
  /** Of the page, under which its room is stored. */
  readonly route: string;
  readonly title: string;
  readonly intro: string;
  readonly defaults: TableDefaults;
  /** It is given seat 0's props, and must show only what everyone may see. */
  readonly Table: ComponentType<TableProps<T>>;
}

function Setup<T extends GameTypes>({
  game,
  title,
  intro,
  defaults,
  last,
  onStart,
}: SharedDeviceProps<T> & { readonly last?: SavedRoom; onStart(table: SavedRoom, names: string[]): void }) {
  const t = useRoomTexts();
  const { Options } = useGameUi(game);
  const language = useLanguage();
  const [table, setTable] = useState(() => {
    const fresh = last ?? newLocalRoom({ game, kind: 'shared', ...defaults, people: [] }).table;
    const { min, max } = games[game].players;
    const players = Math.min(max, Math.max(min, party.get().players ?? fresh.options.players));
    return { ...fresh, options: { ...fresh.options, players } };
  });
  const [typed, setTyped] = useState<readonly string[]>(() => {
    const { names } = party.get();
    return names.length > 0 ? names : (last?.seats.map((_, seat) => ownerOf(last, seat)?.name ?? '') ?? []);
  });
  const { options, settings } = table;
  const names = namesOf(typed, options.players, language);
  const onOptions = (change: object) => setTable({ ...table, options: { ...options, ...change } });
  const onType = (seat: number, name: string) =>
    setTyped(
      range(Math.max(options.players, typed.length)).map((other) =>
        other === seat ? name : (typed[other] ?? ''),
      ),
    );
  const start = () => {
    changeParty({ players: options.players, names: [...typed] });
    onStart(table, names);
  };
  return (
    <Page
      title={title}
      art={<Cover game={game} />}
      className="stack"
      footer={
        <Button wide size="large" variant="primary" icon={<Play />} onClick={start}>
          {t('lobby.start')}
        </Button>
      }
    >
      <p>{intro}</p>
      <Segmented
        label={t('shared.players')}
        value={options.players}
        options={playerCounts(games[game].players)}
        onChange={(players) => onOptions({ players })}
      />
      <NameFields players={options.players} typed={typed} onType={onType} />
      <Options
        editable
        mode="shared"
        isSlow={false}
        options={options}
        settings={settings}
        onOptions={onOptions}
        onSettings={(change) => setTable({ ...table, settings: { ...settings, ...change } })}
      />
      <Segmented
        label={t('lobby.first')}
        value={settings.first}
        options={[
          { value: null, label: t('lobby.random') },
          ...names.map((label, value) => ({ value, label })),
        ]}
        onChange={(first) => setTable({ ...table, settings: { ...settings, first } })}
      />
    </Page>
  );
}

const hasStarted = (room: StoredRoom | null): boolean =>
  room !== null && (room.table.stage !== 'lobby' || room.table.seats.every((taken) => taken?.ready));

/** The party may have played the other game since, or with the box. */
const withPartyScore = (stored: StoredRoom): StoredRoom => ({
  ...stored,
  table: stored.table.members.reduce(
    (room, { id, name, wins }) => changeMember(room, id, { wins: winsOf(name) ?? wins }),
    stored.table,
  ),
});

/** A game for several people at one device, with no server. */
export function SharedDevice<T extends GameTypes>(props: SharedDeviceProps<T>) {
  const { game } = props;
  const store = savedRoom(props.route, 'shared');
  const isSetUp = useStore(useMemo(() => computed(store, hasStarted), [store]));
  const noteScore = () => {
    addToTally('matches', game);
    for (const { name, wins } of store.get()?.table.members ?? []) setWins(name, wins);
  };
  if (!isSetUp)
    return (
      <Setup
        {...props}
        last={store.get()?.table}
        onStart={({ options, settings }, names) =>
          store.set(
            newLocalRoom({
              game,
              kind: 'shared',
              options,
              settings,
              people: names.map((name) => ({ name })),
              ready: true,
              after: store.get()?.table,
            }),
          )
        }
      />
    );
  return (
    <LocalScreen store={store} prepare={withPartyScore} onEnd={noteScore}>
      {(room) => (
        <SeatClients value={room.clients}>
          <RoomScreen handle={room} Table={props.Table as ComponentType<TableProps<GameTypes>>} />
        </SeatClients>
      )}
    </LocalScreen>
  );
}
