import { expect, test } from 'vitest';
import { button, iconButton, makeMove, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { practiceButton, stepOf } from '../support/party-scenes.ts';
import { heading, sees, seesText, setStage, watchTexts, withFakeClock } from './stage.ts';

const stage = setStage();

const link = (page, name) => page.getByRole('link', { name });
const showsStep = (page, step) => sees(page.locator(`[data-guide="${step}"]`));

test("in Korean, four phones and a display go from a table's card through the guide to a finished match", async () => {
  const display = await stage.open('/t/party-table/display', { ...DEVICES['tablet-sideways'], locale: 'ko' });
  await link(display, /셜록 13/).click();
  await link(display, /각자 휴대폰으로/).click();
  const route = new URL(await display.locator('[data-link]').textContent()).href.replace(
    stage.server.url,
    '',
  );
  const phones = [];
  const scan = async (name) => {
    phones.push(await stage.open(route, { locale: 'ko', stored: { name } }));
    await sees(phones.at(-1).locator('[data-code], [data-guide]'));
  };
  for (const name of ['민아', '태호', '지수']) await scan(name);
  // A step lasts a few seconds, which a busy machine may spend on the phones.
  const displayHasShown = await watchTexts(display);
  await button(phones[1], '다 같이 배우기').click();
  await phones[1].getByRole('radio', { name: '4', exact: true }).click();
  await button(phones[1], /^설명 보기/).click();
  for (const page of [...phones, display]) await sees(page.locator('[data-guide]'));
  await displayHasShown('용의자마다 아이콘이');
  await button(phones[2], '일시 정지').click();
  await sees(button(phones[0], '재생'));
  await scan('소라');
  const paused = await stepOf(phones[0]);
  for (const page of [phones[3], display]) await showsStep(page, paused);

  await button(phones[3], '설명에서 나가기').click();
  await button(phones[3], /^저는 알아요/).click();
  await button(phones[0], '목차').click();
  await button(phones[0], '준비').click();
  await displayHasShown('4명이면 3장씩');
  await button(phones[3], /함께 보는 설명으로/).click();

  await button(phones[0], '목차').click();
  await button(phones[0], '연습 라운드').click();
  for (const [seat, phone] of phones.entries()) {
    await sees(display.locator(`[data-practice="${seat}"]`));
    await button(phone, '모두에게 묻기').click();
    await seesText(display, /손을 드세요/);
    await practiceButton(phone).click();
  }
  await button(phones[3], '이제 게임하러 가기').click();
  await button(phones[0], '시작').click();
  await sees(spot(display, 'suspects'));
  // Each accuses the first suspect, so either one is right or three are out.
  const isOver = () => display.locator('[data-winner]').isVisible();
  await expect
    .poll(
      async () => {
        for (const phone of phones)
          if (await heading(phone, '내 차례').isVisible()) {
            await makeMove(phone, 'suspect:moran');
            await heading(phone, '내 차례').waitFor({ state: 'detached' });
          }
        return isOver();
      },
      { timeout: 120_000 },
    )
    .toBe(true);
  for (const phone of phones) await sees(phone.locator('[data-winner]'));
});

test("a table's tablet asks once and forgets its party, and never touches what its owner has", async () => {
  const owner = { name: 'Owner', party: { players: 2, names: ['Owner', 'Partner'], first: null, score: [] } };
  const page = await stage.open('/t/corner-table/display', {
    ...DEVICES['tablet-sideways'],
    stored: owner,
    before: withFakeClock,
  });
  const toBox = async () => {
    await link(page, /Mission 007/).click();
    await link(page, /Play with the box/).click();
    return page.getByRole('textbox', { name: 'Player 1' });
  };
  const name = await toBox();
  expect(await name.inputValue()).toBe('');
  await name.fill('Guest');
  await page.clock.fastForward('41:00');
  await button(page, 'Yes, still here').click();
  expect(await name.inputValue()).toBe('Guest');
  await page.clock.runFor(2000);

  await page.clock.fastForward('41:00');
  await sees(heading(page, 'Are you still here?'));
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward('01:05')]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Guest');
  expect(await (await toBox()).inputValue()).toBe('');
  expect(await page.evaluate(() => localStorage.getItem('parlour:party'))).toContain('Partner');
});

test('the guide answers to the keyboard, and "What if…?" opens from a match', async () => {
  const page = await stage.open('/mission007/guide', DEVICES.laptop);
  await button(page, /^Watch/).press('Enter');
  await sees(button(page, 'Pause'));
  await page.keyboard.press('Space');
  await sees(button(page, 'Play'));
  const paused = await stepOf(page);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => stepOf(page)).not.toBe(paused);

  await page.goto(`${stage.server.url}/#/solo/sherlock13`);
  await button(page, /^Start/).click();
  await sees(spot(page, 'hand'));
  await iconButton(page, 'circle-question-mark').click();
  await page.getByText('…I have nothing to ask?').click();
  await seesText(page, 'You cannot pass.');
});
