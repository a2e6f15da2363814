// Draws the pictures that chat apps show for a link, from the built app's own art: tsx scripts/make-cards.ts
import { launchBrowser, serveStatic } from '../test/support/browser.ts';

const CARDS = {
  parlour: { games: [0, 1], title: 'Parlour', line: '셜록 13 · 미션 007', ground: '#2b1a20' },
  sherlock13: {
    games: [0],
    title: 'Sherlock 13',
    line: '셜록 13, 같이 해요<br>Come and play',
    ground: '#15362b',
  },
  'sherlock13-result': {
    games: [0],
    title: 'Case closed',
    line: '셜록 13, 사건 종결<br>Sherlock 13',
    ground: '#15362b',
  },
  mission007: {
    games: [1],
    title: 'Mission 007',
    line: '미션 007, 같이 해요<br>Come and play',
    ground: '#16161d',
  },
  'mission007-result': {
    games: [1],
    title: 'Mission over',
    line: '미션 007, 임무 완료<br>Mission 007',
    ground: '#16161d',
  },
};

const [browser, site] = await Promise.all([launchBrowser(), serveStatic()]);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.goto(site.url);
await page.locator('section svg').first().waitFor();
const emblems = await page
  .locator('section > div > svg')
  .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));
await page.addStyleTag({
  content: `body { display: grid; grid-template-columns: 600px 1fr; align-items: center; gap: 50px; height: 630px;
      padding: 0 40px; border-block: 12px solid #d5a748; color: #f8eedb; font: 600 44px / 1.35 var(--font-body) }
    body figure { display: grid; justify-items: center; gap: 16px } body figure svg { width: 600px; height: 400px }
    body figure svg:not(:only-child) { width: 405px; height: 270px } body h1 { color: #e9c473; font-size: 78px; margin-bottom: 24px }`,
});
for (const [name, { games, title, line, ground }] of Object.entries(CARDS)) {
  const art = games.map((game) => emblems[game]).join('');
  await page.evaluate(
    ([html, background]) => {
      document.body.innerHTML = html;
      document.body.style.background = background;
    },
    [`<figure>${art}</figure><div><h1>${title}</h1>${line}</div>`, ground],
  );
  await page.screenshot();
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: `src/web/public/cards/${name}.png` });
}
await browser.close();
site.close();
