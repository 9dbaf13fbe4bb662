// Serves the game's files, as any static server can. It can also point the game at a service, or at a folder of maps.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const HERE = path.dirname(fileURLToPath(import.meta.url));
const PHASER = 'node_modules/phaser/dist/phaser.esm.min.js';
const TYPES = new Map([
  ['.html', 'text/html'], ['.css', 'text/css'], ['.js', 'text/javascript'], ['.txt', 'text/plain'],
  ['.json', 'application/json'], ['.png', 'image/png'], ['.wasm', 'application/wasm'],
]);

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The file behind a URL's path. Only the game's own, and the maps and sheets of `--folder`, can be asked for. @param {string} url */
function fileFor(url) {
  if (folder && url.startsWith('/maps/')) {
    const name = unescape(url.slice('/maps/'.length));
    return /^[^/\\]+\.(json|png)$/.test(name) ? path.join(folder, name) : undefined;
  }
  if (url === '/') return 'index.html';
  return /^\/(style\.css|(src|node_modules\/(phaser|tilewright)\/dist)\/\w[\w.-]*)$/.exec(url)?.[1];
}

function readFlags() {
  try {
    return parseArgs({
      options: {
        service: { type: 'string' },
        folder: { type: 'string' },
        host: { type: 'string', default: '127.0.0.1' },
        port: { type: 'string', default: '5173' },
      },
    }).values;
  } catch {
    return fail('The flags are --service URL, --folder DIR, --host ADDRESS and --port NUMBER.');
  }
}

const { service: givenService, folder: givenFolder, host, port } = readFlags();
// npm runs a script in its package's folder, and says where it was called.
const folder = givenFolder && path.resolve(process.env.INIT_CWD ?? '', givenFolder);
// The address is printed for a phone to open, so "every address" (0.0.0.0) will not do.
const addresses = Object.values(networkInterfaces()).flat().flatMap((entry) => (entry?.family === 'IPv4' ? [entry.address] : []));
if (!addresses.includes(host) && !/^127(\.\d+){3}$/.test(host)) fail(`--host needs an address of this computer: ${addresses.join(' or ')}.`);
if (!/^\d+$/.test(port) || Number(port) > 65535) fail('--port needs a number up to 65535.');
if (givenService !== undefined && !/^https?:\/\/./.test(givenService)) fail('--service needs a URL, such as http://127.0.0.1:8080.');
if (folder !== undefined && !existsSync(path.join(folder, 'manifest.json'))) fail('--folder needs a folder that `tilewright generate` wrote.');
if (!existsSync(path.join(HERE, PHASER))) fail('Phaser is not installed. Start the game with `npm start`.');
const service = givenService && encodeURI(givenService.replace(/\/$/, ''));
const setting = folder ? '<meta name="folder" content="maps/">' : service ? `<meta name="service" content="${service}">` : '';

const server = createServer(async (request, response) => {
  const [url] = (request.url ?? '').split('?');
  const file = fileFor(url);
  const body = file && await readFile(path.resolve(HERE, file)).catch(() => undefined);
  if (!file || !body) return void response.writeHead(404).end();
  response.writeHead(200, { 'Content-Type': TYPES.get(path.extname(file))?.replace(/^text.*/, '$&; charset=utf-8') })
    .end(url === '/' ? String(body).replace('<title>', `${setting}<title>`) : body);
});
server.on('error', (error) => fail(`${error.message}. Pass --port with another number.`));
server.listen(Number(port), host, () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Play at http://${host}:${address.port}/ (maps from ${folder ?? service ?? 'the page itself'})`);
});
