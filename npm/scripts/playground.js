// Makes dist/ a site: the playground, with a worker in place of the service.

import fs from 'node:fs';
import * as glue from '#glue';
import { presets } from '../src/schemas.js';
import { at, ROOT } from './places.js';

/** The service sends its policy as a header, which a static host does not. */
const HEAD = `<meta name="engine" content="worker">
  <meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'">`;

/** @param {Uint8Array<ArrayBuffer>} module */
export async function addPlayground(module) {
  fs.cpSync(`${ROOT}/playground`, at('dist/playground'), { recursive: true });
  const page = at('dist/playground/index.html');
  fs.writeFileSync(at('dist/index.html'), fs.readFileSync(page, 'utf8').replace('<meta name="engine" content="service">', HEAD));
  fs.rmSync(page);

  await glue.start(new WebAssembly.Module(module));
  const listed = presets.map((name) => ({ name, config: JSON.parse(glue.preset(name)) }));
  fs.writeFileSync(at('dist/playground/presets.json'), JSON.stringify(listed.map((own) => ({ ...own, layout: own.config.layout }))));
}
