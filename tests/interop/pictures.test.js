// Tiled, Phaser 3 and Phaser 4 each draw the same picture as `--preview`, and have nothing to complain of.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { launchBrowser } from './support/browser.js';
import { EndlessWindow } from './support/endless.js';
import { assertSamePicture, entities, EXAMPLES, generate, PRESETS, rasterize, readPicture } from './support/index.js';
import { openPhaser } from './support/phaser.js';

let browser;
let consumers;

before(async () => {
  browser = await launchBrowser({ webgl: true });
  consumers = { 'Tiled': rasterize, 'Phaser 3': await openPhaser(browser, 3), 'Phaser 4': await openPhaser(browser, 4) };
});

after(() => browser?.close());

/** @param {string} folder @param {{ name: string, file: string }} map As the manifest lists it. */
async function assertAllDrawPreview(folder, { name, file }) {
  const preview = readPicture(path.join(folder, `${name}.preview.png`));
  for (const [consumer, draw] of Object.entries(consumers)) {
    const { picture, complaints } = await draw(path.join(folder, file));
    assert.deepEqual(complaints, [], `${name} in ${consumer}`);
    assertSamePicture(picture, preview, `${name} in ${consumer}`);
  }
}

/** Reldens has no locks, and a dungeon that asks for them is refused. */
const WITHOUT_LOCKS = { dungeon: ['--set', 'dungeon.locks=0'], crypt: ['--set', 'dungeon.cycles=2'] };

const sources = [
  ...PRESETS.map((preset) => [`the ${preset} preset`, ['--preset', preset]]),
  ['the object example', [EXAMPLES.object]],
  ['the composite example', [EXAMPLES.composite]],
];

for (const [title, source] of sources) {
  for (const target of ['tiled', 'reldens']) {
    test(`${title}, for ${target}`, async () => {
      const unlocked = (target === 'reldens' && WITHOUT_LOCKS[source.at(-1)]) || [];
      const { folder, manifest } = await generate(...source, ...unlocked, '--seed', 42, '--set', `target=${target}`, '--preview');
      // The last map of a bundle is an interior or a lower floor, often with a sheet of its own.
      for (const map of new Set([manifest.maps[0], manifest.maps.at(-1)])) await assertAllDrawPreview(folder, map);
    });
  }
}

test("a village's houses: the ground floor, the upper floor and the cellar with the most entities", async () => {
  const { folder, manifest, maps } = await generate('--preset', 'village', '--seed', 42, '--preview');
  const people = ({ name }) => entities(maps.get(name)).length;
  const floors = manifest.maps.slice(1).filter(({ name }) => maps.has(name)).sort((a, b) => people(b) - people(a));
  assert.ok(people(floors[0]) > 0, 'the houses have entities');
  for (const storey of [/(?<!Floor)-n\d+$/, /upperFloor/, /downFloor/]) {
    await assertAllDrawPreview(folder, floors.find(({ name }) => storey.test(name)));
  }
});

for (const window of [[-1, -1, 3, 2], [1_999_999, -2_000_000, 2, 1]]) {
  test(`Tiled draws the .world of the endless chunks ${window} as their previews, side by side`, async () => {
    const land = await EndlessWindow.generate(42, window, '--preview');
    const { picture, complaints } = await rasterize(path.join(land.folder, 'endless.world'));
    assert.deepEqual(complaints, []);
    assertSamePicture(picture, land.picture(), 'endless.world');
  });
}
