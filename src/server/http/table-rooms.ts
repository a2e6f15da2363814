import type { Request } from 'express';
import { GAME_IDS, type GameId, games } from '../../games/index.ts';
import type { RoomRequest } from '../../room/state/lobby.ts';
import type { Succession } from '../storage/store.ts';
import { createRoom, type Parts } from './requests.ts';

/** Opens the room that a table's card leads to. If a club has that table, the room gets its name and the house's options. */
export async function openAtTable(
  parts: Parts,
  request: Request,
  asked: RoomRequest,
  succession: Succession,
): Promise<string | null> {
  const found = parts.config.clubs === 'on' ? await parts.cafes.find(succession.pointer.id) : null;
  const house = found?.cafe.house ?? {};
  const optionsOf = (game: GameId) => ({ ...games[game].room.firstOptions, ...house[game]?.options });
  const room: RoomRequest = {
    ...asked,
    kind: 'cafe',
    cafeTable: found?.table.id,
    title: found?.table.name ?? asked.title,
    options: asked.options ?? optionsOf(asked.game),
    settings: asked.settings ?? Object.assign({}, ...Object.values(house).map(({ settings }) => settings)),
    otherOptions: Object.fromEntries(GAME_IDS.map((game) => [game, optionsOf(game)])),
  };
  const code = await createRoom(parts, request, room, succession);
  if (found && code !== null) await parts.clubs.noteRoom(found.club.id, code, found.table.id);
  return code;
}
