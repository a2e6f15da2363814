import { useLayoutEffect } from 'react';
import { language } from '../locales/language.ts';
import { mediaQuery } from '../platform/media.ts';
import { defineStore, oneOf } from '../platform/storage.ts';

export const scheme = defineStore({
  key: 'scheme',
  version: 1,
  schema: oneOf(['auto', 'light', 'dark']),
  initial: 'auto',
});

const prefersDark = mediaQuery('(prefers-color-scheme: dark)');

/** Keeps `<html lang data-scheme>` in step with the player's choices. */
export function followPreferences(): void {
  const apply = () => {
    const automatic = prefersDark.get() ? 'dark' : 'light';
    document.documentElement.dataset.scheme = scheme.get() === 'auto' ? automatic : scheme.get();
    document.documentElement.lang = language.get();
  };
  for (const source of [scheme, prefersDark, language]) source.listen(apply);
  apply();
}

/** Dresses the whole document, dialogs and toasts included, in a game's colours and type. */
export function useGameTheme(game: string | undefined): void {
  useLayoutEffect(() => {
    if (!game) return;
    document.documentElement.classList.add(`theme-${game}`);
    return () => document.documentElement.classList.remove(`theme-${game}`);
  }, [game]);
}

/** Makes every rem a share of the screen, for a display that is read from across a room. */
export function useLargeType(isOn = true): void {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('display', isOn);
    return () => document.documentElement.classList.remove('display');
  }, [isOn]);
}
