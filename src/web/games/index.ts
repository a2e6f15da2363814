import { type ComponentType, lazy } from 'react';

type Screen<Props = object> = { default: ComponentType<Props> };

const pages = new Map(
  Object.entries(import.meta.glob<Screen>('./*/pages/*.tsx')).map(([path, load]) => [path, lazy(load)]),
);

/** The page at `#/GAME/PAGE`, if there is one. */
export const findPage = (game: string, page: string) => pages.get(`./${game}/pages/${page}.tsx`);
