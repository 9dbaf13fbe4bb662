// TypeScript's declarations: those of configs, manifests and reports from the schemas, and the others from the sources.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { compile } from 'json-schema-to-typescript';
import { at, ROOT } from './places.js';

const NOTICE = '// Derived from the schemas and the presets by `npm run build`.';

/** Writes src/schemas.js and its declarations. */
export async function deriveFromSchemas() {
  const presets = fs.readdirSync(path.join(ROOT, 'elements')).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []).sort();
  const spaces = await Promise.all(['Config', 'Manifest', 'Report'].map(async (name) => {
    const schema = JSON.parse(fs.readFileSync(path.join(ROOT, `schemas/${name.toLowerCase()}.schema.json`), 'utf8'));
    const types = await compile({ ...schema, title: name, type: 'object' }, name, { bannerComment: '', additionalProperties: false, ignoreMinAndMaxItems: true });
    return `export namespace ${name}Types {\n${types}}\nexport type ${name} = ${name}Types.${name};`;
  }));
  const declared = `/** The names of the built-in presets. */\nexport const presets: readonly (${presets.map((name) => `'${name}'`).join(' | ')})[];`;
  fs.writeFileSync(at('src/schemas.d.ts'), [NOTICE, declared, ...spaces, ''].join('\n'));
  fs.writeFileSync(at('src/schemas.js'), `${NOTICE}\nexport const presets = Object.freeze(${JSON.stringify(presets)});\n`);
}

/** It also checks the types of the sources. */
export function declare() {
  execFileSync(process.execPath, [at('node_modules/typescript/bin/tsc'), '--project', at()], { stdio: 'inherit' });
  fs.copyFileSync(at('src/schemas.d.ts'), at('dist/types/schemas.d.ts'));
  // `import` takes declarations of either kind, and `require` only these.
  fs.writeFileSync(at('dist/types/package.json'), '{ "type": "commonjs" }\n');
}
