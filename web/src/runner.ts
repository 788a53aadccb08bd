import type { Name, Outcome, Reply, Request } from './protocol.ts';
import type { Job } from './worker.ts';

export class Cancelled extends Error {}

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

/** Runs jobs in a worker. A new job cancels the last, and so ends its worker. */
export class Runner extends EventTarget {
  /** What the job under way is doing, for the user. */
  activity: string | undefined;
  private readonly module: WebAssembly.Module;
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  constructor(module: WebAssembly.Module) {
    super();
    this.module = module;
  }

  run<N extends Name>(activity: string, name: N, request: Request<N>): Promise<Reply<N>> {
    this.cancel();
    const worker = (this.worker ??= new Worker(workerAddress));
    return new Promise((resolve, reject) => {
      this.track(activity, () => reject(new Cancelled()));
      worker.onmessage = ({ data }: MessageEvent<Outcome<N>>): void => {
        this.track();
        if ('error' in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      worker.onerror = (): void => {
        reject(new Error('the engine could not be started'));
        this.cancel();
      };
      worker.postMessage({ module: this.module, name, request } satisfies Job);
    });
  }

  cancel(): void {
    if (!this.abandon) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon();
    this.track();
  }

  private track(activity?: string, abandon?: () => void): void {
    this.activity = activity;
    this.abandon = abandon;
    this.dispatchEvent(new Event('change'));
  }
}
