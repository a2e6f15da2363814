import { expect } from 'vitest';
import { takeSeat } from './app.ts';
import { launchBrowser } from './browser.ts';

/** Opens an invitation in a browser, takes a seat, and gives the link that the lobby shows. */
export async function sitThrough(url, ...rules) {
  const browser = await launchBrowser(...rules);
  try {
    const page = await browser.newPage({ locale: 'en', ignoreHTTPSErrors: true });
    await page.goto(url);
    await takeSeat(page);
    const link = await page.locator('[data-link]').innerText();
    expect(await page.evaluate('isSecureContext')).toBe(true);
    return link;
  } finally {
    await browser.close();
  }
}
