// Textbook backtracking, step by step. The engine supplies its frames a batch at a time.
import type { App } from './app.ts';
import { element, enable, field, setText } from './dom.ts';
import type { Frame, Highlight } from './protocol.ts';
import { capitalised, STATUS_TEXT } from './words.ts';

const FRAMES_A_SECOND = 30;
const FRAMES_A_BATCH = 120;
/** Steps a second, for each notch of the slider. */
const SPEEDS = [1, 3, 10, 30, 120, 600, 3000, 30_000, 300_000];
const TONES = { place: 'placed', undo: 'removed', 'dead-end': 'clash' } as const;

class Playback {
  private readonly app: App;
  private shown: Frame | undefined;
  private frames: Frame[] = [];
  private stride = 1;
  private playing = false;
  /** Changes with every control that is pressed, which ends the loop that was playing. */
  private run = 0;

  constructor(app: App) {
    this.app = app;
  }

  get speed(): number {
    return SPEEDS[field('speed').valueAsNumber] ?? 1;
  }

  rewind(): void {
    this.setPlaying(false);
    this.frames = [];
    this.display(undefined);
  }

  async toggle(): Promise<void> {
    if (this.shown?.status) this.rewind();
    this.setPlaying(!this.playing);
    const { run } = this;
    while (this.playing && run === this.run) {
      const delay = 1000 / Math.min(this.speed, FRAMES_A_SECOND);
      const pause = new Promise((resolve) => setTimeout(resolve, delay));
      await this.advance(Math.ceil(this.speed / FRAMES_A_SECOND));
      await pause;
    }
  }

  async jump(steps: number): Promise<void> {
    this.setPlaying(false);
    await this.advance(steps);
  }

  private async advance(stride: number): Promise<void> {
    const { run } = this;
    if (this.frames.length === 0 || stride !== this.stride) {
      const after = this.shown?.number ?? 0;
      const { puzzle, symbols } = this.app.session.game;
      const request = { puzzle, symbols, after, stride, count: FRAMES_A_BATCH };
      try {
        this.frames = await this.app.jobs.run('Searching', 'frames', request);
        this.stride = stride;
      } catch (error) {
        if (run === this.run) this.setPlaying(false);
        throw error;
      }
    }
    if (run !== this.run) return;
    this.display(this.frames.shift());
    if (this.shown?.status) this.setPlaying(false);
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.run++;
    setText('play', playing ? 'Pause' : 'Play');
    element('trace-text').ariaLive = playing ? 'off' : 'polite';
  }

  private display(frame: Frame | undefined): void {
    this.shown = frame;
    for (const count of ['depth', 'placed', 'undone'] as const) {
      setText(count, (frame?.[count] ?? 0).toLocaleString('en'));
    }
    for (const id of ['trace-step', 'trace-end']) enable(id, !frame?.status);
    setText('trace-text', frame?.status ? `${STATUS_TEXT[frame.status]}.` : '');
    if (!frame) return;

    const { game } = this.app.session;
    const highlights: Highlight[] = [];
    if (frame.step) {
      setText('trace-text', `${capitalised(frame.step.text)}.`);
      highlights.push({ cell: frame.step.cell, tone: TONES[frame.step.kind] });
    }
    this.app.board.show({ entries: frame.entries, marks: game.marks.map(() => []), highlights });
  }
}

export function setUpWatch(app: App): void {
  const playback = new Playback(app);
  const showSpeed = (): void => {
    const text = `${playback.speed.toLocaleString('en')} a second`;
    setText('speed-text', text);
    field('speed').ariaValueText = text;
  };
  showSpeed();
  field('speed').addEventListener('input', showSpeed);
  app.onClick('play', () => playback.toggle());
  app.onClick('trace-step', () => playback.jump(1));
  app.onClick('trace-end', () => playback.jump(Number.MAX_SAFE_INTEGER));
  app.onClick('trace-restart', () => app.reset());
  app.onStop(() => playback.rewind());
}
