// What build.ts supplies.

declare module 'built:engine' {
  export interface Exports {
    HEAPU8: Uint8Array;
    _call(name: number, request: number, bytes: number, size: number): number;
    _malloc(size: number): number;
    _free(address: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function create(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}

/** The WebAssembly module, gzipped, in base 64. */
declare const ENGINE_WASM: string;
/** worker.ts, bundled. */
declare const WORKER_SOURCE: string;
