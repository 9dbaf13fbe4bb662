// Reldens' own importer takes a town and its houses, by way of our reldens-import.json.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { before, test } from 'node:test';
import {
  changePoints, EXAMPLES, filledCells, generate, openAndSave, property, readJson, tempFolder, tileLayers,
} from './support/index.js';
import { smallGame } from './support/small-game.js';

const require = createRequire(import.meta.url);
const { MapsImporter } = require('reldens/lib/import/server/maps-importer');

/** As much of a database table as the importer uses. */
class Table {
  rows = [];

  async loadOneBy(field, value) {
    return this.rows.find((row) => row[field] === value);
  }

  async create(row) {
    this.rows.push({ id: this.rows.length + 1, ...row });
    return this.rows.at(-1);
  }
}

/** Copies a bundle to where a Reldens project keeps generated maps, and does what `reldens-import maps` does. */
async function importInNewProject(bundleFolder) {
  const projectRoot = tempFolder();
  const themeManager = {
    projectGeneratedDataPath: path.join(projectRoot, 'generate-data/generated'),
    projectAssetsPath: path.join(projectRoot, 'theme/assets'),
    assetsDistPath: path.join(projectRoot, 'dist/assets'),
  };
  fs.cpSync(bundleFolder, themeManager.projectGeneratedDataPath, { recursive: true });
  const served = path.join(themeManager.assetsDistPath, 'maps');
  for (const folder of [path.join(themeManager.projectAssetsPath, 'maps'), served]) fs.mkdirSync(folder, { recursive: true });

  const tables = { rooms: new Table(), roomsChangePoints: new Table(), roomsReturnPoints: new Table() };
  const importer = new MapsImporter({ projectRoot, themeManager, dataServer: { getEntity: (name) => tables[name] } });
  assert.ok(await importer.import(readJson(bundleFolder, 'reldens-import.json')), `import failed: ${importer.errorCode}`);
  return { served, rooms: tables.rooms.rows, doors: tables.roomsChangePoints.rows, arrivals: tables.roomsReturnPoints.rows };
}

const linksOf = ({ doors }) => new Set(doors.map((door) => `${door.room_id} to ${door.next_room_id}`));
const arrivalsOf = ({ arrivals }) => new Set(arrivals.map((arrival) => `${arrival.from_room_id} to ${arrival.room_id}`));

let bundle;
let game;

before(async () => {
  const oneTown = JSON.stringify(readJson(EXAMPLES.associations).mapsInformation.slice(0, 1));
  bundle = await generate(EXAMPLES.associations, '--seed', 42, '--set', `mapsInformation=${oneTown}`);
  game = await importInNewProject(bundle.folder);
});

test('each of the 19 rooms is created once, with its title and its files', () => {
  assert.equal(game.rooms.length, 19);
  assert.deepEqual(game.rooms.map(({ name }) => name).sort(), [...bundle.maps.keys()].sort());
  assert.equal(new Set(game.rooms.map(({ title }) => title)).size, 19);
  for (const room of game.rooms) {
    assert.match(room.title, /^Town 1/);
    for (const file of [room.map_filename, ...room.scene_images.split(',')]) {
      assert.ok(fs.statSync(path.join(game.served, file)).isFile(), file);
    }
  }
});

test('there are 36 links, and an arrival for each', () => {
  assert.equal(linksOf(game).size, 36);
  assert.deepEqual([...linksOf(game)].filter((link) => !arrivalsOf(game).has(link)), []);
  assert.equal(game.doors.length, [...bundle.maps.values()].flatMap(changePoints).length);
});

test('each room has one default starting point', () => {
  for (const room of game.rooms) {
    assert.equal(game.arrivals.filter((arrival) => arrival.room_id === room.id && arrival.is_default).length, 1, room.name);
  }
});

test('players arrive inside the room, on rows clear of walls and doors', () => {
  for (const { room_id: id, x, y } of game.arrivals) {
    const { name } = game.rooms.find((room) => room.id === id);
    const map = bundle.maps.get(name);
    const taken = filledCells([...tileLayers(map, 'collisions'), ...tileLayers(map, 'change-points')]);
    // This release puts the player on the right edge of the arrival's column, and later ones in its middle.
    const [column, line] = [Math.ceil(x / map.tilewidth) - 1, y / map.tileheight];
    assert.ok(line >= 1 && line < map.height, `${name}: y is ${y}`);
    assert.ok([line - 1, line].every((row) => !taken.has(row * map.width + column)), `${name}: ${x},${y} is taken`);
  }
});

test('a wide door keeps all its cells when Tiled opens and saves the map', async () => {
  const name = 'town-001-house-01-n0';
  const doorsOf = (map) => changePoints(map).map(({ to, cell }) => `${to} at ${cell}`).sort();
  const before = doorsOf(bundle.maps.get(name));
  assert.equal(before.filter((door) => door.startsWith('town-001 at')).length, 2, 'the front door is two cells wide');

  const saved = path.join(tempFolder(), 'saved.json');
  await openAndSave(path.join(bundle.folder, `${name}.json`), saved);
  assert.deepEqual(doorsOf(readJson(saved)), before);
});

/** Imports a preset whose maps are linked as a tree. Gives the maps as Reldens serves them, the first one first. */
async function importPreset(preset, ...flags) {
  const { folder, maps } = await generate('--preset', preset, '--seed', 42, '--set', 'target=reldens', ...flags);
  const imported = await importInNewProject(folder);
  assert.deepEqual(imported.rooms.map(({ name }) => name).sort(), [...maps.keys()].sort());
  assert.equal(linksOf(imported).size, 2 * (maps.size - 1));
  assert.deepEqual([...linksOf(imported)].filter((link) => !arrivalsOf(imported).has(link)), []);
  return [...maps.keys()].map((name) => readJson(imported.served, imported.rooms.find((room) => room.name === name).map_filename));
}

/** Asserts that a map's respawn areas have a count, and cells that are all free. Gives how many it has. */
function checkRespawnAreas(map) {
  const blocked = filledCells([...tileLayers(map, 'collisions'), ...tileLayers(map, 'change-points')]);
  const areas = tileLayers(map, 'respawn-area-');
  for (const area of areas) {
    const cells = [...filledCells([area])];
    assert.ok(property(area, 'count') > 0 && cells.length > 0, area.name);
    assert.deepEqual(cells.filter((cell) => blocked.has(cell)), [], area.name);
  }
  return areas.length;
}

test('the built-in town imports too', () => importPreset('town'));

test('so does a village, with its houses and their respawn areas', async () => {
  const [outside, ...inside] = (await importPreset('village')).map(checkRespawnAreas);
  assert.ok(outside > 0 && inside.some(Boolean));
});

for (const floors of [1, 2]) {
  test(`so does a crypt of cycles, on ${floors === 1 ? 'one floor' : 'two floors'}`, async () => {
    const maps = await importPreset('crypt', '--set', 'dungeon.cycles=2', ...(floors > 1 ? ['--set', `dungeon.floors=${floors}`] : []));
    assert.equal(maps.length, floors);
    assert.ok(maps.map(checkRespawnAreas).every(Boolean));
  });
}

test('so does a world without locks, with a drawn map and an arrival for each link', async () => {
  const { config } = smallGame(({ world }, walls) => {
    world.links = world.links.map(({ from, to, oneWay }) => ({ from, to, oneWay }));
    // Reldens' player needs more room than the summit's pass gives.
    walls.data.fill(0, -4 * walls.width, -walls.width);
  });
  const { folder, maps, manifest } = await generate(config, '--seed', 1, '--set', 'target=reldens');
  const imported = await importInNewProject(folder);
  assert.deepEqual(imported.rooms.map(({ name }) => name).sort(), [...maps.keys()].sort());

  const idAt = (port) => imported.rooms.find(({ name }) => name === port.split(':')[0]).id;
  const ways = manifest.links.flatMap(({ from, to, oneWay }) => [[from, to], ...(oneWay ? [] : [[to, from]])])
    .map((ports) => ports.map(idAt).join(' to '));
  assert.ok(manifest.links.some(({ oneWay }) => oneWay) && maps.has('summit'));
  assert.deepEqual(ways.filter((way) => !linksOf(imported).has(way)), []);
  assert.ok(!linksOf(imported).has(`${idAt('forest')} to ${idAt('dungeon')}`), 'the short cut does not lead back');
  assert.deepEqual([...linksOf(imported)].filter((link) => !arrivalsOf(imported).has(link)), []);
});
