import { type ComponentType, lazy, use } from 'react';
import type { GameId } from '../../games/index.ts';
import type { GameEntry, GameUi, ReplayProps } from './manifest.ts';
import { entry as mission007 } from './mission007/manifest.tsx';
import { entry as sherlock13 } from './sherlock13/manifest.tsx';

/** In the order of the first page. */
export const entries: Readonly<Record<GameId, GameEntry>> = { sherlock13, mission007 };
export const LISTED_GAMES = Object.keys(entries) as GameId[];

type Screen<Props = object> = { default: ComponentType<Props> };

const lazily = <Props>(modules: Record<string, () => Promise<Screen<Props>>>) =>
  new Map(Object.entries(modules).map(([path, load]) => [path, lazy(load)]));

const pages = lazily(import.meta.glob<Screen>('./*/pages/*.tsx'));
const replays = lazily(import.meta.glob<Screen<ReplayProps>>('./*/replay/Replay.tsx'));
const uis = import.meta.glob<GameUi>('./*/ui.ts', { import: 'ui' });
const loadedUis = new Map<GameId, Promise<GameUi>>();

/** The page at `#/GAME/PAGE`, if there is one. */
export const findPage = (game: string, page: string) => pages.get(`./${game}/pages/${page}.tsx`);

export const findReplay = (game: GameId) => replays.get(`./${game}/replay/Replay.tsx`);

/** Suspends until the game's screens have loaded. */
export function useGameUi(game: GameId): GameUi {
  const loading = loadedUis.get(game) ?? uis[`./${game}/ui.ts`]?.();
  if (!loading) throw new Error(`There is no games/${game}/ui.ts`);
  loadedUis.set(game, loading);
  return use(loading);
}
