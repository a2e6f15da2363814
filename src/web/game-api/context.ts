import { createContext, use } from 'react';
import type { GameId } from '../../games/index.ts';
import { withTexts } from '../locales/i18n.ts';
import type { GameGuide } from './guide.ts';
import type { GameManifest, GameUi } from './manifest.ts';

export type Manifests = Readonly<Record<GameId, GameManifest>>;

/** A game's pages use the lobby and the other shared screens, so those get the games from here, not by importing them. */
export const ManifestsContext = createContext({} as Manifests);

export const useManifests = (): Manifests => use(ManifestsContext);

export const listGames = (manifests: Manifests) => Object.keys(manifests) as GameId[];

const loads = new WeakMap<object, Promise<unknown>>();

/** `use` needs the same promise each time that it draws a component again. */
function once<Module>(load: () => Promise<Module>): Promise<Module> {
  if (!loads.has(load)) loads.set(load, withTexts(load()));
  return loads.get(load) as Promise<Module>;
}

const preloaded = new WeakMap<GameManifest, GameUi>();

/** Fetches a game's screens ahead of need. A failure is left for the screen that needs them to meet. */
export const preloadGameUi = (manifest: GameManifest): Promise<void> =>
  once(manifest.loadUi).then(
    ({ ui }) => void preloaded.set(manifest, ui),
    () => {},
  );

/** Suspends until the game's screens have loaded. */
export function useGameUi(game: GameId): GameUi {
  const manifest = useManifests()[game];
  // `use` suspends once on any promise that is new to it, even one that has settled.
  return preloaded.get(manifest) ?? use(once(manifest.loadUi)).ui;
}

/** Suspends until the game's guide has loaded. */
export const useGuide = (game: GameId): GameGuide => use(once(useManifests()[game].loadGuide)).guide;

/** Suspends until every game's printed pages have loaded. */
export function usePrintables() {
  const manifests = useManifests();
  return listGames(manifests)
    .map((game) => {
      const { loadGuide, loadPrintables } = manifests[game];
      return { game, guide: once(loadGuide), printables: loadPrintables && once(loadPrintables) };
    })
    .map(({ game, guide, printables }) => ({
      game,
      guide: use(guide).guide,
      sheets: printables && use(printables).printables.sheets,
    }));
}
