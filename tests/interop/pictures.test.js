// Tiled, Phaser 3 and Phaser 4 each draw the same picture as `--preview`, and have nothing to complain of.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { launchBrowser } from './support/browser.js';
import { EndlessWindow } from './support/endless.js';
import { assertSamePicture, EXAMPLES, generate, PRESETS, rasterize, readPicture } from './support/index.js';
import { openPhaser } from './support/phaser.js';

let browser;
let consumers;

before(async () => {
  browser = await launchBrowser({ webgl: true });
  consumers = { 'Tiled': rasterize, 'Phaser 3': await openPhaser(browser, 3), 'Phaser 4': await openPhaser(browser, 4) };
});

after(() => browser?.close());

const sources = [
  ...PRESETS.map((preset) => [`the ${preset} preset`, ['--preset', preset]]),
  ['the object example', [EXAMPLES.object]],
  ['the composite example', [EXAMPLES.composite]],
];

for (const [title, source] of sources) {
  for (const target of ['tiled', 'reldens']) {
    test(`${title}, for ${target}`, async () => {
      // Reldens has no locks, and a dungeon that asks for them is refused.
      const unlocked = target === 'reldens' && source.includes('dungeon') ? ['--set', 'dungeon.locks=0'] : [];
      const { folder, manifest } = await generate(...source, ...unlocked, '--seed', 42, '--set', `target=${target}`, '--preview');
      // The last map of a bundle is an interior or a lower floor, often with a sheet of its own.
      for (const { name, file } of new Set([manifest.maps[0], manifest.maps.at(-1)])) {
        const preview = readPicture(path.join(folder, `${name}.preview.png`));
        for (const [consumer, draw] of Object.entries(consumers)) {
          const { picture, complaints } = await draw(path.join(folder, file));
          assert.deepEqual(complaints, [], `${name} in ${consumer}`);
          assertSamePicture(picture, preview, `${name} in ${consumer}`);
        }
      }
    });
  }
}

for (const window of [[-1, -1, 3, 2], [1_999_999, -2_000_000, 2, 1]]) {
  test(`Tiled draws the .world of the endless chunks ${window} as their previews, side by side`, async () => {
    const land = await EndlessWindow.generate(42, window, '--preview');
    const { picture, complaints } = await rasterize(path.join(land.folder, 'endless.world'));
    assert.deepEqual(complaints, []);
    assertSamePicture(picture, land.picture(), 'endless.world');
  });
}
