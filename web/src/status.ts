// What is known about the puzzle, and what rests on its solution: checking, solving and printing.
import type { App } from './app.ts';
import { element, setText } from './dom.ts';
import { type Game, only, type Result } from './protocol.ts';
import type { Runner } from './runner.ts';
import { counted, nameOf, STATUS_TEXT } from './words.ts';

function showStatus(text: string, mood: string): void {
  setText('status', text);
  element('status').className = mood;
}

function showMistakes(app: App, { status, entries }: Result<'solve'>): void {
  if (status !== 'unique' || !entries) {
    app.say(`${STATUS_TEXT[status]}, so only clashes can be checked.`);
    return;
  }
  const { game } = app.session;
  const open = [...entries.keys()].filter((cell) => game.entries[cell] !== entries[cell]);
  const mistakes = open.filter((cell) => game.entries[cell]).map((cell) => nameOf(game, cell));
  if (mistakes.length > 0) {
    app.board.show({ highlights: mistakes.map((cell) => ({ cell, tone: 'clash' })) });
    app.say(`${counted(mistakes.length, 'wrong digit')}: ${mistakes.join(', ')}.`, 'bad');
  } else {
    app.say(`No mistakes, and ${counted(open.length, 'cell')} to go.`, 'good');
  }
}

function fillIn(app: App, { status, entries, message }: Result<'solve'>): void {
  if (!entries) {
    app.say(message ?? `${STATUS_TEXT[status]}.`, 'bad');
    return;
  }
  app.session.change({ entries });
  if (status === 'multiple') app.say('This is one of several solutions.');
}

export function setUpStatus(app: App): void {
  const { session } = app;
  let known: { puzzle: string; solved?: Result<'solve'> } = { puzzle: '' };

  const solve = async (runner: Runner, activity: string): Promise<Result<'solve'>> => {
    const result = only(await runner.run(activity, 'solve', { puzzle: session.game, review: true }));
    showStatus(STATUS_TEXT[result.status], result.status);
    return (known.solved = result);
  };

  const analyse = async (game: Game): Promise<void> => {
    known = { puzzle: game.puzzle };
    showStatus('Not checked yet', 'unknown');
    setText('rating', '');
    const { status } = await solve(app.analysis, 'Checking the puzzle');
    if (status !== 'unique' || !game.classic || !game.clues.includes(0)) return;
    const { er, level, technique } = only(await app.analysis.run('Rating', 'rate', { puzzle: game }));
    setText('rating', `${level} · ${er.toFixed(1)} · ${technique}`);
  };

  const solved = async (): Promise<Result<'solve'>> => {
    app.reset();
    return known.solved ?? solve(app.jobs, 'Solving');
  };

  session.watch(() => {
    const { game } = session;
    setText('title', game.title);
    document.title = game.title ? `${game.title} – nonagrid` : 'nonagrid';
    if (game.puzzle !== known.puzzle) app.attempt(() => analyse(game));
  });
  app.onClick('check', async () => showMistakes(app, await solved()));
  app.onClick('solve', async () => fillIn(app, await solved()));
  app.onClick('print', () => print());
  addEventListener('beforeprint', () => {
    element('sheet').replaceChildren();
    app.attempt(() => {
      const printed = app.engine.call('print', { puzzle: session.game, as_played: true });
      element('sheet').innerHTML = printed.document ?? ''; // it escapes the user's text
    });
  });
}
