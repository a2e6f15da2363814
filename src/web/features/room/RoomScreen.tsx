import { useStore } from '@nanostores/react';
import { type ComponentType, Suspense, useEffect, useRef, useState } from 'react';
import type { GameTypes } from '../../../core/game.ts';
import type { GameId } from '../../../games/index.ts';
import type { Snapshot } from '../../../protocol/snapshot.ts';
import { preloadGameUi, useManifests } from '../../game-api/context.ts';
import type { TableProps } from '../../game-api/manifest.ts';
import { SeatLooks } from '../../player/looks.ts';
import { lazyScreen } from '../../ui/lazy-screen.ts';
import { Loading } from '../../ui/Page.tsx';
import { useGameTheme, useLargeType } from '../../ui/theme.ts';
import { useCafeAt } from './cafe/CallStaff.tsx';
import { type RoomHandle, useRoomContext } from './handle.ts';
import { Assembly } from './lobby/Assembly.tsx';
import { DisplayLobby } from './lobby/DisplayLobby.tsx';
import { Lobby } from './lobby/Lobby.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { Gathering } from './strangers/Gathering.tsx';
import { Talk } from './talk/Talk.tsx';
import { tournamentRoom } from './visit.ts';

const RoomGuide = lazyScreen(() => import('./lobby/RoomGuide.tsx'));

const LOBBIES = { host: Lobby, countdown: Gathering, gathered: Assembly };

interface RoomScreenProps {
  readonly handle: RoomHandle;
  /** A shared screen that takes no seat. */
  readonly display?: boolean;
  /** In place of the game's own table. */
  readonly Table?: ComponentType<TableProps<GameTypes>>;
}

function Stage({
  handle,
  snapshot,
  display = false,
  Table,
}: RoomScreenProps & { readonly snapshot: Snapshot }) {
  const room = useRoomContext(handle, snapshot, display);
  useGameTheme(room.table.game);
  useLargeType(display);
  const { match } = snapshot;
  const { guide, cafeTable, tournament, code, stage } = room.table;
  useCafeAt(cafeTable);
  useEffect(() => {
    tournamentRoom.set(tournament === null ? null : { tournament, code, isWaiting: stage === 'lobby' });
    return () => tournamentRoom.set(null);
  }, [tournament, code, stage]);
  const isWatching = guide !== null && !guide.away.some((member) => member === room.member);
  const Waiting = display ? DisplayLobby : LOBBIES[room.table.policy.start];
  return (
    <SeatLooks value={room.players}>
      <Talk room={room}>
        {match ? (
          <MatchScreen key={match.id} room={room} match={match} Table={Table} />
        ) : (
          <Suspense fallback={<Loading />}>
            {isWatching ? <RoomGuide room={room} state={guide} /> : <Waiting room={room} />}
          </Suspense>
        )}
      </Talk>
    </SeatLooks>
  );
}

/**
 * When the host changes the game, this gives the last snapshot of the old one until the new one's code has loaded.
 * A loading screen in between would take the field from someone who is typing.
 */
function useDrawableSnapshot({ client }: RoomHandle): Snapshot | null {
  const { snapshot } = useStore(client.state);
  const manifests = useManifests();
  const game = snapshot?.table.game;
  const [loaded, setLoaded] = useState<readonly GameId[]>([]);
  useEffect(() => {
    if (game) void preloadGameUi(manifests[game]).then(() => setLoaded((games) => [...games, game]));
  }, [manifests, game]);
  const drawn = useRef(snapshot);
  if (!game || !drawn.current || game === drawn.current.table.game || loaded.includes(game))
    drawn.current = snapshot;
  return drawn.current;
}

/** A room, whatever its stage and wherever it runs. */
export function RoomScreen(props: RoomScreenProps) {
  const snapshot = useDrawableSnapshot(props.handle);
  // While a game's code loads, Preact stops every effect inside the nearest boundary. The room's own must be outside it.
  return (
    <Suspense fallback={<Loading />}>
      {snapshot ? <Stage {...props} snapshot={snapshot} /> : <Loading />}
    </Suspense>
  );
}
