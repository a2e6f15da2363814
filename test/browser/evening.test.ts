import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { cardRoute } from '../../src/web/features/room/cafe/card.ts';
import { button, dealOnServer, makeMove, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { NAMES, sherlock } from '../support/scenes.ts';
import { Guest } from '../support/server.ts';
import { touch } from '../support/touch.ts';
import { choose, downloaded, heading, scrolls, sees, seesText, setStage } from './stage.ts';

const stage = setStage();
const TV = { ...DEVICES.tv, hasTouch: false, isMobile: false };

async function connect(code, name, credentials) {
  const guest = await Guest.join(stage.server.url, code, name, credentials);
  onTestFinished(() => guest.close());
  return guest;
}

async function arrive(page, name, animal) {
  await page.getByLabel('내 이름').fill(name);
  await page.getByRole('radio', { name: animal }).check();
  await touch(button(page, '자리에 앉기'));
  await sees(page.locator('[data-code]'));
}

test('four phones and a TV play an evening of both games in Korean, from one link', async () => {
  const korean = { locale: 'ko-KR', accepts: false };
  const names = NAMES.ko.slice(0, 4);
  const host = await stage.open('/', korean);
  await touch(button(host, '친구와 하기').first());
  await arrive(host, names[0], '여우');
  const link = await host.locator('[data-link]').textContent();
  const follow = async (options) => {
    const page = await stage.open('/', { ...korean, ...options });
    await page.goto(link);
    await seesText(page, '민아 님의 초대');
    return page;
  };
  const tv = await follow(TV);
  await tv.getByRole('link', { name: 'TV 같은 공용 화면으로 쓰기' }).click();
  const phones = [host];
  for (const [index, animal] of ['판다', '펭귄', '사자'].entries()) {
    phones.push(await follow());
    await arrive(phones.at(-1), names[index + 1], animal);
    await seesText(tv, names[index + 1]);
  }
  const room = await connect(link.slice(-6), '', { role: 'display' });
  expect(room.table.seats.map(({ face }) => face)).toEqual([0, 8, 14, 15]);

  await touch(button(phones[1], '대화'));
  await phones[1].getByRole('textbox').fill('<i>안녕</i>');
  await phones[1].keyboard.press('Enter');
  await sees(tv.locator('[data-talk]').getByText('<i>안녕</i>'));
  await phones[1].keyboard.press('Escape');

  await choose(host, '오늘의 우승 조건', '2승');
  await choose(host, '시작 플레이어', names[0]);
  await touch(button(host, '시작'));
  await makeMove(host, 'symbol:eye');
  await seesText(tv, '눈 있는 사람?');
  for (const page of phones.slice(1)) {
    await sees(heading(page, '내 차례'));
    const own = await page.locator('[data-spot^="card:"]').first().getAttribute('data-spot');
    expect(await tv.locator('[data-spot^="card:"]').count()).toBe(0);
    await makeMove(page, own.replace('card', 'suspect'));
  }
  await sees(tv.getByRole('list', { name: '순위' }));
  expect(await scrolls(tv)).toBe(false);
  await touch(button(host, '결과 사진'));
  const picture = PNG.sync.read(readFileSync(await downloaded(host, () => touch(button(host, '저장하기')))));
  expect([picture.width, picture.height]).toEqual([1200, 630]);
  await host.keyboard.press('Escape');

  await touch(button(phones[2], '미션 007'));
  await choose(host, '다들 어디에 있나요?', '통화 중');
  await choose(host, '한 사람당 카드', '5');
  await touch(button(host, '시작'));
  await room.until(() => room.match);
  expect(room.table).toMatchObject({
    options: { judge: 'aloud', limitMs: 5000 },
    settings: { voiceCall: true },
  });
  while (['lead', 'flip'].includes(room.view.phase.kind)) {
    const { length } = room.view.pile;
    await touch(spot(phones[room.view.phase.seat], 'flip'));
    await room.until(() => room.view.pile.length > length);
  }
  await room.until(() => room.match.result);
  const { winner } = room.match.result;
  await seesText(tv, winner === 0 ? '오늘의 우승은 민아!' : '먼저 2승');
  expect(room.table.seats.map(({ wins }) => wins)).toEqual(
    names.map((_, seat) => Number(seat === 0) + Number(seat === winner)),
  );
  expect(await scrolls(tv)).toBe(false);
});

test("a cafe table's screen shows its name, and follows it from party to party", async () => {
  const screen = await stage.open(cardRoute('terrace-table', '테라스 3', '/display'), TV);
  await sees(heading(screen, '테라스 3'));
  const card = await screen.locator('[data-link]').textContent();
  for (const name of ['Earlier', 'Later']) {
    const page = await stage.open('/', { stored: { name } });
    await page.goto(card);
    await sees(heading(page, '테라스 3 · Sherlock 13'));
    await seesText(screen, name);
    await button(page, 'Leave the room').click();
    await sees(heading(screen, 'Mission 007'));
  }
});

test('a player who looked away sees every answer since their own last move', async () => {
  const record = sherlock(4, false);
  const { code, tokens } = await dealOnServer(stage.server, record, NAMES.en.slice(0, 4));
  const page = await stage.open(`/r/${code}`, { stored: { token: tokens[0] }, ...DEVICES.small });
  await seesText(page, '+2 new');
  expect(await scrolls(page)).toBe(false);
  await spot(page, 'answer').click();
  expect(await page.locator('dialog [data-new]').count()).toBe(3);
});
