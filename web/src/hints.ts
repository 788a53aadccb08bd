import type { App } from './app.ts';
import { element, setText } from './dom.ts';
import type { Game, Step } from './protocol.ts';
import { STATUS_TEXT } from './words.ts';

/** The buttons, from the one that gives away least. */
const DEPTHS = ['hint-where', 'hint-technique', 'hint-step'];

function applied(game: Game, steps: Step[]): Partial<Game> {
  const entries = [...game.entries];
  const marks = [...game.marks];
  for (const step of steps) {
    for (const { cell, digit } of step.placements) entries[cell] = digit;
    for (const { cell, digit } of step.eliminations) {
      marks[cell] = (marks[cell] ?? []).filter((mark) => mark !== digit);
    }
  }
  return { entries, marks };
}

export function setUpHints(app: App): void {
  let steps: Step[] = [];

  const giveHint = async (depth: number): Promise<void> => {
    app.reset();
    const hint = await app.jobs.run('Finding a hint', 'hint', { game: app.session.game, depth });
    if (hint.status !== 'unique') {
      setText('hint-text', `${STATUS_TEXT[hint.status]}, so there is no hint to give.`);
      return;
    }
    steps = depth === DEPTHS.length - 1 ? hint.steps : [];
    setText('hint-text', hint.text);
    element('hint-apply').hidden = steps.length === 0;
    app.board.show(steps[0]?.scene ?? hint.scene);
  };

  DEPTHS.forEach((id, depth) => app.onClick(id, () => giveHint(depth)));
  app.onClick('hint-apply', () => {
    app.session.change(applied(app.session.game, steps));
    element('hint-step').focus();
  });
  app.onStop(() => {
    setText('hint-text', '');
    element('hint-apply').hidden = true;
  });
}
