import { lazy, Suspense, useEffect } from 'react';
import { Route, Router, Switch } from 'wouter';
import { findPage } from '../games/index.ts';
import { useHashPath, useHashSearch } from '../platform/navigation.ts';
import { useValue } from '../platform/observable.ts';
import { isSidePage, noteRoute, visitedRoom } from '../room/visit.ts';
import { Announcer } from '../ui/Announcer.tsx';
import { overlay } from '../ui/overlay.ts';
import { Loading } from '../ui/Page.tsx';
import { Toaster } from '../ui/Toaster.tsx';
import { useGameTheme } from '../ui/theme.ts';
import { Home } from './Home.tsx';
import { NotFound, Recovery } from './Recovery.tsx';

const OnlineRoom = lazy(() => import('../room/OnlineRoom.tsx'));
const CafeTable = lazy(() => import('../room/CafeTable.tsx'));
const RoomStrip = lazy(() => import('../room/RoomStrip.tsx'));
const Solo = lazy(() => import('../local/Solo.tsx'));
const History = lazy(() => import('../history/History.tsx'));
const Replay = lazy(() => import('../history/Replay.tsx'));
const Paper = lazy(() => import('../paper/Paper.tsx'));

function GamePage({ game, page }: { readonly game: string; readonly page: string }) {
  const Screen = findPage(game, page);
  useGameTheme(Screen && game);
  return Screen ? <Screen /> : <NotFound />;
}

export function App() {
  const [path] = useHashPath();
  const visited = useValue(visitedRoom);
  useEffect(() => {
    scrollTo(0, 0);
    noteRoute(path);
  }, [path]);
  return (
    <Router hook={useHashPath} searchHook={useHashSearch}>
      {visited && isSidePage(path) && (
        <Recovery quiet>
          <Suspense>
            <RoomStrip code={visited} />
          </Suspense>
        </Recovery>
      )}
      <Recovery key={path}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/r/:code/:role?" component={OnlineRoom} />
            <Route path="/t/:table" component={CafeTable} />
            <Route path="/m/:id" component={Replay} />
            <Route path="/solo/:game" component={Solo} />
            <Route path="/history" component={History} />
            <Route path="/paper" component={Paper} />
            <Route path="/:game/:page/*?">{({ game, page }) => <GamePage game={game} page={page} />}</Route>
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </Recovery>
      {useValue(overlay)}
      <Toaster />
      <Announcer />
    </Router>
  );
}
