// Back and Forward in the game in examples/phaser. A browser either kept the page alive, or loads it anew.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { useGame } from './support/game.js';

for (const backForwardCache of [false, true]) {
  describe(backForwardCache ? 'a page that was kept' : 'a page that is loaded anew', () => {
    const { play } = useGame({ backForwardCache });

    test('shows the choice that is being played, and gives the game the keyboard', { timeout: 240_000 }, async (t) => {
      const { page } = await play(t, 'preset=town&seed=42');
      // Playwright loses sight of a page that comes back from the cache.
      const session = await page.context().newCDPSession(page);
      const run = async (expression) => (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
      const formAt = async (place) => {
        const isThere = `document.querySelector('#place')?.textContent === '${place}' && window.isShown`;
        while (!await run(isThere).catch(() => false)) await delay(20, undefined, { signal: t.signal });
        return run('[document.forms[0].preset.value, document.forms[0].seed.value, document.activeElement.tagName]');
      };
      // The page may be gone before it has answered.
      const travel = (way) => run(`history.${way}()`).catch((error) => assert.match(error.message, /navigated/));
      const watch = () => {
        window.isShown = document.readyState === 'complete';
        addEventListener('pageshow', () => setTimeout(() => (window.isShown = true)));
        addEventListener('pagehide', () => (window.isShown = false));
      };
      await page.addInitScript(watch);
      await page.evaluate(watch);

      await page.getByLabel('World').selectOption('maze');
      await page.getByLabel('Seed').fill('7');
      await page.keyboard.press('Enter');
      assert.deepEqual(await formAt('Maze'), ['maze', '7', 'BODY']);
      await travel('back');
      assert.deepEqual(await formAt('Town'), ['town', '42', 'BODY']);
      assert.equal(await run("'scene' in window.game"), backForwardCache, 'the page came back in the way that is under test');
      await travel('forward');
      assert.deepEqual(await formAt('Maze'), ['maze', '7', 'BODY']);
    });
  });
}
