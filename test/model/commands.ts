import assert from 'node:assert/strict';
import { GAME_IDS } from '../../src/games/index.ts';

const anySeat = (world) => world.below(world.saved.seats.length);
const matchId = (world) => world.saved.match?.id ?? '';
const coin = (world) => world.below(2) === 0;

/** The arguments for each permission's command. One that is missing here has none. */
const ARGUMENTS = {
  sit: (world) => (world.below(4) === 0 ? { seat: anySeat(world) } : {}),
  rename: (world) => world.chooseName(),
  react: () => ({ reaction: 'hello' }),
  say: () => ({ text: 'Hello' }),
  'remove-member': (world) => ({ member: world.pick(world.saved.members).id }),
  'keep-notes': (world) => ({ match: matchId(world), notes: 'notes' }),
  ready: (world) => ({ ready: world.below(4) > 0 }),
  configure: (world) =>
    coin(world) ? { options: { players: 2 + world.below(3) } } : { game: world.pick(GAME_IDS) },
  'set-bot': (world) => ({ seat: anySeat(world), level: coin(world) ? null : 'casual' }),
  'remove-seat': (world) => ({ seat: anySeat(world) }),
  list: (world) => ({ open: coin(world) }),
  guide: (world) => ({
    request: world.pick([
      { do: 'start', audience: { players: 3, hasBox: false, extras: [] } },
      { do: 'look', isAway: coin(world) },
      { do: 'stop' },
    ]),
  }),
  score(world) {
    const { id, wins } = world.pick(world.saved.members);
    return { member: id, from: wins, wins: wins + 1 };
  },
  'game-command': () => ({ type: 'add-word', word: 'Kimchi' }),
  move: (world, browser) => world.moveFor(browser) ?? { action: { type: 'flip' } },
  abandon: (world) => ({ agree: world.below(4) > 0 }),
  'hand-to-bot': (world) => ({ seat: anySeat(world) }),
  rematch: (world) => ({ match: matchId(world) }),
};

export const PERMISSIONS = [
  ...Object.keys(ARGUMENTS),
  ...['watch', 'leave', 'request-transfer', 'take-host', 'start', 'resign', 'take-back', 'pause', 'resume'],
  ...['skip', 'withdraw-proposal', 'to-lobby'],
];

/** What the table in `permissions.ts` refuses with, and the commands whose arguments can earn one of the same codes. */
const TABLE_REFUSALS = {
  'not-seated': [],
  'not-host': [],
  'host-active': [],
  'not-here': [],
  'not-ready': [],
  'rival-left': [],
  'internal-error': [],
  'wrong-stage': ['sit'],
  'not-with-strangers': ['configure', 'list'],
  'bot-is-playing': ['move', 'hand-to-bot'],
  outdated: ['move'],
};

/** Sends a permission's command, whether or not the snapshot allows it, and checks that the room agrees with the snapshot. */
export async function ask(world, browser, permission) {
  const { tab, person } = browser;
  assert.deepEqual(
    tab.allowed.filter((allowed) => !PERMISSIONS.includes(allowed)),
    [],
    'The model sends every command',
  );
  const isAllowed = tab.allowed.includes(permission);
  const command = { type: permission, ...ARGUMENTS[permission]?.(world, browser) };
  const scorer =
    permission === 'score' && world.saved.members.find(({ id }) => id === command.member).keys[0];
  const reply = await world.send(browser, command);
  const code = reply.refusal?.code;
  if (!isAllowed) assert.ok(code, `Permissions: ${permission} was not offered, and was accepted`);
  else if (TABLE_REFUSALS[code]?.includes(permission) === false)
    assert.fail(`Permissions: ${permission} was offered, and was refused as ${code}`);
  if (scorer && !code) world.personWith(scorer).wins++;
  if (permission === 'rename' && !code) {
    Object.assign(person, { name: command.name, namedAt: command.namedAt });
    person.introduce();
  }
  return `${browser.key} ${JSON.stringify(command)} ${code ?? ''}`;
}
