// What the parts of the page share.
import { Board } from './board.ts';
import { element, setText } from './dom.ts';
import { type Engine, messageOf } from './engine.ts';
import { Cancelled, Runner } from './runner.ts';
import type { Session } from './session.ts';

/** A shorter job would only make the Cancel button flicker. */
const BUSY_DELAY_MS = 250;

export class App {
  readonly engine: Engine;
  readonly session: Session;
  readonly board: Board;
  /** For what the user asks for. */
  readonly jobs: Runner;
  /** For the status and rating, which come unasked. */
  readonly analysis: Runner;
  private readonly stoppers: (() => void)[] = [];
  private busyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(module: WebAssembly.Module, engine: Engine, session: Session) {
    this.engine = engine;
    this.session = session;
    this.board = new Board(engine, session);
    this.jobs = new Runner(module);
    this.analysis = new Runner(module);
    for (const runner of [this.jobs, this.analysis]) {
      runner.addEventListener('change', () => this.showBusy());
    }
    this.onClick('cancel', () => this.cancel());
    addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) this.cancel();
    });
    session.watch(() => this.stopAll());
  }

  say(text: string, mood: 'good' | 'bad' | '' = ''): void {
    setText('message', text);
    element('message').className = mood;
  }

  /** Runs `action`, and tells the user if it fails. */
  attempt(action: () => unknown): void {
    new Promise((resolve) => resolve(action())).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.say(messageOf(error), 'bad');
    });
  }

  onClick(id: string, action: () => unknown): void {
    element(id).addEventListener('click', () => {
      if (element(id).ariaDisabled !== 'true') this.attempt(action);
    });
  }

  /** Registers how a hint, an explanation or a search is put away. */
  onStop(stop: () => void): void {
    this.stoppers.push(stop);
    stop();
  }

  /** Puts away whatever is showing over the player's game. */
  reset(): void {
    this.stopAll();
    this.board.show();
  }

  private stopAll(): void {
    this.jobs.cancel();
    this.say('');
    for (const stop of this.stoppers) stop();
  }

  private cancel(): void {
    const wasBusy = this.activity !== undefined;
    this.analysis.cancel();
    this.reset();
    if (wasBusy) this.say('Cancelled.');
  }

  private get activity(): string | undefined {
    return this.jobs.activity ?? this.analysis.activity;
  }

  private showBusy(): void {
    const busy = element('busy');
    setText('activity', this.activity ?? '');
    clearTimeout(this.busyTimer);
    if (this.activity === undefined) busy.hidden = true;
    else this.busyTimer = setTimeout(() => (busy.hidden = false), BUSY_DELAY_MS);
  }
}
