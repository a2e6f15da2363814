import { lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { findPage } from './games/index.ts';
import { Announcer } from './kit/Announcer.tsx';
import { useHashPath, useHashSearch } from './kit/navigation.ts';
import { Loading } from './kit/Page.tsx';
import { Toaster } from './kit/Toaster.tsx';
import { useGameTheme } from './kit/theme.ts';

const [loadPaper] = Object.values(import.meta.glob<{ default: () => null }>('./paper/Paper.tsx'));
const Paper = loadPaper && lazy(loadPaper);

function GamePage({ game, page }: { readonly game: string; readonly page: string }) {
  const Screen = findPage(game, page);
  useGameTheme(Screen && game);
  return Screen && <Screen />;
}

export function App() {
  return (
    <Router hook={useHashPath} searchHook={useHashSearch}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/paper/*?" component={Paper} />
          <Route path="/:game/:page/*?">{({ game, page }) => <GamePage game={game} page={page} />}</Route>
        </Switch>
      </Suspense>
      <Toaster />
      <Announcer />
    </Router>
  );
}
