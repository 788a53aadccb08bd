import { App } from './app.ts';
import { element, field, setText } from './dom.ts';
import { Engine, messageOf } from './engine.ts';
import { setUpExplanation } from './explanation.ts';
import { setUpHints } from './hints.ts';
import { setUpInput } from './input.ts';
import { savedHistory, Session } from './session.ts';
import { setUpSources } from './sources.ts';
import { setUpStatus } from './status.ts';
import { setUpWatch } from './watch.ts';

const TOOLS = ['hint', 'explain', 'watch'];

async function compileEngine(): Promise<WebAssembly.Module> {
  const zipped = Uint8Array.from(atob(ENGINE_WASM), (character) => character.charCodeAt(0));
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

function setUpTools(app: App): void {
  element('tools').addEventListener('change', () => {
    for (const tool of TOOLS) element(`${tool}-panel`).hidden = !field(`${tool}-tool`).checked;
    app.reset();
  });
  setUpHints(app);
  setUpExplanation(app);
  setUpWatch(app);
}

async function main(): Promise<void> {
  const module = await compileEngine();
  const engine = await Engine.start(module);
  const { history, resumed } = savedHistory(engine.blank(9));
  const app = new App(module, engine, new Session(history));
  setUpInput(app);
  setUpStatus(app);
  setUpTools(app);
  setUpSources(app, resumed);
  document.body.inert = false;
}

main().catch((error: unknown) => {
  setText('message', `The page could not start in this browser: ${messageOf(error)}`);
  document.body.inert = false;
});
