import { expect, test } from 'vitest';
import { atDevice, button, resume, savedMatch, spot } from '../support/app.ts';
import { LAN_HOST } from '../support/browser.ts';
import {
  isMicrophoneOpen,
  microphoneOpens,
  REACTION_MS,
  speak,
  takePlayed,
  teachVoice,
  withMicrophone,
} from '../support/microphone.ts';
import { joined, levelOf, silence } from '../support/sounds.ts';
import {
  dealOf,
  due,
  flipAndSay,
  playToSlip,
  resumeListening,
  SLIP_AND_WIN,
  settleFromPlayback,
  slipAndWin,
  soloMatch,
  threeAloud,
} from '../support/spoken-play.ts';
import { storedVoiceprintOf, syntheticVoice } from '../support/voices.ts';
import { choose, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const say = syntheticVoice();
const VOICES = [say, syntheticVoice({ pitch: 210, size: 1.15 }), syntheticVoice({ pitch: 160, size: 1.07 })];
const TAUGHT = { name: 'Ann', voiceprint: storedVoiceprintOf(say), microphone: ['alone'] };

const open = (route, stored, options) => stage.open(route, { stored, before: withMicrophone, ...options });
const storedIn = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`parlour:${name}`))?.data, key);
const isVoice = ({ samples }) => levelOf(samples) > -45;

test('a player teaches their voice, is caught in a slip, beats a bot without the pad, and erases it', async () => {
  const page = await open('/', { name: 'Ann', ...soloMatch(SLIP_AND_WIN) });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${stage.server.url}/#/solo/mission007`);
  await sees(page.locator('[data-microphone=off]'));
  expect(
    fetched.filter((url) => /\/(session|playback|hearing|capture|Teaching|mission007-voice)/.test(url)),
  ).toEqual([]);

  await page.locator('[data-microphone=off]').click();
  await teachVoice(page, say);
  await seesText(page, 'Parlour can tell all your words apart.');
  await microphoneOpens(page);
  await page.waitForTimeout(REACTION_MS);
  await speak(page, say(6));
  await sees(page.locator('[data-word]').getByText('6'));
  await button(page, 'Done').click();
  expect(await isMicrophoneOpen(page)).toBe(false);

  await slipAndWin(page, say);
  await expect.poll(() => isMicrophoneOpen(page)).toBe(false);
  await page.goto(`${stage.server.url}/#/mission007/voice`);
  await button(page, 'Erase my voice').click();
  await page.getByRole('dialog').getByRole('button').last().click();
  await sees(button(page, 'Teach it my voice'));
  expect(await storedIn(page, 'voiceprint')).toBeUndefined();
});

test('after a reload it listens again, learns a custom word, and lets a misheard player hear and overrule', async () => {
  const stacks = [
    ['two-phones', 'two-phones', 'two-spies', 'spy', 'spy'],
    ['spy', 'spy'],
  ];
  const page = await open('/solo/mission007', {
    ...TAUGHT,
    ...soloMatch(dealOf(stacks, { judge: 'referee', customWord: true })),
  });
  await sees(spot(page, 'pad'));
  await page.reload();
  await resumeListening(page);
  for (const _ of [1, 2]) {
    await flipAndSay(page, 'two-phones', say('custom'), say('custom'));
    await due(page, 'flip');
  }
  await flipAndSay(page, 'two-spies', say(5), say(7));
  await seesText(page, 'Ann said “5, 7” instead of “5, 6”.');
  expect(await page.locator('[data-recount] li').first().innerText()).toContain('♪ ♪');
  await takePlayed(page);
  await button(page, /^Hear /)
    .last()
    .click();
  await expect.poll(async () => (await takePlayed(page)).some(isVoice)).toBe(true);
  await button(page, 'I said it right').click();
  await due(page, 'lead');
  await flipAndSay(page, 'spy', say(1));
  await expect.poll(async () => (await storedIn(page, 'voiceprint')).takes[1].length).toBe(4);
  const { log } = await storedIn(page, 'room:/solo/mission007');
  expect(log.filter(({ move }) => move?.type === 'overrule')).toHaveLength(1);
});

test('a lesson and a run of training take spoken calls', async () => {
  const page = await open('/mission007/learn/basics', TAUGHT);
  await page.getByRole('heading').click();
  await microphoneOpens(page);
  await flipAndSay(page, 'spy', say(2));
  await sees(page.locator('[data-bubble]').getByText('2'));
  await page.waitForTimeout(REACTION_MS);
  await speak(page, say(1));
  await sees(page.locator('[data-step="2"]'));

  await page.goto(`${stage.server.url}/#/mission007/train`);
  await page.getByRole('switch', { name: 'Extra time' }).click();
  await button(page, 'Start a run').click();
  await microphoneOpens(page);
  for (const word of [1, 2, 4]) await speak(page, joined(silence(1000), say(word)));
  await seesText(page, 'You said “4”; the call was “3”.');
  await expect.poll(() => isMicrophoneOpen(page)).toBe(false);
});

test('three players apart hear each other, settle a challenge from the playback, and talk between rounds', async () => {
  const { pages } = await threeAloud(stage.server, open, 'apart');
  const [ann, bo, cy] = pages;
  await playToSlip(pages, VOICES);
  for (const page of pages) await expect.poll(async () => (await takePlayed(page)).some(isVoice)).toBe(true);
  await settleFromPlayback(pages);
  // The two calls in turn, and then Cy's again. Live sound comes in much shorter pieces.
  expect(
    (await takePlayed(bo)).filter(({ samples }) => samples.length > 2000 && isVoice({ samples })),
  ).toHaveLength(3);
  await due(cy, 'lead');

  await takePlayed(ann);
  await button(bo, 'Hold to talk').focus();
  await bo.keyboard.down('Enter');
  await sees(button(ann, 'Bo is talking'));
  await speak(bo, VOICES[1]('custom'));
  await bo.keyboard.up('Enter');
  await expect.poll(async () => (await takePlayed(ann)).some(isVoice)).toBe(true);
  await sees(button(ann, 'Hold to talk'));

  await button(ann, 'Table talk').click();
  await ann.getByRole('group', { name: 'Bo' }).getByRole('button', { name: 'Mute' }).click();
  await Promise.all(pages.map(takePlayed));
  await bo.keyboard.down('Enter');
  await speak(bo, VOICES[1]('custom'));
  await expect.poll(async () => (await takePlayed(cy)).some(isVoice)).toBe(true);
  expect(await takePlayed(ann)).toEqual([]);
});

test('phones at one table play only their own calls, and the recount marks a late call and a noise on a gun', async () => {
  const { pages } = await threeAloud(stage.server, open, 'together', { limitMs: 100 });
  const [ann, bo] = pages;
  await playToSlip(pages, VOICES, true);
  expect((await Promise.all(pages.map(takePlayed))).flat()).toEqual([]);
  await ann.keyboard.press('Enter');
  await sees(bo.locator('li:last-child[data-playing]'));
  const marks = await bo.locator('[data-mark]').evaluateAll((all) => all.map(({ dataset }) => dataset.mark));
  expect(marks).toEqual(['late', 'noise', 'late']);
  expect(await takePlayed(bo)).toHaveLength(1);
});

test('round one tablet each call is kept with its card, and a challenge is credited to its player', async () => {
  const deal = dealOf(
    [0, 1, 2].map(() => ['spy', 'spy']),
    { judge: 'aloud' },
  );
  const stored = {
    'room:/mission007/aloud': savedMatch(deal, atDevice('Ann', 'Bo', 'Cy'), { kind: 'shared' }),
  };
  const page = await open('/mission007/aloud', stored);
  await resume(page);
  await page.locator('[data-microphone=off]').click();
  await microphoneOpens(page);
  for (const seat of [0, 1]) {
    await spot(page, `flip:${seat}`).click();
    await speak(page, joined(silence(600), VOICES[seat](1), silence(300)));
  }
  await spot(page, 'challenge:2').click();
  await seesText(page, 'Cy challenged.');
  await sees(page.locator('li:last-child[data-playing]'));
  await expect.poll(() => page.evaluate(() => window.played.length)).toBe(2);
});

test('the lobby asks where the party is, keeps the tapped choices, and carries talk only while it is held', async () => {
  const { code } = await stage.server.createRoom('mission007', { judge: 'referee', limitMs: 10_000 });
  const host = await open(`/r/${code}`, { name: 'Ann', microphone: ['alone'] });
  await choose(host, 'Where is everyone?', 'Apart');
  await seesText(host, 'Apart · Aloud');
  const guest = await open(`/r/${code}`, { name: 'Bo' });
  await sees(button(guest, 'Hold to talk'));
  expect(await host.getByRole('switch', { name: 'Use the microphone' }).isChecked()).toBe(false);
  await button(host, 'Hold to talk').hover();
  await host.mouse.down();
  await sees(button(guest, 'Ann is talking'));
  await host.mouse.up();
  await expect.poll(() => isMicrophoneOpen(host)).toBe(false);
  await host.reload();
  await host.getByRole('switch', { name: 'Parlour checks the calls' }).click();
  await seesText(guest, 'Referee · 10 s');

  await guest.getByRole('switch', { name: 'Speak my calls' }).click();
  await button(guest, 'Teach it my voice').click();
  await microphoneOpens(guest);
  await button(host, /^Start/).click();
  await sees(spot(guest, 'pad'));
  await expect.poll(() => isMicrophoneOpen(guest)).toBe(false);
  expect(await guest.getByRole('dialog').count()).toBe(0);
});

test('with no microphone to be had, it says why, and tapping goes on', async () => {
  const refusing = (context) =>
    context.addInitScript(() => {
      if (navigator.mediaDevices)
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
  const stored = { ...TAUGHT, ...soloMatch(dealOf([['spy'], ['spy']])) };
  for (const [options, advice] of [
    [{ origin: stage.server.url.replace('127.0.0.1', LAN_HOST) }, 'npm start -- --share'],
    [{ before: refusing }, 'The microphone was refused.'],
    [
      { before: refusing, userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 KAKAOTALK 10.4' },
      'built-in browser',
    ],
  ]) {
    const page = await open('/solo/mission007', stored, options);
    await button(page, /^(Resume|Begin)$/).click();
    await seesText(page, advice);
    await page.keyboard.press('Escape');
    await resume(page);
    await page.keyboard.press('Space');
    await due(page, 'call');
    await page.keyboard.press('1');
    await sees(heading(page, 'You win!'));
  }
});
