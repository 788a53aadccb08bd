// Packs the page, its worker and the engine into one file, which also works from a disk.
// Usage: node build.ts ENGINE_FOLDER OUTPUT_FILE
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const [engineFolder = '', outputFile = ''] = process.argv.slice(2);
const sourceFolder = join(import.meta.dirname, 'src');

function bundle(entry: string, constants: Record<string, string> = {}): string {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(sourceFolder, entry)],
    alias: { 'built:engine': resolve(engineFolder, 'engine.mjs') },
    define: { 'import.meta.url': '"file:"', ...(Object.fromEntries(define) as object) },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

function hash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

const wasm = readFileSync(join(engineFolder, 'engine.wasm'));
const script = bundle('main.ts', {
  ENGINE_WASM: gzipSync(wasm, { level: 9 }).toString('base64'),
  WORKER_SOURCE: bundle('worker.ts'),
});
const style = bundle('page.css') + bundle('grid.css');
// The browser itself refuses any network request, and any script but this one.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  'worker-src blob:',
  'img-src data:',
].join('; ');

const parts: Record<string, string> = { policy, style, script };
const template = readFileSync(join(sourceFolder, 'index.html'), 'utf8');
writeFileSync(
  outputFile,
  template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ''),
);
