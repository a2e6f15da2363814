import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { dailyCase } from '../../src/games/sherlock13/cases.ts';
import { button, makeMove, spot } from '../support/app.ts';
import { finishMatch, playMatch } from '../support/club-matches.ts';
import { Person } from '../support/clubs.ts';
import { DEVICES } from '../support/devices.ts';
import { join, newSecret } from '../support/players.ts';
import { downloaded, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const link = (page, name) => page.getByRole('link', { name }).first();
const routeIn = async (locator) => (await locator.first().textContent()).replace(stage.server.url, '');
const confirm = (page) => page.getByRole('dialog').getByRole('button').last().click();

/** A Korean browser, and the same person on the routes. */
async function arrive(route, name, options = {}) {
  const person = new Person(stage.server, name, newSecret());
  const page = await stage.open(route, {
    locale: 'ko',
    stored: { name, token: person.token },
    accepts: false,
    ...options,
  });
  return Object.assign(person, { tab: page });
}

async function startClub(name, title, options) {
  const owner = await arrive('/', name, options);
  await link(owner.tab, /대회 만들기/).click();
  await owner.tab.getByLabel('모임 이름').fill(title);
  await button(owner.tab, '모임 만들기').click();
  await sees(heading(owner.tab, title));
  return owner;
}

test('an owner sets up eight tables, takes a call from a tablet, resets it, and saves the week', async () => {
  const { tab: desk } = await startClub('사장님', '=주사위 카페', DEVICES.laptop);
  await link(desk, /카페 설정/).click();
  for (const _ of range(4)) await button(desk, '테이블 추가').click();
  await desk.getByLabel('게임 상자 위치').first().fill('B 선반');
  await button(desk, '저장하고 카드 보기').click();
  await expect.poll(() => desk.locator('[data-link]').count()).toBe(8);
  await desk.getByRole('radio', { name: '태블릿 설정 코드' }).click();
  await seesText(desk, 'display?key=');
  const tablet = await stage.open(
    await routeIn(desk.locator('[data-link]').nth(2)),
    DEVICES['tablet-sideways'],
  );
  await link(desk, '테이블 현황').click();

  await link(tablet, /셜록 13/).click();
  await link(tablet, /다 같이 배우기/).click();
  await button(tablet, /^설명 보기/).click();
  await seesText(tablet, /=주사위 카페.*B 선반/);
  const third = desk.locator('[data-activity]').nth(2);
  await sees(third.getByText('배우는 중'));
  await tablet.goBack();
  await button(tablet, '직원 부르기').click();
  await button(third, /^호출 받기/).click();
  await sees(button(tablet, '직원이 곧 갈게요'));
  await button(third, /초기화/).click();
  await Promise.all([tablet.waitForEvent('load'), confirm(desk)]);
  await sees(third.getByText('비어 있음'));

  await desk.reload();
  await seesText(desk, '손님 1팀');
  const csv = readFileSync(await downloaded(desk, () => button(desk, 'CSV로 저장').click()), 'utf8');
  expect(csv).toMatch(/^date,hour,game,parties,matches,guides\r\n[\d-]+,\d+,sherlock13,1,0,1\r\n$/);
});

test('a tournament of 14 reaches its podium, with a boxed table, a latecomer, a leaver, a correction and a restart', async () => {
  const { tab: desk } = await startClub('사장님', '주사위 카페', DEVICES.laptop);
  await link(desk, /대회 열기/).click();
  await desk.getByRole('group', { name: '라운드 수' }).getByRole('radio', { name: '2' }).click();
  await seesText(desk, '약 1시간 0분');
  await button(desk, '참가 신청 받기').click();
  const route = await routeIn(desk.locator('[data-link]'));
  const id = route.slice('/e/'.length);
  const tv = await stage.open(`${route}/display`, { ...DEVICES['small-tv'], locale: 'ko' });
  const signUp = async (name) => {
    const person = await arrive(route, name);
    await button(person.tab, '참가하기').click();
    await sees(button(person.tab, '이름 바꾸기'));
    return person;
  };
  // Two of them use the screens, and the others the same routes as the screens do.
  const mina = await signUp('민아');
  const players = [mina, ...range(12).map((index) => new Person(stage.server, `손님${index}`))];
  for (const player of players.slice(1)) await player.signUp(id);
  await seesText(tv, '참가자 13명');
  await button(desk, '1라운드 자리 배정').click();
  await seesText(tv, '4개 테이블 진행 중');
  players.push(await signUp('지각생'));
  await button(desk, '지각생 지금 앉히기').click();
  await seesText(players.at(-1).tab, /번 테이블에 앉으세요/);

  const seatOf = async (player) => {
    const { rounds, own } = await player.post(`tournaments/${id}`);
    const index = rounds.at(-1).tables.findIndex((table) => table.players.includes(own));
    return { player, index, ...rounds.at(-1).tables[index] };
  };
  const enterRoom = ({ code, player: { name, token } }) => join(stage.server.url, code, name, { token });
  async function playOtherTables() {
    const seats = await Promise.all(players.map(seatOf));
    for (const code of new Set(seats.flatMap((seat) => (seat.result ? [] : (seat.code ?? [])))))
      await finishMatch(await Promise.all(seats.filter((seat) => seat.code === code).map(enterRoom)));
  }

  await button(mina.tab, '실물 게임으로 하기').click();
  await button(mina.tab, '결과 입력').click();
  await mina.tab.getByRole('group', { name: '민아' }).getByRole('radio', { name: '1등' }).click();
  await button(mina.tab, '저장').click();
  await button(desk, '확인').click();
  await playOtherTables();
  await stage.server.restart();
  await seesText(tv, '모든 테이블이 끝났어요');
  const boxed = desk.locator(`[data-table="0/${(await seatOf(mina)).index}"]`);
  await button(boxed, '결과 수정').click();
  await button(desk, '모두 비긴 것으로').click();
  await expect.poll(() => mina.tab.locator('tr[aria-current] td').first().textContent()).toBe('50');
  await button(desk, '손님0 빼기').click();
  await confirm(desk);

  await button(desk, '2라운드 자리 배정').click();
  await link(mina.tab, '우리 테이블 방 열기').click();
  await seesText(mina.tab, /님을 기다리는 중/);
  const { code } = await seatOf(mina);
  const others = (await Promise.all(players.slice(1).map(seatOf))).filter((seat) => seat.code === code);
  const rivals = await Promise.all(others.map(enterRoom));
  await sees(spot(mina.tab, 'hand'));
  const accusations = rivals.map(async (rival) => {
    await rival.until(() => rival.match && (rival.view.turn === rival.seat || rival.match.result));
    await rival.play({ type: 'accuse', suspect: rival.view.hand[0] });
  });
  await sees(heading(mina.tab, '내 차례').or(mina.tab.locator('[data-winner]')));
  if (!rivals[0].match.result) await makeMove(mina.tab, 'symbol:eye');
  await Promise.all(accusations);
  await link(mina.tab, '대회로 돌아가기').click();
  await seesText(mina.tab, '우리 테이블은 끝났어요');
  await playOtherTables();

  await button(desk, '결승 자리 배정').click();
  await seesText(tv, /^결승/);
  await playOtherTables();
  await button(desk, '끝내고 시상하기').click();
  for (const page of [tv, desk, mina.tab]) await seesText(page, /우승!/);
  const { standings, rounds } = await mina.post(`tournaments/${id}`);
  expect(rounds.map(({ tables }) => tables.flatMap((table) => table.players).length)).toEqual([14, 13, 4]);
  expect([standings.length, standings[0].finalPlace]).toEqual([14, 1]);
});

test("four friends have a season's table with two matches in it, and a daily that spoils nothing", async () => {
  const first = await startClub('민아', '금요일 모임');
  const [friends, invitation] = [[first], await routeIn(first.tab.locator('[data-link]'))];
  for (const name of ['태호', '지수', '소라']) {
    friends.push(await arrive(invitation, name));
    await button(friends.at(-1).tab, '모임에 들어가기').click();
    await sees(heading(friends.at(-1).tab, '시즌'));
  }
  const [, second, third] = friends;
  await button(first.tab, '셜록 13 방 열기').click();
  await sees(link(second.tab, /기다리는 중.*민아/));
  await first.tab.goBack();
  for (const evening of [friends, friends.toReversed()]) await playMatch(evening);
  const rows = first.tab.getByRole('table', { name: '셜록 13' }).locator('tbody tr');
  await expect
    .poll(async () => (await rows.locator('td').allTextContents()).join())
    .toBe('2,1,100,2,1,100,2,0,100,2,0,100');

  await link(second.tab, '도전하기').click();
  await spot(
    second.tab,
    `suspect:${dailyCase(await second.tab.evaluate(() => new Date().toLocaleDateString('sv'))).culprit}`,
  ).click();
  await button(second.tab, '고발').click();
  const dailies = (page) => page.getByRole('table', { name: '오늘의 도전' });
  await sees(dailies(third.tab).getByText('완료'));
  await second.tab.goto(`${stage.server.url}/#/`);
  await link(second.tab, '금요일 모임').click();
  await sees(dailies(second.tab).getByText('✅'));
});
