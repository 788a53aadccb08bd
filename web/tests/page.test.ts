import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { choose, digits, HOME, PAGE_FILE, paste, press, sees, visit } from './browser.ts';

const EASY = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const ESCARGOT =
  '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';
/** Has no solution, which backtracking takes billions of steps to find out. */
const ENDLESS = `${'.'.repeat(63)}1........${'.23456789'}`;

const at = (puzzle: string): string => `${HOME}#puzzle=${puzzle}`;

test('the download is under 1 MB compressed', () => {
  assert.ok(gzipSync(readFileSync(PAGE_FILE)).length < 1_000_000);
});

visit('solves and rates, straight from a disk', `${PAGE_FILE.href}#puzzle=${EASY}`, async (page) => {
  await sees(page, 'rating', /easy · 1\.2/);
  await press(page, 'Solve');
  await sees(page, 'progress', 'solved');
  assert.equal(await digits(page), SOLVED);
  await press(page, 'Undo');
  assert.equal(await digits(page), EASY);
  await press(page, 'Fill marks');
  await page.getByLabel('Row 1, column 3: pencil marks 1 2 4').waitFor();
});

visit('makes a puzzle for a newcomer, and then to order', HOME, async (page) => {
  await sees(page, 'rating', 'medium');
  await press(page, 'New');
  await page.getByLabel('Level').selectOption('hard');
  await press(page, 'Generate');
  await sees(page, 'rating', /^hard/);
});

visit('follows the clues as they are typed', at(EASY), async (page) => {
  await sees(page, 'status', 'One solution');
  await press(page, 'New');
  await press(page, 'Type my own');
  await page.keyboard.type('55');
  await sees(page, 'status', 'clash');
  await sees(page, 'progress', 'r1c1 and r1c2');
  await page.keyboard.press('Backspace');
  await sees(page, 'status', 'More than one');
  await page.keyboard.press('Home');
  await page.keyboard.type(EASY);
  await sees(page, 'status', 'One solution');
  assert.equal(page.url(), at(EASY));
});

visit('takes the symbols and rules of another size', at(EASY), async (page) => {
  await sees(page, 'status', 'One solution');
  await press(page, 'New');
  await page.locator('#new-side').selectOption('12');
  await page.locator('#new-rules').selectOption('x');
  await press(page, 'Type my own');
  await page.keyboard.type(`c${'.'.repeat(3)}b`);
  await page.reload();
  await sees(page, 'rules', 'diagonals');
  assert.equal(await digits(page), 'C...B'.padEnd(144, '.'));
});

visit('reads pasted text and files, and says what is wrong', at(ESCARGOT), async (page) => {
  await sees(page, 'status', 'One solution');
  const title = '<img src=x onerror=alert(1)> & café';
  const rows: string[] = EASY.match(/.{9}/g) ?? [];
  const puzzle = rows.map((row) => [...row].map((cell) => Number(cell) || 0));
  await paste(page, JSON.stringify({ kind: ['http://ipuz.org/sudoku#1'], title, puzzle }));
  await sees(page, 'title', title);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.ok((await page.locator('#sheet').textContent())?.includes(title));
  assert.equal(await page.locator('img').count(), 0);

  await paste(page, rows.with(2, '.98....6').join('\n'));
  await sees(page, 'message', 'row 3 has 8 cells, expected 9');
  assert.equal(await digits(page), EASY);

  await press(page, 'Open');
  const open = (name: string, buffer: Buffer): Promise<void> =>
    page.locator('#open-file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await open('wide.txt', Buffer.from(`\ufeff${EASY}`, 'utf16le'));
  await sees(page, 'open-error', 'UTF-16');
  const games = [SOLVED, EASY].map((line) => `<game data="${line.replaceAll('.', '0')}"/>`);
  await open('two.opensudoku', Buffer.from(`<opensudoku>${games.join('')}</opensudoku>`));
  await sees(page, 'progress', 'solved');
  await page.locator('#pick').press('ArrowUp');
  await page.waitForURL(at(EASY));
});

visit('is played by keyboard, and a reload loses nothing', at(EASY), async (page) => {
  await sees(page, 'status', 'One solution');
  await page.getByRole('gridcell').first().focus();
  for (const key of ['ArrowRight', 'ArrowRight', '1', 'ArrowRight', 'Shift+Digit2', 'Space', '6']) {
    await page.keyboard.press(key);
  }
  await page.reload();
  await page.getByLabel('Row 1, column 4: pencil marks 2 6').waitFor();
  await press(page, 'Check');
  await sees(page, 'message', '1 wrong digit: r1c3');
  await page.keyboard.press('Control+z');
  await page.getByLabel('Row 1, column 4: pencil marks 2', { exact: true }).waitFor();

  await page.goto(at(ESCARGOT));
  await page.getByLabel('Row 1, column 1: clue 1').waitFor();
  await press(page, 'Undo');
  assert.equal(await digits(page), `531${EASY.slice(3)}`);
});

visit('checks against the solution that it has', at(EASY), async (page) => {
  await sees(page, 'rating', 'easy');
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => console.error('it searched again');
  });
  await page.getByLabel('Row 1, column 3').click();
  await page.keyboard.press('4');
  await press(page, 'Check');
  await sees(page, 'message', 'No mistakes, and 50 cells to go.');
});

visit('hints at three depths, and explains', at(EASY), async (page) => {
  await sees(page, 'status', 'One solution');
  await press(page, 'Where?');
  await sees(page, 'hint-text', /box|row|column/);
  assert.doesNotMatch(await page.locator('#hint-text').innerText(), /single/i);
  await press(page, 'How?');
  await sees(page, 'hint-text', /single/i);
  await press(page, 'Show me');
  await press(page, 'Write it in');
  const added = [...(await digits(page))].flatMap((digit, i) => (digit === EASY[i] ? [] : [i]));
  assert.equal(added.length, 1);
  assert.match(SOLVED, new RegExp(await digits(page)));

  await choose(page, 'Explain');
  await press(page, 'Solve it step by step');
  await press(page, 'Next');
  await sees(page, 'step-count', 'Step 2 of 51');
  assert.ok(await page.locator('.ng-placed').isVisible());
});

visit('shows backtracking step by step', at(ESCARGOT), async (page) => {
  await sees(page, 'status', 'One solution');
  await choose(page, 'Watch');
  await press(page, 'Step');
  await sees(page, 'trace-text', 'Place 2 in r1c2.');
  for (const cell of ['r1c3', 'r1c4', 'r1c5', 'r1c7', 'r1c9']) {
    await press(page, 'Step');
    await sees(page, 'trace-text', cell);
  }
  await sees(page, 'trace-text', 'Dead end at r1c9: row has 1 2 3 4 5 6 7 9; column has 8.');
  await press(page, 'Play');
  await sees(page, 'undone', /[1-9]/);
  await press(page, 'Pause');
  await press(page, 'Finish');
  await sees(page, 'placed', '8,969');
  await sees(page, 'undone', '8,911');
  await press(page, 'Reset');
  assert.equal(await digits(page), ESCARGOT);
});

visit('cancels a long job, and goes on working', at(ENDLESS), async (page) => {
  await sees(page, 'status', 'No solution');
  await choose(page, 'Watch');
  await press(page, 'Finish');
  await press(page, 'Cancel');
  await sees(page, 'message', 'Cancelled');
  await paste(page, EASY);
  await sees(page, 'rating', 'easy');
});

visit('shows rules that it does not apply, and keeps them', at(ESCARGOT), async (page) => {
  await sees(page, 'status', 'One solution');
  const rule = "<b>Digits</b> a camel's move apart differ.";
  await paste(page, JSON.stringify({ puzzle: EASY, unapplied_rules: rule }));
  await sees(page, 'unapplied', rule);
  await press(page, 'Fill marks');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.ok((await page.locator('#sheet').textContent())?.includes(rule));
  await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  await page.reload();
  await sees(page, 'unapplied', rule);
});

visit('offers the rules that the engine names', at(EASY), async (page) => {
  await press(page, 'New');
  await page.locator('#new-side').selectOption('6');
  await page.locator('#new-rules').selectOption('killer');
  assert.equal(await page.locator('#blank').getAttribute('aria-disabled'), 'true');
  await page.locator('#new-rules').selectOption('anti-knight');
  await press(page, 'Generate');
  await sees(page, 'rules', "knight's move");
  await sees(page, 'status', 'One solution');
});

visit(
  'draws and solves a variant by touch on a phone',
  at('.Shape~4x4.AntiKnight.Cage~3~R1C1~R1C2.~R1C1_1.~R1C3_3'),
  async (page) => {
    await sees(page, 'rules', "knight's move");
    assert.equal(await page.locator('.ng-cage').count(), 1);
    await page.getByLabel('Row 1, column 2').tap();
    await page.getByRole('button', { name: '4' }).tap();
    await sees(page, 'progress', 'cage');
    await press(page, 'Solve');
    await sees(page, 'progress', 'solved');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  },
  { viewport: { width: 340, height: 700 }, hasTouch: true, colorScheme: 'dark' },
);
