// Stepping through a whole solution by logic.
import type { App } from './app.ts';
import { element, enable, field, setText } from './dom.ts';
import { only, type Step } from './protocol.ts';
import { STATUS_TEXT } from './words.ts';

export function setUpExplanation(app: App): void {
  const slider = field('step-number');
  let steps: Step[] = [];

  const show = (number: number): void => {
    const step = steps[number - 1];
    if (!step) return;
    slider.valueAsNumber = number;
    setText('step-count', `Step ${number} of ${steps.length}`);
    setText('step-technique', step.technique);
    setText('step-text', step.text);
    enable('step-back', number > 1);
    enable('step-next', number < steps.length);
    app.board.show(step.scene);
  };

  const showControls = (shown: boolean): void => {
    element('steps').hidden = !shown;
    element('explain').hidden = shown;
  };

  app.onClick('explain', async () => {
    app.reset();
    const request = { puzzle: app.session.game, scenes: true };
    const reply = only(await app.jobs.run('Explaining', 'explain', request));
    steps = reply.steps ?? [];
    if (steps.length === 0) {
      const reason = reply.status === 'unique' ? 'The grid is full' : STATUS_TEXT[reply.status];
      app.say(`${reason}, so there is nothing to explain.`);
      return;
    }
    slider.max = String(steps.length);
    showControls(true);
    show(1);
    element('step-next').focus();
  });
  app.onClick('step-back', () => show(slider.valueAsNumber - 1));
  app.onClick('step-next', () => show(slider.valueAsNumber + 1));
  slider.addEventListener('input', () => show(slider.valueAsNumber));
  app.onStop(() => showControls(false));
}
