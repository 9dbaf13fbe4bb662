// Tiled draws a world of linked maps, and the copy of a map that was drawn in it.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertSamePicture, generate, markers, property, rasterize, readJson, readPicture } from './support/index.js';
import { smallGame } from './support/small-game.js';

test('Tiled draws world.world with the wilds flush above the village, and their roads meeting', async () => {
  const { folder, maps } = await generate('--preset', 'world', '--seed', 42, '--preview');
  const file = path.join(folder, 'world.world');
  const { picture, complaints } = await rasterize(file);
  assert.deepEqual(complaints, []);

  const places = readJson(file).maps;
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...places.map((place) => place[axis])));
  const [village, wilds] = [['village', 'wilds'], ['wilds', 'village']].map(([name, other]) => {
    const { x, y } = places.find(({ fileName }) => fileName === `${name}.json`);
    const preview = readPicture(path.join(folder, `${name}.preview.png`));
    const part = new PNG({ width: preview.width, height: preview.height });
    PNG.bitblt(picture, part, x - left, y - top, part.width, part.height);
    assertSamePicture(part, preview, `${name} in world.world`);
    const door = markers(maps.get(name), 'door').find((marker) => property(marker, 'map') === other);
    return { top: y, bottom: y + part.height, doorLeft: x + door.x, doorRight: x + door.x + door.width };
  });
  assert.equal(wilds.bottom, village.top);
  assert.ok(wilds.doorLeft < village.doorRight && village.doorLeft < wilds.doorRight, 'the doors face each other');
});

test('Tiled draws the copy of a drawn map like its original', async () => {
  const { config, drawn } = smallGame();
  const { folder } = await generate(config, '--seed', 1);
  const [copy, original] = [await rasterize(path.join(folder, 'summit.json')), await rasterize(drawn)];
  assert.deepEqual([...copy.complaints, ...original.complaints], []);
  assertSamePicture(copy.picture, original.picture, 'summit', 0);
});
