// What is known about the puzzle, and what rests on its solution: checking, solving and printing.
import type { App } from './app.ts';
import { element, setText } from './dom.ts';
import type { Game, Highlight, Solution } from './protocol.ts';
import { counted, nameOf, STATUS_TEXT } from './words.ts';

function showStatus(text: string, mood: string): void {
  setText('status', text);
  element('status').className = mood;
}

function review(app: App, { status, solution }: Solution): void {
  const { game } = app.session;
  if (status !== 'unique' || !solution) {
    app.say(`${STATUS_TEXT[status]}, so only clashes can be checked.`);
    return;
  }
  const cells = [...solution.keys()].filter((cell) => !game.clues[cell]);
  const filled = cells.filter((cell) => game.entries[cell]);
  const wrong = filled.filter((cell) => game.entries[cell] !== solution[cell]);
  const highlights = wrong.map((cell): Highlight => ({ spot: { cell, digit: 0 }, tone: 'clash' }));
  app.board.show({ highlights });
  if (wrong.length > 0) {
    const names = wrong.map((cell) => nameOf(game, cell)).join(', ');
    app.say(`${counted(wrong.length, 'wrong digit')}: ${names}.`, 'bad');
  } else {
    app.say(`No mistakes, and ${counted(cells.length - filled.length, 'cell')} to go.`, 'good');
  }
}

function fillIn(app: App, { status, solution, message }: Solution): void {
  const { clues } = app.session.game;
  if (!solution) {
    app.say(message || `${STATUS_TEXT[status]}.`, 'bad');
    return;
  }
  app.session.change({ entries: solution.map((digit, cell) => (clues[cell] ? 0 : digit)) });
  if (status === 'multiple') app.say('This is one of several solutions.');
}

export function setUpStatus(app: App): void {
  const { session } = app;
  let known: { puzzle: string; solution?: Solution; level?: string } = { puzzle: '' };

  const record = (solution: Solution): Solution => {
    known.solution = solution;
    showStatus(STATUS_TEXT[solution.status], solution.status);
    return solution;
  };

  const analyse = async (game: Game): Promise<void> => {
    known = { puzzle: game.puzzle };
    showStatus('Not checked yet', 'unknown');
    setText('rating', '');
    const { status } = record(await app.analysis.run('Checking the puzzle', 'solve', { game }));
    if (status !== 'unique' || !game.classic || !game.clues.includes(0)) return;
    const { rating, level, hardest } = await app.analysis.run('Rating', 'rate', { game });
    known.level = level;
    setText('rating', `${level} · ${rating} · ${hardest}`);
  };

  const solve = async (): Promise<Solution> => {
    app.reset();
    return known.solution ?? record(await app.jobs.run('Solving', 'solve', { game: session.game }));
  };

  session.watch(() => {
    const { game } = session;
    setText('title', game.title);
    document.title = game.title ? `${game.title} – nonagrid` : 'nonagrid';
    if (game.puzzle !== known.puzzle) app.attempt(() => analyse(game));
  });
  app.onClick('check', async () => review(app, await solve()));
  app.onClick('solve', async () => fillIn(app, await solve()));
  app.onClick('print', () => print());
  addEventListener('beforeprint', () => {
    element('sheet').replaceChildren();
    app.attempt(() => {
      const request = { game: session.game, level: known.level ?? '' };
      element('sheet').innerHTML = app.engine.call('page', request); // it escapes the title
    });
  });
}
