import { games } from '../../src/games/index.ts';
import { ROOM_KINDS } from '../../src/room/policy.ts';
import { quickRoom } from '../../src/room/quick-lobby.ts';

/** Options that keep a match short. */
const SHORT = { mission007: { cardsEach: 3 } };
const SLOW_TURN_MS = 2 * 3_600_000;

function scenario(name, request) {
  const options = { ...request.options, ...SHORT[request.game] };
  return { name: `${name}, ${request.game}`, request: { ...request, options } };
}

/** Every row of the policy table with every game, and the settings that change how a room behaves. `clubs.test.ts` has a tournament's rooms. */
export const SCENARIOS = [
  ...Object.keys(games).flatMap((game) =>
    ROOM_KINDS.filter((kind) => kind !== 'tournament').map((kind) =>
      scenario(kind, kind === 'quick' ? quickRoom(game) : { game, kind, options: { players: 3 } }),
    ),
  ),
  scenario('slow', { game: 'sherlock13', settings: { turnMs: SLOW_TURN_MS } }),
  scenario('slow and open', { game: 'sherlock13', kind: 'open', settings: { turnMs: SLOW_TURN_MS } }),
  scenario('aloud', { game: 'mission007', options: { judge: 'aloud' } }),
];
