// The built page in headless Chromium, served from a port of our own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { after, test } from 'node:test';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export const PAGE_FILE = new URL('../../build/web/index.html', import.meta.url);

const server = createServer((_, response) => {
  response.setHeader('Content-Type', 'text/html').end(readFileSync(PAGE_FILE));
});
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
export const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});
after(async () => {
  await browser.close();
  server.close();
});

/** Runs `body` as a new visitor. Any script error or network request fails the test. */
export function visit(
  name: string,
  address: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) {
        faults.push(request.url());
      }
    });
    try {
      await page.goto(address);
      await page.locator('body:not([inert])').waitFor();
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function sees(page: Page, id: string, text: string | RegExp): Promise<void> {
  const node = page.locator(`#${id}`);
  try {
    await node.filter({ hasText: text }).waitFor();
  } catch {
    assert.fail(`#${id} says "${await node.textContent()}", expected ${String(text)}`);
  }
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export function choose(page: Page, name: string): Promise<void> {
  return page.locator('.choice label', { hasText: name }).click();
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** The grid as a screen reader hears it, with a dot for each cell that holds no digit. */
export function digits(page: Page): Promise<string> {
  return page
    .locator('[role=gridcell]')
    .evaluateAll((cells) =>
      cells.map((cell) => /: (?:clue )?(\w)\b/.exec(cell.ariaLabel ?? '')?.[1] ?? '.').join(''),
    );
}
