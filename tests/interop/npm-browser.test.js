// The packed package in Chromium: with no bundler, in a worker, under Vite, and in the Phaser scenes of the manual.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { closePage, keepScreenshot, launchBrowser, openPage } from './support/browser.js';
import { generate, generateFolder, installed, markers, mustRun, property, ROOT, startProgram } from './support/index.js';
import { ALL_PRESETS, installPackage, serveFolder, writeInto } from './support/package.js';

const DIST = '/node_modules/tilewright/dist';
const PAGE = '<!doctype html><link rel="icon" href="data:,">';
const VITE = installed('vite/bin/vite.js');
let [project, site, browser] = [];

before(async () => {
  [project, browser] = await Promise.all([installPackage(), launchBrowser({ webgl: true })]);
  const imports = { tilewright: `${DIST}/index.js`, 'tilewright/phaser': `${DIST}/phaser.js`, phaser: '/phaser.js' };
  writeInto(project, { 'plain/index.html': `${PAGE}<script type="importmap">${JSON.stringify({ imports })}</script>` });
  fs.cpSync(path.join(ROOT, 'examples/own-art'), path.join(project, 'art'), { recursive: true });
  site = await serveFolder(project);
});
after(() => Promise.all([browser?.close(), site?.stop()]));

async function open(t, url = `${site.url}plain/`, expected = undefined) {
  const { page, complaints } = await openPage(browser, { viewport: { width: 820, height: 620 } });
  page.setDefaultTimeout(90_000);
  t.after(() => closePage(page).then(() => assert.deepEqual(complaints.filter((text) => !expected?.test(text)), [])));
  site.asked.length = 0;
  await page.goto(url);
  return page;
}

/** Of all files of a job, in its order. */
const digestOf = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'))).files
  .reduce((hash, name) => hash.update(fs.readFileSync(path.join(folder, name))), createHash('sha256')).digest('hex');

/** The same, in a page or a worker. */
async function digest(bundle) {
  const all = await new Blob(bundle.manifest.files.map((name) => bundle.file(name))).arrayBuffer();
  return [...new Uint8Array(await crypto.subtle.digest('SHA-256', all))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

const asked = () => site.asked.map((file) => path.basename(file));

test('a page that makes villages downloads at most 1.5 MB, and the word list comes only for a game', async (t) => {
  const page = await open(t);
  const make = (...configs) => page.evaluate(async (all) => {
    const { generate } = await import('tilewright');
    for (const config of all) await generate(config);
  }, configs);
  await make({ preset: 'village' }, ...[42, 1001, 1002, 'oak', 2 ** 50].map((seed) => ({ preset: 'village', seed })));
  const bytes = site.asked.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes with gzip, in ${asked()}`);
  await make({ preset: 'maze', seed: 1 });
  assert.deepEqual([asked().at(-1), asked().includes('words.txt')], ['engine-rest.wasm', false]);
  await make({ preset: 'word-board', seed: 1 }, { preset: 'battle-grid', seed: 1 });
  assert.deepEqual(asked().slice(-2), ['engine-rest.wasm', 'words.txt']);
});

test("every preset has the command's bytes, for 20 seeds", async (t) => {
  const page = await open(t);
  await page.evaluate(`window.digest = ${digest}`);
  // The first two get by on the first part of the engine.
  for (const preset of new Set(['village', 'wilds', ...ALL_PRESETS])) {
    const seeds = Array.from({ length: 20 }, (_, at) => 1000 + at);
    const [folder, digests] = await Promise.all([generateFolder('--preset', preset, '--seed', seeds[0], '--count', 20), page.evaluate(async ([preset, seeds]) => {
      const { generate } = await import('tilewright');
      return Promise.all(seeds.map((seed) => generate({ preset, seed }).then(window.digest)));
    }, [preset, seeds])]);
    assert.deepEqual(digests, seeds.map((seed) => digestOf(path.join(folder, String(seed)))), preset);
    fs.rmSync(folder, { recursive: true });
  }
});

test('a worker generates with art that it fetches', async (t) => {
  writeInto(project, {
    'plain/worker.js': `import { generate } from '${DIST}/index.js';
      const config = await (await fetch('/art/village.json')).json();
      postMessage(await generate({ ...config, seed: 4 }, '/art').then(${digest}, String));`,
  });
  const page = await open(t);
  const found = await page.evaluate(() => new Promise((resolve) => (new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => resolve(data))));
  assert.equal(found, digestOf(await generateFolder(path.join(project, 'art/village.json'), '--seed', 4)));
});

test('a part that does not come is an error, and the next call asks again', async (t) => {
  const page = await open(t, undefined, /Failed to load resource/);
  const make = (preset) => page.evaluate(async (own) => (await import('tilewright')).generate({ preset: own, seed: 1 }).then(() => 'made', ({ code }) => code), preset);
  for (const [file, preset, code] of [['engine.wasm', 'wilds', 'engine-not-loaded'], ['engine-rest.wasm', 'maze', 'engine-not-loaded'], ['words.txt', 'word-board', 'word-list-not-loaded']]) {
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    assert.deepEqual([await make(preset), await make('wilds'), await make(preset)], [code, 'made', 'made'], file);
  }
});

/** The first block of code under a heading of docs/phaser.md, with its game made known to the test. */
const sceneUnder = (heading) => /```js\n([^]*?)```/.exec(fs.readFileSync(path.join(ROOT, 'docs/phaser.md'), 'utf8').split(`## ${heading}\n`)[1])[1]
  .replace('new Phaser.Game(', 'window.game = new Phaser.Game(');

/** Puts the player somewhere, or else only tells where it is, once the scene has one. */
async function player(page, place) {
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.player?.body);
  return page.evaluate((to) => {
    const [{ player }] = window.game.scene.scenes;
    if (to) player.body.reset(to.x, to.y);
    return { x: player.x, y: player.y, depth: player.depth };
  }, place);
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

for (const major of [3, 4]) {
  async function play(t, heading, change = (code) => code) {
    fs.copyFileSync(installed(`phaser${major}/dist/phaser.esm.min.js`), path.join(project, 'phaser.js'));
    const page = await open(t);
    await page.addScriptTag({ type: 'module', content: change(sceneUnder(heading)) });
    return page;
  }

  test(`in Phaser ${major}, the manual's lines show a village whose doors work`, async (t) => {
    const [page, { maps }] = await Promise.all([play(t, 'A map in a scene'), generate('--preset', 'village', '--seed', 42)]);
    assert.deepEqual(await player(page), { ...middleOf(markers(maps.get('village'), 'spawn')[0]), depth: 1 });
    await keepScreenshot(page, `manual-village-${major}`);
    const door = markers(maps.get('village'), 'door').find((own) => property(own, 'map'));
    await player(page, middleOf(door));
    await page.waitForFunction((name) => window.game.cache.tilemap.has(name), property(door, 'map'));
    const arrival = markers(maps.get(property(door, 'map')), 'arrival').find((own) => property(own, 'from') === 'village');
    assert.deepEqual(await player(page), { ...middleOf(arrival), depth: 1 });
    await page.keyboard.down('ArrowLeft');
    await page.waitForFunction(() => window.game.scene.scenes[0].player.body.blocked.left && window.game.scene.scenes[0].player.x > 12);
  });

  test(`in Phaser ${major}, with one line changed they lead into a house of an endless world`, async (t) => {
    const page = await play(t, 'A map in a scene', (code) => code.replace("'village'", "'endless'").replace('{ addMap', '{ addEndless, isChunk, addMap')
      .replace('= addMap(', '= isChunk(place) ? addEndless(this, world, place, way) : addMap('));
    const door = markers((await generate('--preset', 'endless', '--seed', 42)).maps.get('endless_0_0'), 'door').find((own) => property(own, 'map'));
    await player(page, middleOf(door));
    await page.waitForFunction((name) => window.game.cache.tilemap.has(name), property(door, 'map'));
  });

  test(`in Phaser ${major}, they show an endless world`, async (t) => {
    const page = await play(t, 'An endless world');
    await player(page, { x: 5 * 1024, y: -3 * 1024 });
    await page.waitForFunction(() => {
      const [{ view, player }] = window.game.scene.scenes;
      return view.isReady && view.chunkAt(player).x > 3 && !view.chunks.loaded.has('endless_0_0');
    });
    await keepScreenshot(page, `manual-endless-${major}`);
  });
}

test('under Vite it needs no settings, in development or built', async (t) => {
  writeInto(project, {
    'index.html': `${PAGE}<script type="module" src="/main.js"></script>`,
    'main.js': `import { generate } from 'tilewright';
      import { openWorld } from 'tilewright/phaser';
      const place = openWorld({ preset: 'wilds', seed: 1 }).then((world) => world.load());
      window.outcome = Promise.all([generate({ preset: 'word-board', seed: 1 }).then(${digest}), place.then(({ name }) => name)]);`,
  });
  const expected = [digestOf(await generateFolder('--preset', 'word-board', '--seed', 1)), 'wilds'];
  const development = await startProgram(process.execPath, [VITE, '--host', '127.0.0.1', '--port', '0'], /(http:\/\/\S+)\s/, { cwd: project, env: { NO_COLOR: '1' } });
  t.after(() => development.stop());
  await mustRun(process.execPath, [VITE, 'build', '--base', './', '--outDir', 'built'], { cwd: project });
  for (const url of [development.url, `${site.url}built/`]) {
    const page = await open(t, url);
    await page.waitForFunction(() => 'outcome' in window);
    assert.deepEqual([await page.evaluate(() => window.outcome), page.workers().length], [expected, 1], url);
  }
});
