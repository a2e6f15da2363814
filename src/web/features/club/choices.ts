import type { GameTypes } from '../../../core/game.ts';
import { type GameId, games } from '../../../games/index.ts';
import type { Choices } from '../../../protocol/club.ts';
import { DEFAULT_SETTINGS } from '../../../protocol/settings.ts';

/** Some choices with the game's defaults filled in, as a lobby's screens need them. */
export const withDefaults = (
  game: GameId,
  players: number,
  { options, settings }: Choices = { options: {}, settings: {} },
) => ({
  options: {
    ...games[game].options.parse({ ...games[game].room.firstOptions, players }),
    ...options,
  } as GameTypes['options'],
  settings: { ...DEFAULT_SETTINGS, ...settings },
});
