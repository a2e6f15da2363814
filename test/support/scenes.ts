import { rival, simulate } from '../../bench/rivals/simulate.ts';
import { replayRecord } from '../../src/core/record.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';
import {
  atDevice,
  dealOnServer,
  iconButton,
  makeMove,
  preload,
  resume,
  savedMatch,
  spot,
  takeSeat,
} from './app.ts';
import { readCases } from './cases.ts';
import { CLUB_SCENES } from './club-scenes.ts';
import { withMicrophone } from './microphone.ts';
import { PARTY_SCENES } from './party-scenes.ts';
import { Guest } from './server.ts';
import { botMatch } from './sherlock.ts';
import { VOICE_SCENES } from './voice-scenes.ts';

export const NAMES = {
  en: ['Mina', 'Tom', 'Jo', 'Alexandra', 'Sam', 'Lee'],
  ko: ['민아', '태호', '지수', '박보검', '소라', '현우'],
};

/** A Sherlock 13 match on seat 0's last turn. */
export function sherlock(players, expert, seed = 3) {
  const { record } = botMatch({ players, expert }, seed, () => ({ level: 'sharp', oneIn: 1 }));
  const end = record.moves.findLastIndex(({ seat, type }) => seat === 0 && type !== 'discard');
  return { ...record, moves: record.moves.slice(0, end) };
}

export function mission(players, change = {}) {
  const stacks = [
    ['spy', 'two-spies', 'gun'],
    ['phone', 'spy', 'spy'],
    ['spy', 'gun', 'spy'],
    ['two-phones', 'spy'],
    ['spy', 'spy'],
    ['gun', 'spy'],
  ].slice(0, players);
  const turn = (seat, word) => [
    { seat, type: 'flip', at: 0 },
    ...(change.judge === 'aloud' ? [] : [{ seat, type: 'call', words: [word], at: 0 }]),
  ];
  const options = { ...DEFAULT_OPTIONS, players, limitMs: 30_000, ...change };
  return {
    format: 1,
    game: 'mission007',
    options,
    setup: { first: 0, stacks },
    moves: [...turn(0, 1), ...turn(1, 'cough'), ...turn(2, 2)],
  };
}

const finishedMission = simulate(['rookie', 'agent', 'rookie'].map(rival), 'scene', { cardsEach: 15 }).record;
const finishedSherlock = botMatch({ players: 3, expert: false }, 5, () => ({ level: 'casual' })).record;

function past(record, names) {
  const players = names
    .slice(0, record.options.players)
    .map((name) => ({ kind: 'person', name, level: null, left: false }));
  const winner =
    record.game === 'mission007' ? rules.winner(replayRecord(rules, record)) : record.moves.at(-1).seat;
  return { id: record.game, game: record.game, players, winner, record, seat: 0, at: Date.UTC(2026, 11, 25) };
}

/** A history with one match of each game, whose id is that game's. */
export const finishedMatches = (names) =>
  [finishedSherlock, finishedMission].map((record) => past(record, names));

const clash = readCases('sherlock13-notes').find(
  ({ name, expected }) => expected.deals === 0 && /sheet/i.test(name),
).input;

/**
 * Every screen and dialog. A scene opens one address, and calls `look(name)` at each state worth seeing.
 * The accessibility tests and the screenshots both walk through them.
 */
export const SCENES = {
  async home({ open, look }) {
    const page = await open('/');
    await look('home');
    await iconButton(page, 'settings-2').click();
    await look('settings');
  },
  async lobbies({ open, look, server, names }) {
    await open('/solo/sherlock13');
    await look('solo-lobby', '.lucide-play');
    const { code } = await server.createRoom('mission007', { players: 3, customWord: true });
    const friends = [];
    for (const [seat, name] of names.slice(1, 4).entries())
      friends.push(await Guest.join(server.url, code, name, { face: seat * 7 + 1 }));
    const page = await open(`/r/${code}`);
    await look('arrival', 'form');
    await takeSeat(page);
    await look('lobby-guest', '[data-code]');
    await friends[0].send({ type: 'leave' });
    await friends[1].send({ type: 'leave' });
    await friends[2].send({ type: 'leave' });
    await page.locator('footer .lucide-play').waitFor();
    for (const friend of friends) await friend.send({ type: 'sit' });
    for (const friend of friends) await friend.send({ type: 'ready', ready: true });
    await look('lobby');
    await iconButton(page, 'pencil').click();
    await look('rename');
    await page.keyboard.press('Escape');
    await friends[0].send({ type: 'react', reaction: 'hello' });
    await friends[1].send({ type: 'say', text: `${names[0]}!` });
    await iconButton(page, 'message-circle').click();
    await look('talk');
    await page.keyboard.press('Escape');
    await page.locator('summary').first().click();
    await look('options');
    await open(`/r/${code}/display`, {}, { keep: true });
    await look('display-lobby', '[data-code]');
    for (const friend of friends) friend.close();
    await open('/r/ZZZZZZ');
    await look('no-room');
  },
  async sherlock({ open, look, server, names }) {
    const record = sherlock(4, false);
    const { code, tokens } = await dealOnServer(server, record, names.slice(0, 4), { help: 'hints' });
    const page = await open(`/r/${code}`, { token: tokens[0] });
    await look('sherlock', '[data-spot=hand]');
    await spot(page, 'cell:1:eye').click();
    await look('sherlock-cell');
    await spot(page, 'suspect:adler').click();
    await look('sherlock-suspect');
    await page.locator('[data-move]').click();
    await look('sherlock-accuse');
    await page.keyboard.press('Escape');
    await iconButton(page, 'lightbulb').click();
    await look('sherlock-why');
    await page.keyboard.press('Escape');
    await iconButton(page, 'compass').click();
    await look('sherlock-advice', '[data-spot=analysis]');
    for (const [icon, name] of [
      ['scroll-text', 'log'],
      ['circle-question-mark', 'reminder'],
      ['menu', 'menu'],
    ]) {
      await page.keyboard.press('Escape');
      await iconButton(page, icon).click();
      await look(`sherlock-${name}`);
    }
    await iconButton(page, 'smartphone').click();
    await look('transfer', '[data-link]');
    await page.keyboard.press('Escape');
    await makeMove(page, `suspect:${record.setup.culprit}`);
    await look('sherlock-end', '[data-winner]');
    await iconButton(page, 'image').click();
    await look('picture', 'dialog img');
    await open(`/r/${code}/display`);
    await look('sherlock-end-display', '[data-winner]');
  },
  async party({ open, look, server, names }) {
    const { record } = botMatch({ players: 4, expert: false }, 3, () => ({ level: 'sharp' }));
    const dealt = { ...record, setup: { ...record.setup, first: 1 }, moves: [] };
    const { code, tokens } = await dealOnServer(server, dealt, names.slice(0, 4));
    const page = await open(`/r/${code}`, { token: tokens[0] });
    const others = [];
    for (const seat of [1, 2, 3, 4])
      others.push(await Guest.join(server.url, code, names[seat], { token: tokens[seat] }));
    await spot(page, `suspect:${record.setup.hands[1][0]}`).click();
    await page.locator('fieldset button:has(bdi)').first().click();
    await look('held-by');
    await page.keyboard.press('Escape');
    // The last player leaves, and the bot in their seat wins when all the others have accused wrongly.
    await others[2].send({ type: 'leave' });
    for (const guest of others.slice(0, 2)) {
      await guest.until(() => guest.view.turn === guest.seat);
      await guest.play({ type: 'accuse', suspect: guest.view.hand[0] });
    }
    await others[0].until(() => others[0].view.turn === 0 || others[0].match.result);
    if (!others[0].match.result) await makeMove(page, `suspect:${record.setup.hands[1][1]}`);
    await iconButton(page, 'rotate-ccw').click();
    await look('stand-in-end', '[data-winner]');
    await others[2].send({ type: 'sit' });
    await iconButton(page, 'sliders-horizontal').click();
    await look('lobby-with-queue', '[data-code]');
    for (const guest of others) guest.close();
  },
  async variants({ open, look, server, names }) {
    for (const [players, help] of [
      [2, 'none'],
      [4, 'odds'],
    ]) {
      await open('/solo/sherlock13', {
        'room:/solo/sherlock13': savedMatch(sherlock(players, true), atDevice(names[0]), {
          settings: { help, turnMs: 120_000 },
        }),
      });
      await look(`sherlock-expert-${players}`, '[data-spot=hand]');
    }
    await open(`/r/${(await dealOnServer(server, sherlock(4, false), names.slice(0, 4))).code}/display`);
    await look('sherlock-display', '[data-code]');
    await open('/sherlock13/pass');
    await look('pass-setup', '.lucide-play');
    await open('/sherlock13/pass', {
      'room:/sherlock13/pass': savedMatch(sherlock(3, false), atDevice(...names.slice(0, 3))),
    });
    await look('pass', '[data-spot=suspects]');
  },
  async mission({ open, look, server, names }) {
    // The limit must outlast the looks, however slow they are.
    const { code, tokens } = await dealOnServer(
      server,
      mission(6, { customWord: true, limitMs: 600_000 }),
      names,
    );
    await open(`/r/${code}/display`);
    const page = await open(`/r/${code}`, { token: tokens[3] }, { keep: true });
    await look('paused', '.lucide-play');
    await resume(page);
    await look('mission');
    await look('mission-display', undefined, -2);
    await iconButton(page, 'circle-question-mark').click();
    await look('mission-reminder');
    await page.keyboard.press('Escape');
    await spot(page, 'seat:2').click();
    await look('recount', '[data-recount] h2 + p');
  },
  async aloud({ open, look, server, names }) {
    const page = await open('/mission007/aloud', {
      'room:/mission007/aloud': savedMatch(mission(6, { judge: 'aloud' }), atDevice(...names)),
    });
    await resume(page);
    await look('flat');
    await spot(page, 'challenge:2').click();
    await look('blame', '[data-blame]');
    const { code, tokens } = await dealOnServer(server, mission(3, { judge: 'aloud' }), names.slice(0, 3));
    await resume(await open(`/r/${code}`, { token: tokens[0] }));
    await look('aloud-phone');
    const call = await dealOnServer(server, mission(5, { judge: 'aloud' }), names.slice(0, 5), {
      voiceCall: true,
    });
    await resume(await open(`/r/${call.code}`, { token: call.tokens[3] }));
    await look('voice-call');
    await open('/solo/mission007', {
      'room:/solo/mission007': savedMatch(finishedMission, atDevice(names[0]), { level: 'rookie' }),
    });
    await look('mission-end', '[data-winner]');
    await open(`/r/${(await dealOnServer(server, finishedMission, names.slice(0, 3))).code}/display`);
    await look('mission-end-display', '[data-winner]');
  },
  ...VOICE_SCENES,
  ...PARTY_SCENES,
  ...CLUB_SCENES,
  async replays({ open, look, names }) {
    const history = finishedMatches(names);
    await open('/history', { history });
    await look('history');
    const page = await open('/m/sherlock13', { history });
    await look('sherlock-review', '[aria-busy=false] [data-grade]');
    await page.locator('[data-grade] button').last().click();
    await look('sherlock-replay', '[data-spot=analysis]');
    await iconButton(page, 'rotate-ccw').click();
    await look('sherlock-retry', '[data-spot=hand]');
    const puzzles = await open('/sherlock13/puzzles', {
      'sherlock13-puzzles': { key: 'scene', streak: 0, played: 0 },
    });
    await look('sherlock-puzzle', '[data-spot=suspects]');
    await spot(puzzles, 'suspect:moran').click();
    await puzzles.locator('[data-move]').click();
    await look('sherlock-puzzle-answer', '[data-verdict]');
    const replay = await open('/m/mission007', { history });
    await iconButton(replay, 'skip-forward').click();
    await look('mission-replay');
    await replay.getByRole('radio').last().click();
    await look('mission-slips');
  },
  async learning({ open, look }) {
    for (const game of ['sherlock13', 'mission007']) {
      await open(`/${game}/rules`);
      await look(`${game}-rules`);
      await open(`/${game}/learn`);
      await look(`${game}-lessons`);
      await open(`/${game}/learn/basics`, { lessons: { 'sherlock13/basics': 2, 'mission007/basics': 3 } });
      await look(`${game}-lesson`, '[data-ringed]');
    }
    await open('/sherlock13/learn/choosing');
    await look('strategy-lesson', '[data-spot=hand]');
    const page = await open('/mission007/train');
    await iconButton(page, 'play').click();
    await look('training-run', '[data-spot=pad]');
    await page.keyboard.press('9');
    await look('training', '[role=alert]');
    await open('/paper');
    await look('paper');
  },
  async returning({ open, look, server, names }) {
    const settings = { turnMs: 24 * 3_600_000 };
    const { code, tokens } = await dealOnServer(server, sherlock(3, false), names.slice(0, 3), settings);
    const stored = {
      token: tokens[0],
      history: finishedMatches(names),
      ladder: { sherlock13: 2 },
      'sherlock13-accuracy': [0.8, 0.72, 0.91, 0.95].map((accuracy, at) => ({
        id: `${at}`,
        at,
        accuracy,
        isHelped: false,
      })),
    };
    await open(`/r/${code}`, stored);
    await look('slow-match', '[data-spot=hand]');
    await open('/', stored);
    await look('my-games', `[href="#/r/${code}"]`);
    const page = await open('/me', stored);
    await look('profile', '.lucide-download');
    await iconButton(page, 'key-round').click();
    await look('profile-link', '[data-link]');
    await open((await page.locator('[data-link]').textContent()).split('#')[1]);
    await look('profile-join', 'main li');
    await open('/me/install');
    await look('install');
    await open('/ladder/sherlock13', stored);
    await look('ladder');
    await open('/mission007/daily/2026-12-24');
    await look('mission-daily');
    await open('/quick/mission007');
    await look('quick-play', '[role=status] > h2');
    const listed = await server.createRoom('sherlock13');
    const host = await Guest.join(server.url, listed.code, names[1]);
    await host.send({ type: 'list', open: true });
    await open('/open');
    await look('open-rooms', `[href="#/r/${listed.code}"]`);
    host.close();
  },
  async desk({ open, look, names }) {
    const daily = await open('/sherlock13/daily/2026-12-24');
    await iconButton(daily, 'lightbulb').click();
    await look('daily');
    await open('/sherlock13/daily/2026-12-24', {
      'sherlock13-daily': { '2026-12-24': { wrong: [], hints: 1, solvedOn: '2026-12-24' } },
    });
    await look('daily-solved');
    await open('/sherlock13/companion');
    await look('companion-setup');
    const page = await open('/sherlock13/companion', {
      'sherlock13-companion': { id: 'scene', notes: clash, names: names.slice(0, 4), help: 'none' },
    });
    await spot(page, 'symbol:eye').click();
    await look('companion');
    await iconButton(page, 'triangle-alert').click();
    await look('companion-conflict');
    await iconButton(page, 'pencil').click();
    await look('companion-edit');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await iconButton(page, 'menu').click();
    await look('companion-menu');
    await iconButton(page, 'users').click();
    await look('companion-start');
    await page.getByRole('switch').click();
    await page.getByRole('dialog').getByRole('button').last().click();
    await iconButton(page, 'plus').waitFor();
    await look('companion-fault');
  },
};

/** Runs a scene in fresh browser contexts. `onLook` gets each state's name and page. */
export async function walk(
  scene,
  { browser, server, language, names = NAMES[language], contextOptions },
  onLook,
) {
  const pages = [];
  const open = async (route, stored = {}, { keep = false } = {}) => {
    if (!keep) await Promise.all(pages.splice(0).map((page) => page.context().close()));
    const context = await browser.newContext({
      locale: language,
      serviceWorkers: 'block',
      ...contextOptions,
    });
    await preload(context, { name: names[0], face: 0, ...stored });
    await withMicrophone(context);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    pages.push(page);
    await page.goto(`${server.url}/#${route}`);
    return page;
  };
  const look = async (name, awaited = 'h1', which = -1) => {
    await pages.at(which).locator(awaited).first().waitFor();
    await onLook(name, pages.at(which));
  };
  try {
    await scene({ open, look, server, names });
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
  }
}
