// The playground as static files: the npm package's dist/, with a worker in place of the service.

import assert from 'node:assert/strict';
import path from 'node:path';
import { describe, test } from 'node:test';
import { ROOT } from './support/index.js';
import { serveFolder } from './support/package.js';
import {
  assertCommandMatchesDownload, choose, configOf, dropContents, filesIn, onMap, press, settled, textOf, typeConfig, usePlayground,
} from './support/playground.js';
import { finishedMap } from './support/samples.js';

/** Under a folder, as most hosts would have it. */
const FOLDER = 'dist/';

for (const screen of ['Chromium', 'Firefox']) {
  describe(`on ${screen}`, () => {
    const { open, site } = usePlayground(screen, () => serveFolder(path.join(ROOT, 'npm')));

    test("it opens on the village, and makes the command's files in a worker", async (t) => {
      const page = await open(t, FOLDER);
      assert.equal((await configOf(page)).preset, 'village');
      assert.ok(!site().asked.some((file) => file.endsWith('words.txt')));
      await assertCommandMatchesDownload(page);

      await typeConfig(page, '{"preset": "maze", "dungeon": {"floors": "many"}}');
      assert.match(await textOf(page, '#problem'), /dungeon\.floors/);
      await choose(page, 'Preset', 'endless');
      await onMap(page, 'The endless world');
      await choose(page, 'Preset', 'word-board');
      await press(page, 'Pass');
      assert.match(await textOf(page, '.moves'), /passed/);
    });

    test("it learns from the user's map, and sends nothing anywhere", async (t) => {
      const [page, { folder }] = await Promise.all([open(t, `${FOLDER}#preset=maze`), finishedMap()]);
      const sent = [];
      page.context().on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
      await dropContents(page, filesIn(folder));
      await page.locator('#learned .cards button:has(canvas)').first().click();
      await settled(page);
      assert.match(await textOf(page, '#timing'), /^Ready/);
      assert.deepEqual(sent, []);
    });
  });
}
