import { useStore } from '@nanostores/react';
import { Suspense, useEffect } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { RoomLink } from '../features/room/arrival/RoomLink.tsx';
import { isSidePage, noteRoute, tournamentRoom, visitedRoom } from '../features/room/visit.ts';
import { ManifestsContext } from '../game-api/context.ts';
import { manifests } from '../games/index.ts';
import { guestTable, tabletRoute } from '../platform/guests.ts';
import { useHashPath, useHashSearch } from '../platform/navigation.ts';
import { keepPlaces } from '../platform/places.ts';
import { Announcer } from '../ui/Announcer.tsx';
import { lazyScreen } from '../ui/lazy-screen.ts';
import { overlay } from '../ui/overlay.ts';
import { Loading } from '../ui/Page.tsx';
import { NotFound, Recovery } from '../ui/Recovery.tsx';
import { SettingsDialog } from '../ui/settings-dialog.ts';
import { Toaster } from '../ui/Toaster.tsx';
import { useGameTheme } from '../ui/theme.ts';
import { Home } from './Home.tsx';
import { syncInBackground } from './profile-upkeep.ts';
import { Settings } from './Settings.tsx';

const CafeTable = lazyScreen(() => import('../features/room/cafe/CafeTable.tsx'));
const Tablet = lazyScreen(() => import('../features/tablet/Tablet.tsx'));
const Attendant = lazyScreen(() => import('../features/tablet/Attendant.tsx'));
const RoomStrip = lazyScreen(() => import('../features/room/RoomStrip.tsx'));
const QuickPlay = lazyScreen(() => import('../features/room/strangers/QuickPlay.tsx'));
const OpenRooms = lazyScreen(() => import('../features/room/strangers/OpenRooms.tsx'));
const Ladder = lazyScreen(() => import('../features/ladder/Ladder.tsx'));
const ProfilePage = lazyScreen(() => import('../features/profile/ProfilePage.tsx'));
const JoinProfile = lazyScreen(() => import('../features/profile/JoinProfile.tsx'));
const InstallGuide = lazyScreen(() => import('../features/profile/InstallGuide.tsx'));
const Solo = lazyScreen(() => import('../features/local/Solo.tsx'));
const History = lazyScreen(() => import('../features/history/History.tsx'));
const Replay = lazyScreen(() => import('../features/history/Replay.tsx'));
const Paper = lazyScreen(() => import('../features/paper/Paper.tsx'));
const Clubs = lazyScreen(() => import('../features/club/Clubs.tsx'));
const JoinClub = lazyScreen(() => import('../features/club/JoinClub.tsx'));
const ClubHome = lazyScreen(() => import('../features/club/ClubHome.tsx'));
const Members = lazyScreen(() => import('../features/club/Members.tsx'));
const CafeSetup = lazyScreen(() => import('../features/club/cafe/Setup.tsx'));
const CafeCards = lazyScreen(() => import('../features/club/cafe/Cards.tsx'));
const CafeTables = lazyScreen(() => import('../features/club/cafe/Tables.tsx'));
const NewTournament = lazyScreen(() => import('../features/club/NewTournament.tsx'));
const Tournament = lazyScreen(() => import('../features/tournament/TournamentPage.tsx'));
const TournamentDisplay = lazyScreen(() => import('../features/tournament/Display.tsx'));
const TableWatch = lazyScreen(() => import('../features/tournament/TableWatch.tsx'));

const GAME_PAGES = new Map(
  Object.entries(manifests).flatMap(([game, { pages }]) =>
    Object.entries(pages).map(([page, Screen]) => [`${game}/${page}`, Screen]),
  ),
);

function GamePage({ game, page }: { readonly game: string; readonly page: string }) {
  const Screen = GAME_PAGES.get(`${game}/${page}`);
  useGameTheme(Screen && game);
  return Screen ? <Screen /> : <NotFound />;
}

function Screens() {
  const [path] = useHashPath();
  const [visited, atTournament] = [useStore(visitedRoom), useStore(tournamentRoom)];
  useEffect(keepPlaces, []);
  useEffect(() => {
    noteRoute(path);
    if (path === '/') void syncInBackground();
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
            <Route path="/">{guestTable ? <Redirect to={tabletRoute()} replace /> : <Home />}</Route>
            <Route path="/r/:code/:role?" component={RoomLink} />
            <Route path="/t/:table" component={CafeTable} />
            <Route path="/t/:table/display" component={Tablet} />
            <Route path="/m/:id" component={Replay} />
            <Route path="/solo/:game" component={Solo} />
            <Route path="/quick/:game" component={QuickPlay} />
            <Route path="/open" component={OpenRooms} />
            <Route path="/ladder/:game/:rung?" component={Ladder} />
            <Route path="/me" component={ProfilePage} />
            <Route path="/me/install" component={InstallGuide} />
            <Route path="/me/:secret/join" component={JoinProfile} />
            <Route path="/history" component={History} />
            <Route path="/paper" component={Paper} />
            <Route path="/clubs" component={Clubs} />
            <Route path="/c/:secret" component={JoinClub} />
            <Route path="/club/:club" component={ClubHome} />
            <Route path="/club/:club/members" component={Members} />
            <Route path="/club/:club/cafe" component={CafeSetup} />
            <Route path="/club/:club/cards" component={CafeCards} />
            <Route path="/club/:club/tables" component={CafeTables} />
            <Route path="/club/:club/tournament" component={NewTournament} />
            <Route path="/e/:id" component={Tournament} />
            <Route path="/e/:id/display" component={TournamentDisplay} />
            <Route path="/:game/:page/*?">{({ game, page }) => <GamePage game={game} page={page} />}</Route>
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </Recovery>
      <Recovery quiet>
        <Suspense>
          {guestTable && <Attendant />}
          {atTournament && <TableWatch {...atTournament} />}
        </Suspense>
      </Recovery>
      {useStore(overlay)}
      <Toaster />
      <Announcer />
    </Router>
  );
}

export const App = () => (
  <ManifestsContext value={manifests}>
    <SettingsDialog value={Settings}>
      <Screens />
    </SettingsDialog>
  </ManifestsContext>
);
