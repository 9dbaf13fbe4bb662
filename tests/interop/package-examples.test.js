// The five example configs of @reldens/tile-map-generator run unchanged, and give sound maps.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { checkCaveEdges, checkElements, checkLinks, checkRoads, checkWalking } from './support/checks.js';
import { EXAMPLES, filledCells, generateFolder, readBundle, readJson, tileLayers } from './support/index.js';
import { looksOf } from './support/looks.js';
import { readComposite, readSourceArt } from './support/source-art.js';

const SWEEP = process.env.TILEWRIGHT_SWEEP === '1';
const SEEDS_AT_ONCE = 10;

/** Calls `check(bundle)` for seeds from 1, a few on disk at a time. A failure says how to make that bundle again. */
async function forEachSeed(config, { usually, inSweep }, check) {
  const seeds = SWEEP ? inSweep : usually;
  for (let first = 1; first <= seeds; first += SEEDS_AT_ONCE) {
    const count = Math.min(SEEDS_AT_ONCE, seeds - first + 1);
    const folder = await generateFolder(config, '--seed', first, '--count', count);
    for (let seed = first; seed < first + count; seed++) {
      within(`tilewright generate ${config} --seed ${seed}`, () => check(readBundle(path.join(folder, String(seed)))));
    }
    fs.rmSync(folder, { recursive: true });
  }
}

function within(context, check) {
  try {
    check();
  } catch (error) {
    throw new Error(`${context}: ${error.message}`, { cause: error });
  }
}

function checkTown({ folder, maps }, name, art) {
  within(name, () => {
    const map = maps.get(name);
    const lookOf = looksOf(map.tilesets, folder, art.grain);
    checkRoads(map, lookOf, art, checkElements(map, lookOf, art));
    checkWalking(map);
  });
}

for (const [example, inSweep] of [['object', 1000], ['composite', 200]]) {
  test(`the ${example} example gives a whole town`, async () => {
    const art = readSourceArt(EXAMPLES[example]);
    await forEachSeed(EXAMPLES[example], { usually: 10, inSweep }, (bundle) => {
      assert.deepEqual([...bundle.maps.keys()], [`random-map-${bundle.manifest.seed}`]);
      checkTown(bundle, bundle.manifest.maps[0].name, art);
    });
  });
}

test('the example with names gives a different town for each', async () => {
  const art = readSourceArt(EXAMPLES.names);
  const { mapNames } = readJson(EXAMPLES.names);
  await forEachSeed(EXAMPLES.names, { usually: 3, inSweep: 200 }, (bundle) => {
    assert.deepEqual([...bundle.maps.keys()], mapNames);
    for (const name of mapNames) checkTown(bundle, name, art);
    const roads = mapNames.map((name) => tileLayers(bundle.maps.get(name), 'path')[0].data.join());
    assert.equal(new Set(roads).size, mapNames.length);
  });
});

test('the example with associations gives four towns, with furnished and linked houses', async () => {
  const townArt = readSourceArt(EXAMPLES.associations);
  const houseArt = readComposite(path.dirname(EXAMPLES.associations), 'house-composite.json');
  const towns = readJson(EXAMPLES.associations).mapsInformation.map(({ mapName }) => mapName);
  await forEachSeed(EXAMPLES.associations, { usually: 2, inSweep: 200 }, (bundle) => {
    assert.equal(bundle.maps.size, 4 * 19);
    assert.equal(checkLinks(bundle.maps), 4 * 36);
    for (const name of towns) checkTown(bundle, name, townArt);
    for (const [name, map] of [...bundle.maps].filter(([name]) => !towns.includes(name))) {
      within(name, () => {
        checkElements(map, looksOf(map.tilesets, bundle.folder, houseArt.grain), houseArt);
        checkWalking(map);
      });
    }
  });
});

test('the dungeon example gives closed caves that can all be reached', async () => {
  const art = readSourceArt(EXAMPLES.dungeon);
  const { mapName, groundSpots } = readJson(EXAMPLES.dungeon);
  await forEachSeed(EXAMPLES.dungeon, { usually: 2, inSweep: 200 }, ({ folder, maps }) => {
    const map = maps.get(mapName);
    checkCaveEdges(map, looksOf(map.tilesets, folder, art.grain), art);
    const reached = checkWalking(map);
    const blocked = filledCells(tileLayers(map, 'collisions'));
    for (const { layerName, quantity } of Object.values(groundSpots)) {
      const floors = map.layers.filter(({ name }) => new RegExp(`^${layerName}-s\\d+$`).test(name));
      assert.equal(floors.length, quantity, `copies of ${layerName}`);
      for (const floor of floors) {
        const open = [...filledCells([floor])].filter((cell) => !blocked.has(cell));
        assert.ok(open.length > 0 && open.every((cell) => reached.has(cell)), `all of ${floor.name} can be reached`);
      }
    }
  });
});
