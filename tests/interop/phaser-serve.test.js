// The flags of `npm start` in examples/phaser.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { SERVE, startGame, useGame } from './support/game.js';
import { generateFolder, runProgram, startServer, tempFolder } from './support/index.js';

const { play } = useGame();

const loadedBy = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

test('it uses a service that is running already', async (t) => {
  const server = await startServer();
  const other = await startGame('--service', server.url);
  t.after(() => Promise.all([other.stop(), server.stop()]));
  const { page } = await play(t, 'preset=island&seed=7', { url: other.url });
  assert.ok((await loadedBy(page)).includes(`${server.url}/v1/maps/island/7/island.json`));
});

test('with --host, all of the game is at that address, as a phone needs', async (t) => {
  const other = await startGame('--host', '127.0.0.2');
  t.after(() => other.stop());
  const { page } = await play(t, 'preset=maze&seed=7', { url: other.url });
  const requests = (await loadedBy(page)).filter((url) => url.startsWith('http'));
  assert.ok(requests.some((url) => url.endsWith('/worker.js')));
  assert.deepEqual([...new Set(requests.map((url) => new URL(url).hostname))], ['127.0.0.2']);
});

test('with --folder, it serves the maps there and nothing beside them', async (t) => {
  const folder = await generateFolder('--preset', 'maze', '--seed', 7);
  fs.writeFileSync(path.join(folder, '../beside.json'), '{}');
  const other = await startGame('--folder', folder);
  t.after(() => other.stop());
  for (const [name, status] of [['maze.json', 200], ['..%2Fbeside.json', 404], ['%.json', 404]]) {
    assert.equal((await fetch(`${other.url}maps/${name}`)).status, status, name);
  }
});

test('a mistake on the command line gets one line of help', async () => {
  const uninstalled = path.join(tempFolder(), 'serve.mjs');
  fs.copyFileSync(SERVE, uninstalled);
  for (const [args, help] of [
    [[SERVE, '--prot', '1'], /^The flags are .*\n$/],
    [[SERVE, '--port', '70000'], /^--port needs .*\n$/],
    [[SERVE, '--service', 'localhost:8080'], /^--service needs .*\n$/],
    [[SERVE, '--folder', tempFolder()], /^--folder needs .*\n$/],
    [[SERVE, '--host', '0.0.0.0'], /^--host needs .*127\.0\.0\.1.*\n$/],
    [[uninstalled], /^Phaser is not installed.*\n$/],
  ]) {
    const { status, stderr } = await runProgram(process.execPath, args);
    assert.equal(status, 1);
    assert.match(stderr, help);
  }
});
