// Play by voice in Chromium, fed with recorded voices, and what its sound costs the server. See docs/hearing.md.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { numberAt } from '../../src/games/mission007/count.ts';
import { PIECE_BYTES } from '../../src/protocol/constants.ts';
import { button, dealOnServer, preload } from '../../test/support/app.ts';
import { launchBrowser, PHONE } from '../../test/support/browser.ts';
import { takePlayed, teachVoice, withMicrophone } from '../../test/support/microphone.ts';
import { Guest } from '../../test/support/server.ts';
import { levelOf, samplesIn, spokenPart } from '../../test/support/sounds.ts';
import * as play from '../../test/support/spoken-play.ts';
import { flags, report, say as tell } from '../flags.ts';
import { readWav } from '../hearing/recordings.ts';
import { startMeasured, usageOf } from '../measured.ts';

if (!flags.voices) {
  console.error('Give a folder of SPEAKER/WORD/TAKE.wav: npm run bench -- speech --voices DIR');
  process.exit(2);
}

const SPEAKERS = (flags.speakers ?? 'ko-4,en-2,ko-2').split(',');
const CPU_SLOWDOWN = 4;
const TIMED_CALLS = flags.quick ? 6 : 24;
const ROOMS = { count: 20, players: 4, seconds: flags.quick ? 3 : 10 };

/** Says each word's takes in turn, without the silence round them, so that a sound's end is the end of speech. */
function voiceOf(speaker: string) {
  const said: Record<string, number> = {};
  return (word: string | number) => {
    const folder = word === 'cough' ? '9' : `${word}`;
    said[folder] = ((said[folder] ?? -1) + 1) % 10;
    return spokenPart(readWav(join(`${flags.voices}`, speaker, folder, `${said[folder]}.wav`)));
  };
}

const spread = (times: number[]) => ({
  median: quantile(times, 0.5),
  worst: Math.max(...times),
  of: times.length,
});

const [browser, server] = await Promise.all([launchBrowser(), startMeasured()]);
async function open(route: string, stored: object) {
  const context = await browser.newContext({ ...PHONE, locale: 'en', serviceWorkers: 'block' });
  await Promise.all([preload(context, stored), withMicrophone(context)]);
  const page = await context.newPage();
  await page.goto(`${server.url}/#${route}`);
  return page;
}
const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));

async function teachAndWin(say: ReturnType<typeof voiceOf>) {
  const page = await open('/mission007/voice', { name: 'Ann', ...play.soloMatch(play.SLIP_AND_WIN) });
  await button(page, 'Teach it my voice').waitFor();
  const startedAt = performance.now();
  await teachVoice(page, say);
  const teachingSeconds = (performance.now() - startedAt) / 1000;
  await page.goto(`${server.url}/#/solo/mission007`);
  await play.slipAndWin(page, say);
  const voiceprint = await page.evaluate(() => JSON.parse(`${localStorage['parlour:voiceprint']}`).data);
  await closePages();
  return { teachingSeconds, voiceprint };
}

/** From the end of speech until the frame that shows the call. Each card has two words, which is the slowest to judge. */
async function timeVerdicts(say: ReturnType<typeof voiceOf>, voiceprint: object) {
  const deal = play.dealOf([Array(TIMED_CALLS + 1).fill('two-spies'), ['spy']]);
  // The other player is a person who never challenges, so every second call can be a slip.
  const { code, tokens } = await dealOnServer(server, deal, ['Ann', 'Bo']);
  const page = await open(`/r/${code}`, { token: tokens[0], voiceprint, microphone: [code] });
  const other = await Guest.join(server.url, code, 'Bo', { token: tokens[1] });
  await play.resumeListening(page);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {
    rate: CPU_SLOWDOWN,
  });
  await page.evaluate(`new MutationObserver((changes) => {
    const isCall = (node) => node.dataset?.bubble && /\\d/.test(node.textContent);
    if (changes.some(({ addedNodes }) => [...addedNodes].some(isCall)))
      requestAnimationFrame(() => { window.shownAt = Date.now(); });
  }).observe(document.body, { childList: true, subtree: true })`);
  const times: number[] = [];
  for (const card of range(TIMED_CALLS)) {
    const numbers = [0, 1].map((word) => numberAt(2 * card + word + (card % 2)));
    const { endedAt } = await play.flipAndSay(page, 'two-spies', ...numbers.map(say));
    await play.due(page, 'flip');
    await sleep(200);
    times.push(Number(await page.evaluate('window.shownAt')) - endedAt);
  }
  other.close();
  await closePages();
  const everyOther = (first: number) => spread(times.filter((_, card) => card % 2 === first));
  return { right: everyOther(0), wrong: everyOther(1) };
}

/** From the start of a call until it leaves each other player's page for the speaker. */
async function timeHearing() {
  const times: number[] = [];
  for (const _ of range(flags.quick ? 1 : 2)) {
    const { pages } = await play.threeAloud(server, open, 'apart');
    const calls = await play.playToSlip(pages, SPEAKERS.map(voiceOf));
    await sleep(500);
    const played = await Promise.all(pages.map(takePlayed));
    for (const [call, listeners] of [
      [calls[0], [1, 2]],
      [calls[1], [0, 1]],
    ]) {
      for (const listener of listeners) {
        const moments = played[listener].flatMap(({ startsAt, samples }) =>
          range(Math.floor(samples.length / samplesIn(8))).map((step) => ({
            at: startsAt + 8 * step,
            level: levelOf(samples.slice(samplesIn(8) * step, samplesIn(8) * (step + 1))),
          })),
        );
        times.push(moments.find(({ at, level }) => at > call.startedAt && level > -60).at - call.startedAt);
      }
    }
    await play.settleFromPlayback(pages);
    await closePages();
  }
  return spread(times);
}

/** For one room and one second, with one player talking all the time and with nobody. */
async function weighRooms() {
  const rooms: Guest[][] = [];
  for (const _ of range(ROOMS.count)) {
    const { code } = await server.createRoom('mission007', { players: ROOMS.players });
    rooms.push(
      await Promise.all(range(ROOMS.players).map((seat) => Guest.join(server.url, code, `P${seat}`))),
    );
  }
  const piece = {
    type: 'sound',
    call: null,
    atMs: 0,
    data: Buffer.alloc(PIECE_BYTES).toString('base64'),
  } as const;
  const cost = async (isTalking: boolean) => {
    const timer = setInterval(() => {
      for (const [speaker] of isTalking ? rooms : []) speaker.client.sound.send(piece);
    }, 64);
    const before = await usageOf(server.child);
    await sleep(ROOMS.seconds * 1000);
    const after = await usageOf(server.child);
    clearInterval(timer);
    const each = (figure: 'cpuUs' | 'bytes') =>
      (after[figure] - before[figure]) / 1000 / ROOMS.count / ROOMS.seconds;
    return { cpuMs: each('cpuUs'), kilobytes: each('bytes') };
  };
  // The first run warms the server up.
  const [, talking, silent] = [await cost(true), await cost(true), await cost(false)];
  for (const guest of rooms.flat()) guest.close();
  return { talking, silent };
}

try {
  const say = voiceOf(SPEAKERS[0]);
  const { teachingSeconds, voiceprint } = await teachAndWin(say);
  tell('Taught, caught in a slip, and won without the pad.');
  const verdictMs = await timeVerdicts(say, voiceprint);
  const heardAfterMs = await timeHearing();
  tell('Three players heard each other, and settled a challenge from the playback.');
  report({ teachingSeconds, verdictMs, heardAfterMs, roomSecond: await weighRooms() });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
