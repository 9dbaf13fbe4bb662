// The npm package as a user gets it: packed, and installed in an empty folder.

import fs from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import path from 'node:path';
import { ROOT, tempFolder } from './folders.js';
import { mustRun } from './process.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm', '.css': 'text/css', '.svg': 'image/svg+xml' };

export const ALL_PRESETS = fs.readdirSync(path.join(ROOT, 'elements')).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []).sort();

/** Gives the folder. @param {string} [alias] Another name to install it under. */
export async function installPackage(alias) {
  const folder = tempFolder();
  const tarball = (await mustRun('npm', ['pack', '--silent', path.join(ROOT, 'npm')], { cwd: folder })).stdout.trim();
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  await mustRun('npm', ['install', '--offline', '--no-audit', '--no-fund', `${alias ?? 'tilewright'}@file:${tarball}`], { cwd: folder });
  return folder;
}

/** @param {string} folder @param {Record<string, string>} files */
export function writeInto(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** Serves a folder on loopback and does nothing else: `{ url, asked, stop }`, where `asked` grows by the files that it sends. */
export async function serveFolder(folder) {
  const asked = [];
  const server = createServer((request, response) => {
    const file = path.join(folder, decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html'));
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    asked.push(file);
    response.writeHead(200, { 'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream' }).end(fs.readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, asked, stop: () => server.close().closeAllConnections() };
}
