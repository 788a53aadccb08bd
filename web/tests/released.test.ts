// Links and saved games of version 0.1, which that page itself made.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Game } from '../src/protocol.ts';
import { digits, HOME, press, sees, visit } from './browser.ts';

interface Sample {
  name: string;
  link: string;
  saved: string;
  /** What the page showed: the clues alone, with the player's digits, and as rules. */
  clues: string;
  digits: string;
  rules: string;
}

const file = new URL('release-0.1.json', import.meta.url);
for (const sample of JSON.parse(readFileSync(file, 'utf8')) as Sample[]) {
  visit(`opens an earlier link and game: ${sample.name}`, HOME + sample.link, async (page) => {
    await page.waitForFunction(() => localStorage.getItem('nonagrid') !== null);
    assert.equal(await digits(page), sample.clues);
    assert.equal(await page.locator('#rules').textContent(), sample.rules);

    await page.evaluate((saved) => {
      sessionStorage.clear();
      localStorage.setItem('nonagrid', saved);
    }, sample.saved);
    await page.goto(HOME);
    await sees(page, 'status', /One solution|More than one/);
    assert.equal(await digits(page), sample.digits);
    assert.equal(await page.locator('#rules').textContent(), sample.rules);
    assert.equal(await page.getByLabel(/pencil marks/).count(), 1);
    await press(page, 'Solve');
    await sees(page, 'progress', 'solved');
  });
}

const SIGNS = '#puzzle=1.....2..3.....4&symbols=%21%40%23%24';
visit('shows numbers for symbols that are not letters or digits', HOME + SIGNS, async (page) => {
  await sees(page, 'status', 'One solution');
  assert.equal(await digits(page), '1.....2..3.....4');
  await page.evaluate(() => {
    const { game } = JSON.parse(localStorage.getItem('nonagrid') ?? '') as { game: Game };
    const before = { ...game, symbols: '!@#$' };
    const played = { ...before, entries: game.entries.with(1, 2) };
    sessionStorage.clear();
    localStorage.setItem('nonagrid', JSON.stringify({ past: [before], game: played, future: [] }));
  });
  await page.goto('about:blank');
  await page.goto(HOME + SIGNS);
  await sees(page, 'status', 'One solution');
  assert.equal(await digits(page), '12....2..3.....4');
  await press(page, 'Undo');
  assert.equal(await digits(page), '1.....2..3.....4');
});
