// The packed package under Node: its functions, its command and its types.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { filesUnder, generateFolder, mustRun, readJson, ROOT, runProgram, tempFolder, tilewright } from './support/index.js';
import { ALL_PRESETS, installPackage, serveFolder, writeInto } from './support/package.js';
import { finishedMap } from './support/samples.js';

const OWN_ART = path.join(ROOT, 'examples/own-art');
let project;
let tw;

before(async () => {
  project = await installPackage();
  writeInto(project, { 'entry.mjs': "export * from 'tilewright';" });
  tw = await import(pathToFileURL(path.join(project, 'entry.mjs')));
});

function assertSameFiles(bundle, folder, label) {
  const files = filesUnder(folder);
  assert.deepEqual(bundle.fileNames.toSorted(), Object.keys(files), label);
  assert.deepEqual(bundle.fileNames.filter((name) => !files[name].equals(bundle.file(name))), [], label);
}

const npx = (args, cwd = project) => runProgram(path.join(project, 'node_modules/.bin/tilewright'), args.map(String), { cwd });

test('it needs no script and no other package, and `require` gives the same as `import`', () => {
  const { scripts, dependencies, version } = readJson(project, 'node_modules/tilewright/package.json');
  assert.deepEqual([Object.keys(scripts).filter((name) => /install|prepare/.test(name)), dependencies], [[], undefined]);
  assert.deepEqual(fs.readdirSync(path.join(project, 'node_modules')).filter((name) => !name.startsWith('.')), ['tilewright']);
  assert.ok(fs.readFileSync(path.join(ROOT, 'Cargo.toml'), 'utf8').includes(`\nversion = "${version}"`));
  const require = createRequire(path.join(project, 'any.js'));
  assert.deepEqual([require('tilewright').generate, require('tilewright/reldens').AssociatedMaps], [tw.generate, tw.AssociatedMaps]);
  assert.deepEqual(tw.presets, ALL_PRESETS);
});

for (const preset of ALL_PRESETS) {
  test(`${preset} has the command's bytes in every file, for 20 seeds`, async () => {
    const folder = await generateFolder('--preset', preset, '--seed', 1, '--count', 20);
    for (let seed = 1; seed <= 20; seed++) assertSameFiles(await tw.generate({ preset, seed }), path.join(folder, String(seed)), `seed ${seed}`);
    fs.rmSync(folder, { recursive: true });
  });
}

test('so have TMX, pictures, chunks, a seed of 64 bits, a base map and a game with the word list', async () => {
  const game = { preset: 'battle-grid', seed: 5, battleGrid: { players: ['hard', 'hard'] } };
  for (const [config, options, flags] of [
    [{ preset: 'crypt', seed: 2n ** 64n - 1n }, { format: 'tmx', preview: true }, ['--format', 'tmx', '--preview']],
    [{ preset: 'endless', seed: 'far' }, { chunks: [1_999_998, -7, 2, 1] }, ['--chunks', '1999998,-7,2,1']],
    [{ baseMap: { preset: 'village', seed: 1 }, areas: [{ x: 4, y: 30, width: 44, height: 40 }], seed: 6 }, {}, []],
    [game, {}, []],
  ]) {
    writeInto(project, { 'config.json': JSON.stringify(config, (_, value) => (typeof value === 'bigint' ? String(value) : value)) });
    assertSameFiles(await tw.generate(config, null, options), await generateFolder(path.join(project, 'config.json'), ...flags), JSON.stringify(options));
  }
  const [window, one] = await Promise.all([{}, { onlyMap: 'endless_1_-1' }].map((options) => tw.generate({ preset: 'endless', seed: 3 }, null, options)));
  assert.deepEqual([one.manifest.maps.length, one.file('endless_1_-1.json')], [1, window.file('endless_1_-1.json')]);
});

test('without a seed, each job draws its own, which gives that job again', async () => {
  const [one, other] = [await tw.generate({ preset: 'maze' }), await tw.generate({ preset: 'maze' })];
  assert.notEqual(one.seed, other.seed);
  assert.deepEqual((await tw.generate({ preset: 'maze', seed: one.seed })).map(), one.map());
  const ofNewProcess = async () => (await npx(['generate', '--preset', 'maze'], tempFolder())).stdout;
  assert.notEqual(await ofNewProcess(), await ofNewProcess());
});

test('own files may come in any form, and a changed one takes effect', async (t) => {
  const [config, files, site] = [{ ...readJson(OWN_ART, 'village.json'), seed: 4 }, filesUnder(OWN_ART), await serveFolder(OWN_ART)];
  t.after(site.stop);
  await assert.rejects(tw.generate(config, `${site.url}atr`), { hint: `it was looked for under ${site.url}atr/` });
  const expected = await generateFolder(path.join(OWN_ART, 'village.json'), '--seed', 4);
  const mixed = { ...files, './snow.png': new Blob([files['snow.png']]), 'fir.tmj': readJson(OWN_ART, 'fir.tmj'), 'cabin.tmj': new URL('cabin.tmj', site.url) };
  for (const form of [OWN_ART, pathToFileURL(OWN_ART), site.url, files, new Map(Object.entries(files)), mixed, (name) => files[name], async (name) => files[name]]) {
    assertSameFiles(await tw.generate(config, form), expected, String(form));
  }
  const changed = await tw.generate(config, { ...files, 'fir.tmj': files['cabin.tmj'] });
  assert.notDeepEqual(changed.map(), readJson(expected, changed.fileNames[0]));
});

test('writing replaces no config, though the caller has read that itself', async () => {
  const folder = tempFolder();
  fs.cpSync(OWN_ART, folder, { recursive: true });
  const bundle = await tw.generate(readJson(folder, 'village.json'), folder);
  await assert.rejects(bundle.writeTo(pathToFileURL(folder)), { code: 'overwrites-input' });
  assert.deepEqual(filesUnder(folder), filesUnder(OWN_ART));
});

test('it validates and renders as the command does', async () => {
  const bundle = await tw.generate({ preset: 'dungeon', seed: 1 });
  assert.deepEqual([(await tw.validate(bundle)).valid, (await tw.validate(bundle, { config: { preset: 'dungeon' } })).valid], [true, true]);
  const folder = path.join(tempFolder(), 'maps');
  await bundle.writeTo(folder);
  await tilewright(['render', path.join(folder, 'dungeon.json'), '--max-side', 300, '--out', `${folder}.png`]);
  assert.ok(fs.readFileSync(`${folder}.png`).equals(await tw.render(bundle, 'dungeon.json', { maxSide: 300, onWarning() {} })));

  const map = bundle.map();
  map.layers.find(({ name }) => name.includes('collisions')).data.fill(1);
  writeInto(folder, { 'dungeon.json': JSON.stringify(map) });
  fs.rmSync(path.join(folder, map.tilesets[0].image));
  const [ours, theirs] = [await npx(['validate', folder]), await tilewright(['validate', folder])];
  assert.deepEqual([ours.status, ours.stdout], [1, theirs.stdout]);
  assert.deepEqual(await tw.validate(folder), JSON.parse((await tilewright(['validate', folder, '--json'])).stdout));
});

test('it learns as the command does, and makes maps of what it has learned', async () => {
  const { folder, map } = await finishedMap();
  const [out, { files, config, summary }] = [path.join(tempFolder(), 'art'), await tw.learn(folder, ['village.json'], { ignore: ['ground-lots'] })];
  assert.ok((await tilewright(['learn', map, '--ignore', 'ground-lots', '--out', out])).stdout.includes(summary));
  fs.rmSync(path.join(out, '.tilewright-learned'));
  assertSameFiles({ fileNames: [...files.keys()], file: (name) => files.get(name) }, out);
  assertSameFiles(await tw.generate({ ...config, seed: 1 }, files), await generateFolder(path.join(out, 'config.json'), '--seed', 1));
  await assert.rejects(tw.learn(folder, ['town.json']), { code: 'missing-file', file: 'town.json' });
  await assert.rejects(tw.learn(folder, 'village.json'), { code: 'bad-argument' });
});

test('a mistake is an error with a code, and with its place and a hint where it has them', async () => {
  const cycle = {};
  cycle.self = cycle;
  const own = readJson(OWN_ART, 'village.json');
  for (const [call, wanted] of [
    [() => tw.generate({ preset: 'vilage' }), { code: 'unknown-preset', pointer: '/preset', hint: /"village"/ }],
    [() => tw.generate({ preset: 'dungeon', dungeon: { rooms: -1 } }), { code: 'bad-value', pointer: '/dungeon/rooms' }],
    [() => tw.generate({ preset: 'maze', sede: 1 }, null, { strict: true }), { code: 'unknown-key', pointer: '/sede' }],
    [() => tw.generate('{"preset": '), { code: 'bad-json' }],
    [() => tw.generate(own), { code: 'missing-file', hint: /second argument/ }],
    [() => tw.generate(own, path.join(OWN_ART, 'lost')), { code: 'missing-file' }],
    [() => tw.generate(own, () => Promise.reject(new Error('offline'))), { code: 'unreadable-file', detail: 'offline' }],
    [() => tw.generate(own, { 'cabin.tmj': 7 }), { code: 'unreadable-file', file: 'cabin.tmj' }],
    ...['village', undefined, cycle, { preset: 'maze', seed: NaN }].map((config) => [() => tw.generate(config), { code: 'bad-argument' }]),
    [() => tw.generate({ preset: 'maze' }, { preview: true }), { code: 'bad-argument', hint: /the files or null/ }],
    [() => tw.generate({ preset: 'endless' }, null, { chunk: [0, 0] }), { code: 'bad-argument', hint: /chunks/ }],
    [() => tw.generate({ preset: 'endless' }, null, { chunks: [0, 0] }), { code: 'bad-argument' }],
    [async () => (await tw.generate({ preset: 'maze' })).file('maze.png'), { code: 'unknown-file', hint: /maze\.json/ }],
    [() => tw.validate({}), { code: 'no-maps' }],
    [() => tw.validate(path.join(OWN_ART, 'fir.tmj')), { code: 'bad-argument' }],
    [async () => tw.validate(structuredClone(await tw.generate({ preset: 'maze' }))), { code: 'bad-argument', hint: /new Map/ }],
    [async () => (await tw.generate({ preset: 'maze' })).writeTo(), { code: 'bad-argument' }],
    [() => tw.render({}, 'lost.tmx'), { code: 'missing-file', file: 'lost.tmx' }],
  ]) {
    await assert.rejects(call, { name: 'TilewrightError', ...wanted }, String(call));
  }
});

test('`npx tilewright generate` writes and says what the native command does', async () => {
  assert.match((await mustRun('npx', ['--no-install', 'tilewright', 'generate', '--preset', 'maze'], { cwd: project })).stdout, /^Wrote 1 map/);
  const base = path.join(await generateFolder('--preset', 'village', '--seed', 1), 'village.json');
  for (const args of [
    ['--preset', 'town', '--seed', '-5', '--set', 'elementsQuantity.inn=2', '--set', 'mapTitle=Two Inns', '--set', 'sede=1', '--format', 'tmx'],
    [path.join(OWN_ART, 'village.json'), '--seed', 9, '--count', 2, '-o', 'many'],
    ['--preset', 'endless', '--seed', 1, '--chunks', '-2,-1,1,1', '--preview'],
    ['--preset', 'village', '--seed', 6, '--base', base, '--area', '4,30,44,40', '--pin', 'well,20,50'],
    ['--preset', 'village', '--seed', 6, '--base', base, '--area', '4,30,44,40', '--out', path.dirname(base)],
    ['--preset', 'vilage'],
  ]) {
    const [ours, theirs] = [tempFolder(), tempFolder()];
    const [told, native] = [await npx(['generate', ...args], ours), await tilewright(['generate', ...args], { cwd: theirs })];
    const withoutAdvice = (outcome) => ({ ...outcome, stderr: outcome.stderr.replace(/choose another .*/, '') });
    assert.deepEqual([withoutAdvice(told), filesUnder(ours)], [withoutAdvice(native), filesUnder(theirs)], args.join(' '));
  }
  for (const args of [[], ['serve'], ['generate'], ['generate', '--preset'], ['generate', '--preset', 'maze', '--sed', 1], ['render', 'x.json']]) {
    const { status, stderr } = await npx(args);
    assert.deepEqual([status, stderr.slice(0, 7)], [2, 'error: '], args.join(' '));
  }
});

test('TypeScript knows the keys of a config, by `import` and by `require`', async () => {
  const source = `
    import { generate, RandomMapGenerator, TilewrightError, type Config } from 'tilewright';
    const config: Config = { preset: 'crypt', seed: 7n, dungeon: { style: 'caves', locks: null } };
    generate(config, { 'a.png': new Uint8Array() }, { chunks: [0, 0, 1, 1] }).then(({ manifest }) => manifest.maps[0].width.toFixed());
    new RandomMapGenerator({}).generate().catch((error) => error instanceof TilewrightError && error.pointer?.length);
    // @ts-expect-error
    const wrong: Config = { dungeon: { style: 'cavs' } };
    const imported = { layout: 'outdoors', settlement: { plan: ['green'] } };
    generate(imported);
    // @ts-expect-error
    generate({ mapSise: {} });`;
  writeInto(project, { 'a.mts': source, 'b.cts': source });
  await mustRun(path.join(ROOT, 'node_modules/.bin/tsc'), ['--noEmit', '--strict', '--module', 'node16', '--target', 'es2022', 'a.mts', 'b.cts'], { cwd: project });
});
