import create, { type Exports } from 'built:engine';
import { gameOf, only } from './protocol.ts';
import type { Game, Name, Options, Outcome, Reply, Request } from './protocol.ts';

/** The engine on the calling thread. The page leaves every search to a worker, but for printing. */
export class Engine {
  private readonly wasm: Exports;

  private constructor(wasm: Exports) {
    this.wasm = wasm;
  }

  static start(module: WebAssembly.Module): Promise<Engine> {
    return new Promise((resolve, reject) => {
      create({
        instantiateWasm: (imports, done) => {
          WebAssembly.instantiate(module, imports).then(done, reject);
        },
      }).then((wasm) => resolve(new Engine(wasm)), reject);
    });
  }

  /** Throws the engine's own message if it refuses. */
  call<N extends Name>(name: N, request: Request<N>): Reply<N> {
    const { wasm } = this;
    const { bytes = new Uint8Array(), ...rest } = request as { bytes?: Uint8Array };
    const called = wasm.stringToNewUTF8(name);
    const json = wasm.stringToNewUTF8(JSON.stringify(rest));
    const buffer = wasm._malloc(bytes.length);
    wasm.HEAPU8.set(bytes, buffer);
    const reply = wasm._call(called, json, buffer, bytes.length);
    const outcome = JSON.parse(wasm.UTF8ToString(reply)) as Outcome<N>;
    for (const address of [called, json, buffer, reply]) wasm._free(address);
    if ('error' in outcome) throw new Error(outcome.error);
    return outcome.value;
  }

  /** The game that a puzzle's line makes, or that an edited game comes to. */
  inspect(puzzle: Game | string, options: Options = {}): Game {
    return gameOf(only(this.call('inspect', { puzzle, ...options })));
  }

  blank(side: number, rules?: string): Game {
    return this.inspect('.'.repeat(side * side), { rules });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
