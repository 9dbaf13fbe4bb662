// Builds dist/. With --skip-cargo it takes the module that Cargo built last.

import fs from 'node:fs';
import { bundle } from './bundle.js';
import { compile, wordList } from './cargo.js';
import { at, ROOT } from './places.js';
import { declare, deriveFromSchemas } from './types.js';

const module = compile(process.argv.includes('--skip-cargo'));
fs.rmSync(at('dist'), { recursive: true, force: true });
fs.mkdirSync(at('dist'));
await deriveFromSchemas();
await bundle();
declare();

// These run the glue, which is there only now.
const { split } = await import('./split.js');
const { core, rest } = await split(module);
fs.writeFileSync(at('dist/engine.wasm'), core);
fs.writeFileSync(at('dist/engine-rest.wasm'), rest);
fs.writeFileSync(at('dist/words.txt'), wordList());
await (await import('./playground.js')).addPlayground(module);
for (const [name, source] of [['config.schema.json', 'schemas/config.schema.json'], ['LICENSE', 'LICENSE'], ['LICENSE-words', 'licenses/wordnik_list.txt']]) {
  fs.copyFileSync(`${ROOT}/${source}`, at('dist', name));
}
console.log(`Built ${at('dist')}`);
