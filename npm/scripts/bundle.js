// Joins the sources into the files that browsers and Node load.

import fs from 'node:fs';
import { createRequire } from 'node:module';
import * as esbuild from 'esbuild';
import { at } from './places.js';

export async function bundle() {
  /** @type {esbuild.BuildOptions} */
  const common = { absWorkingDir: at(), bundle: true, outdir: 'dist', target: 'es2022', logLevel: 'warning' };
  await esbuild.build({ ...common, format: 'esm', splitting: true, chunkNames: 'shared-[hash]', entryPoints: { index: 'src/index.js', phaser: 'src/phaser/index.js' } });
  await esbuild.build({ ...common, format: 'esm', entryPoints: { worker: 'src/phaser/worker.js' } });
  await esbuild.build({
    ...common,
    platform: 'node',
    outExtension: { '.js': '.cjs' },
    entryPoints: { node: 'src/node.js', command: 'src/command/main.js' },
    // Only the browser's ways use it, and Node's replace those.
    logOverride: { 'empty-import-meta': 'silent' },
  });
  // Both ways of loading share one engine and one class of errors.
  const names = Object.keys(createRequire(import.meta.url)(at('dist/node.cjs')));
  fs.writeFileSync(at('dist/node.js'), `import all from './node.cjs';\n\nexport const { ${names.join(', ')} } = all;\nexport default all;\n`);
}
