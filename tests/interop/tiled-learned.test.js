// Tiled opens what `learn` writes, and draws the maps in a game's dialect as Tilewright does.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  assertSamePicture, generateFolder, rasterize, readJson, readPicture, runTiled, tempFolder, tilewright,
} from './support/index.js';

/** The folder that is learned from a village which says what is solid on a hidden layer, and has no Wang sets. */
async function learnedFolder() {
  const dialect = { aboveLayers: ['Over'], output: { layers: ['Under', 'Over', 'Collision'], solidLayer: 'Collision' } };
  const flags = ['--preset', 'village', '--seed', 2, '--set', 'dryRun=true', '--set', `dialect=${JSON.stringify(dialect)}`];
  const sample = path.join(await generateFolder(...flags), 'village.json');
  const map = readJson(sample);
  map.tilesets[0].wangsets = [];
  fs.writeFileSync(sample, JSON.stringify(map));
  const folder = path.join(tempFolder(), 'art');
  const { status, stderr } = await tilewright(['learn', sample, '--out', folder]);
  assert.equal(status, 0, stderr);
  return folder;
}

const learned = learnedFolder();

test('Tiled reads the Wang sets of the learned tilesets, and draws the elements', async () => {
  const folder = await learned;
  const config = readJson(folder, 'config.json');
  const tileCounts = (tileset) => tileset.wangsets.map(({ name, wangtiles }) => [name, wangtiles.length]);
  for (const file of config.tilesets) {
    const saved = path.join(tempFolder(), 'saved.tsj');
    await runTiled('--export-tileset', 'json', path.join(folder, file), saved);
    assert.deepEqual(tileCounts(readJson(saved)), tileCounts(readJson(folder, file)));
  }
  const buildings = Object.keys(config.settlement.buildings);
  assert.ok(buildings.length > 5);
  for (const name of buildings.slice(0, 3)) {
    assert.deepEqual((await rasterize(path.join(folder, config.layerElementsFiles[name]))).complaints, []);
  }
});

test('Tiled draws a map in the dialect of the sample like its preview', async () => {
  const folder = await generateFolder(path.join(await learned, 'config.json'), '--seed', 1, '--preview');
  const file = path.join(folder, 'like-village.json');
  const { picture, complaints } = await rasterize(file);
  assert.deepEqual(complaints, []);
  assertSamePicture(picture, readPicture(path.join(folder, 'like-village.preview.png')), 'like-village');
  assert.equal(readJson(file).layers.find(({ name }) => name === 'Collision').visible, false);
});
