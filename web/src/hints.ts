import type { App } from './app.ts';
import { element, setText } from './dom.ts';
import { only, type Scene } from './protocol.ts';
import { STATUS_TEXT } from './words.ts';

export function setUpHints(app: App): void {
  let after: Scene = {};

  const giveHint = async (depth: string): Promise<void> => {
    app.reset();
    const request = { puzzle: app.session.game, depth, scenes: true };
    const result = only(await app.jobs.run('Finding a hint', 'hint', request));
    if (result.status !== 'unique') {
      setText('hint-text', `${STATUS_TEXT[result.status]}, so there is no hint to give.`);
      return;
    }
    after = result.after;
    setText('hint-text', result.hint);
    element('hint-apply').hidden = result.steps.length === 0;
    app.board.show(result.steps[0]?.scene ?? result.scene);
  };

  for (const depth of ['where', 'technique', 'step']) {
    app.onClick(`hint-${depth}`, () => giveHint(depth));
  }
  app.onClick('hint-apply', () => {
    app.session.change(after);
    element('hint-step').focus();
  });
  app.onStop(() => {
    setText('hint-text', '');
    element('hint-apply').hidden = true;
  });
}
