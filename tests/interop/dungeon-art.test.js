// Dungeons drawn with art that is not ours: the Wang sets of the Reldens dungeon example.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { EXAMPLES, generate, readJson, tempFolder, tileLayers, tilewright } from './support/index.js';

const COMPOSITE = 'reldens-dungeon-composite.json';
const folder = tempFolder();
fs.cpSync(path.dirname(EXAMPLES.dungeon), folder, { recursive: true });

function writeConfig(dungeon) {
  const file = path.join(folder, 'config.json');
  fs.writeFileSync(file, JSON.stringify({ layout: 'dungeon', mapName: 'deep', compositeElementsFile: COMPOSITE, dungeon }));
  return file;
}

/** The names of the Wang sets from which a layer has tiles that no other of `names` has. */
function setsOnlyIn(map, layerName, names) {
  const [{ firstgid, wangsets }] = map.tilesets;
  const used = new Set(tileLayers(map).find(({ name }) => name === layerName).data);
  const tilesOf = (name) => wangsets.find((set) => set.name === name).wangtiles.map(({ tileid }) => tileid + firstgid);
  const isOwn = (name, gid) => names.every((other) => other === name || !tilesOf(other).includes(gid));
  return names.filter((name) => tilesOf(name).some((gid) => used.has(gid) && isOwn(name, gid)));
}

const ARTS = [
  ['with inner and outer walls', { tilesKey: 'cave' }, ['floor', 'collisions-walls', 'collisions-outer-walls']],
  ['with inner walls only', { tilesKey: 'cave', outerWalls: false }, ['floor', 'collisions-walls']],
  ['without wall faces', { tilesKey: 'walls' }, ['floor', 'collisions-walls']],
];

for (const style of ['rooms', 'caves', 'maze']) {
  for (const [label, art, layers] of ARTS) {
    test(`${style} ${label}: three floors and three locks, shown by markers alone`, async () => {
      const config = writeConfig({ style, floors: 3, locks: 3, ...art });
      for (const seed of [1, 2, 3]) {
        const { folder: made, maps } = await generate(config, '--seed', seed);
        assert.deepEqual([...maps.keys()], ['deep', 'deep-floor-2', 'deep-floor-3']);
        const markers = [...maps.values()].flatMap((map) => map.layers.find(({ name }) => name === 'markers').objects);
        const count = (wanted) => markers.filter(({ type }) => type === wanted).length;
        assert.deepEqual(['key', 'lock', 'goal', 'door', 'element'].map(count), [3, 3, 1, 4, 0]);

        const map = maps.get('deep');
        assert.deepEqual(tileLayers(map).map(({ name }) => name), layers);
        const sets = art.tilesKey === 'cave' ? ['cave', 'cave-inner-walls'] : ['walls'];
        assert.deepEqual(setsOnlyIn(map, 'collisions-walls', [sets[0], 'cave-inner-walls']), sets);
        const { status, stdout, stderr } = await tilewright(['validate', made]);
        assert.equal(status, 0, stdout + stderr);
      }
    });
  }
}

test('for Reldens, stairs without art still link the floors', async () => {
  const config = writeConfig({ style: 'caves', tilesKey: 'cave', floors: 2 });
  const { folder: made, maps } = await generate(config, '--seed', 1, '--set', 'target=reldens');
  const door = (from, to) => maps.get(from).layers.flatMap(({ properties }) => properties ?? [])
    .find(({ name }) => name === `change-point-for-${to}`).value;
  assert.equal(door('deep', 'deep-floor-2'), door('deep-floor-2', 'deep'));
  assert.ok(readJson(made, 'reldens-import.json'));
});
