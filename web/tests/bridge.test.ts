// The engine without the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import type { Engine } from '../src/engine.ts';
import type { Operation, Options } from '../src/protocol.ts';

interface Values {
  puzzle: string;
  by_type: Options;
  by_name: Record<string, Options>;
}
interface Described {
  name: Operation;
  takes_puzzles: boolean;
  options: { name: string; type: string; choices?: string[] }[];
}

const path = (name: string): string => `${import.meta.dirname}/../../${name}`;
const values = JSON.parse(readFileSync(path('tests/support/option_values.json'), 'utf8')) as Values;

async function startEngine(): Promise<Engine> {
  const { outputFiles } = buildSync({
    entryPoints: [path('web/src/engine.ts')],
    alias: { 'built:engine': path('build/wasm/engine.mjs') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const address = `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`;
  const bundled = (await import(address)) as { Engine: typeof Engine };
  const wasm = readFileSync(path('build/wasm/engine.wasm'));
  return bundled.Engine.start(await WebAssembly.compile(wasm));
}

const engine = await startEngine();
const operations = engine.call('describe', {}) as unknown as Described[];

test('every option of every operation is accepted', () => {
  assert.ok(operations.length >= 14);
  for (const { name, takes_puzzles, options } of operations) {
    for (const option of options) {
      const request: Options = { puzzle: values.puzzle, [option.name]: values.by_type[option.type] };
      Object.assign(request, values.by_name[option.name]);
      if (option.type === 'choice') request[option.name] = option.choices?.at(-1);
      if (!takes_puzzles) delete request.puzzle;
      const { results, document } = engine.call(name, request);
      assert.ok(results.length > 0 || document, `${name} ${option.name}`);
      if (option.name === 'rules') continue; // some operations refuse a variant
      assert.ok(results.every(({ status }) => status !== 'malformed'), `${name} ${option.name}`);
    }
  }
});

test('a wrong option is named', () => {
  assert.throws(() => engine.call('solve', { puzzle: values.puzzle, colour: 1 }), /colour/);
});
