// Answers one request at a time, off the page's thread.
import { Engine, messageOf } from './engine.ts';
import type { Name, Request } from './protocol.ts';

export interface Job {
  module: WebAssembly.Module;
  name: Name;
  request: Request<Name>;
}

let engine: Engine | undefined;

onmessage = async ({ data }: MessageEvent<Job>): Promise<void> => {
  try {
    engine ??= await Engine.start(data.module);
    postMessage({ value: engine.call(data.name, data.request) });
  } catch (error) {
    engine = undefined; // it may have run out of memory or stack midway
    postMessage({ error: messageOf(error) });
  }
};
