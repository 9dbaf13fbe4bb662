// The actions of the extension, in real Tiled.

/* global gc, tiled, Qt, TileMap */

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { generate, generateFolder, markers, property, readJson, ROOT, runTiled, tempFolder, tilewright } from './support/index.js';
import { inTiled } from './support/tiled-editor.js';

const village = () => generateFolder('--preset', 'village', '--seed', 1);
const contents = (folder) => new Map(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name))]));
const cellsOf = (map) => map.layers.filter(({ data }) => data?.some(Boolean)).map(({ name, data }) => [name, data.join()]);
/** Tiled gives new objects its own ids, and interiors may get other numbers. */
const objectsOf = (map) => map.layers.flatMap(({ name: layer, objects = [] }) => objects.map(({ name, type, x, y, width, height, gid, properties = [] }) => (
  JSON.stringify([layer, name, type, x, y, width, height, gid, properties.map((own) => [own.name, own.type, String(own.value).replace(/-n\d+$/, '')]).sort()])))).sort();

async function assertValid(...paths) {
  const { status, stdout, stderr } = await tilewright(['validate', ...paths]);
  assert.equal(status, 0, stdout + stderr);
}

test('a new map is made from a preset or a config, and opened', async () => {
  const [start, folder] = [await village(), tempFolder()];
  fs.writeFileSync(path.join(start, 'my cave.json'), '{"preset": "caves", "mapName": "hole"}');
  const { result } = await inTiled(path.join(start, 'village.json'), (user, { folder }) => {
    user.choose('TilewrightNew', 'crypt --seed 7', folder);
    const crypt = tiled.activeAsset.fileName;
    user.choose('TilewrightNew', '');
    const afterCancel = tiled.activeAsset.fileName;
    tiled.activeAsset = tiled.openAssets[0];
    user.choose('TilewrightNew', 'my cave.json --set "mapTitle=The Deep"');
    return [crypt, afterCancel, tiled.activeAsset.fileName, tiled.activeAsset.property('mapTitle')];
  }, { folder });
  assert.deepEqual(result, [`${folder}/crypt.json`, `${folder}/crypt.json`, `${start}/my cave-1/hole.json`, 'The Deep']);
  assert.deepEqual(contents(folder), contents(await generateFolder('--preset', 'crypt', '--seed', 7)));
});

test('the selection is rolled again as the command would, in one step that can be undone, and no file is replaced', async () => {
  const [folder, copies] = [await village(), tempFolder()];
  const [file, before] = [path.join(folder, 'village.json'), contents(folder)];
  const rolled = await generate('--preset', 'village', '--base', file, '--area', '4,30,44,40', '--seed', 6);
  const { result, dialogs, leftovers } = await inTiled(file, (user, { copies }) => {
    const map = tiled.activeAsset;
    user.copyTo(`${copies}/before.json`);
    user.select([4, 30, 44, 40]);
    user.choose('TilewrightFill', 'village --seed 6');
    user.copyTo(`${copies}/rolled.json`);
    map.undo();
    user.copyTo(`${copies}/undone.json`);
    const { width } = map.selectedArea.boundingRect;
    map.redo();
    tiled.mapFormat('json').write(map, `${map.fileName}.new`);
    return width;
  }, { copies });
  assert.deepEqual([dialogs.length, leftovers], [1, []], dialogs.join('\n'));

  const [was, now, undone] = ['before', 'rolled', 'undone'].map((name) => readJson(copies, `${name}.json`));
  assert.notDeepEqual(cellsOf(now), cellsOf(was));
  assert.deepEqual(cellsOf(now), cellsOf(rolled.maps.get('village')));
  assert.deepEqual(objectsOf(now), objectsOf(rolled.maps.get('village')));
  assert.deepEqual([undone.layers, undone.tilesets, result], [was.layers, was.tilesets, 44], 'the step before, which selected, is not undone');
  for (const [name, bytes] of before) assert.deepEqual(fs.readFileSync(path.join(folder, name)), bytes, name);

  const doors = markers(now, 'door').map((door) => property(door, 'map')).filter(Boolean);
  assert.ok(doors.some((name) => !before.has(`${name}.json`)), 'new houses have new interiors');
  fs.renameSync(`${file}.new`, file);
  const behind = fs.readdirSync(folder).filter((name) => doors.some((door) => name === `${door}.json` || name.startsWith(`${door}-`)));
  await assertValid(file, ...behind.map((name) => path.join(folder, name)));
});

test('one roll may follow another, and validating then names the interiors that are left over', async () => {
  const { dialogs, issues } = await inTiled(path.join(await village(), 'village.json'), (user) => {
    user.select([4, 30, 44, 40]);
    for (const answer of ['village --seed 6', undefined, 'wilds --set baseMap=lost.json']) {
      user.choose('TilewrightFill', answer);
      gc();
    }
    tiled.trigger('Save');
    user.choose('TilewrightValidate');
  });
  assert.deepEqual(dialogs.map((text) => text.slice(0, 9)), ['Fill the ', 'Fill the ', 'Fill the ', 'There is ', 'No faults']);
  assert.match(issues.at(-1), /^warn: No door of village leads to these .*: village-/);
});

test('a selection of any shape changes only its own cells, on a TMX map that gains a tileset', async () => {
  const [folder, copies] = [await generateFolder('--preset', 'wilds', '--seed', 3, '--format', 'tmx'), tempFolder()];
  const file = path.join(folder, 'wilds.tmx');
  const rects = [[20, 16, 50, 22], [20, 38, 24, 22]];
  const { dialogs, issues } = await inTiled(file, (user, { copies, rects }) => {
    tiled.activeAsset.layerDataFormat = TileMap.Base64Zlib;
    user.copyTo(`${copies}/packed.json`);
    user.select(...rects);
    user.choose('TilewrightFill', 'village --seed 2 --set settlement.total=3');
    tiled.activeAsset.layerDataFormat = TileMap.CSV;
    user.copyTo(`${copies}/rolled.json`);
  }, { copies, rects });
  assert.equal(dialogs.length, 1, dialogs.join('\n'));
  assert.equal(readJson(copies, 'packed.json').layers[0].encoding, 'base64');

  await runTiled('--export-map', 'json', file, `${copies}/before.json`);
  const [was, now] = ['before', 'rolled'].map((name) => readJson(copies, `${name}.json`));
  const changed = now.layers.flatMap(({ id, data = [] }) => {
    const old = was.layers.find((layer) => layer.id === id)?.data;
    return [...data.keys()].filter((cell) => data[cell] !== (old?.[cell] ?? 0)).map((cell) => [cell % now.width, Math.floor(cell / now.width)]);
  });
  const isIn = ([x, y], [left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height;
  assert.deepEqual(changed.filter((cell) => !rects.some((rect) => isIn(cell, rect))), []);
  assert.deepEqual(rects.map((rect) => changed.some((cell) => isIn(cell, rect))), [true, true], issues.join());
  assert.deepEqual([now.tilesets.length, now.layers.some(({ name }) => name === 'selection')], [2, false]);
  await assertValid(`${copies}/rolled.json`);
});

test('faults appear among the issues, and lead to their cells', async () => {
  const folder = await generateFolder('--preset', 'dungeon', '--seed', 1);
  const map = readJson(folder, 'dungeon.json');
  const [cell] = markers(map, 'spawn')[0].cells;
  const spawn = [cell % map.width, Math.floor(cell / map.width)];
  const { result, dialogs, issues } = await inTiled(path.join(folder, 'dungeon.json'), (user, { spawn: [x, y] }) => {
    const open = tiled.activeAsset;
    user.choose('TilewrightValidate');
    const edit = open.layers.find((layer) => layer.name.includes('collisions')).edit();
    edit.setTile(x, y, open.tilesets[0].tile(1));
    edit.apply();
    user.choose('TilewrightValidate');
    open.selectedArea.set(Qt.rect(0, 0, 2, 2));
    user.activateIssue(new RegExp(`column ${x}, row ${y}`));
    const { left, top, width } = open.selectedArea.boundingRect;
    return [left, top, width];
  }, { spawn });
  assert.equal(dialogs[0], 'No faults.');
  assert.match(dialogs[1], /faults?\. View .* Issues lists them[^]*Save the map/);
  assert.ok(issues.some((text) => new RegExp(`^error: dungeon.*column ${spawn[0]}, row ${spawn[1]}: .*spawn`).test(text)), issues.join('\n'));
  assert.deepEqual(result, [...spawn, 1]);
});

test('art is learned from the open map, and a map is made with it', async () => {
  const folder = await generateFolder('--preset', 'town', '--seed', 1);
  const { result, dialogs } = await inTiled(path.join(folder, 'town.json'), (user) => {
    user.choose('TilewrightLearn', undefined, true);
    return tiled.activeAsset.fileName;
  });
  assert.match(dialogs[1], /^Learned .* buildings.*contact-sheet\.png/);
  assert.ok(fs.existsSync(path.join(folder, 'town-art/config.json')));
  assert.equal(result, `${folder}/like-town-1/like-town.json`);
  await assertValid(path.dirname(result));
});

test('a mistake gets a dialog with its hint, and changes nothing', async () => {
  const folder = await village();
  const before = contents(folder);
  const { result, dialogs } = await inTiled(path.join(folder, 'village.json'), (user, { root }) => {
    for (const answer of ['vilage', 'lost.json', 'village --sed 3', 'village --out x']) user.choose('TilewrightFill', answer);
    user.choose('TilewrightLearn', '.');
    const isModified = tiled.activeAsset.modified;
    tiled.open(`${root}/elements/tilesets/outdoor.tsj`);
    user.choose('TilewrightValidate');
    return isModified;
  }, { root: ROOT });
  const errors = dialogs.filter((_, at) => at % 2);
  assert.deepEqual(dialogs.slice(10), ['This needs an open map.']);
  [/"vilage"[^]*Hint: the nearest is "village"/, /no such file\nFile: lost\.json\n\nHint: /, /--sed[^]*Hint: .*--se/, /--out/, /Hint: /].forEach((form, at) => assert.match(errors[at], form));
  assert.deepEqual([result, contents(folder)], [false, before]);
});
