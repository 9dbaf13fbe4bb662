// Starts the game in examples/phaser as its README says, and opens it as a player would.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before } from 'node:test';
import { closePage, launchBrowser, openPage } from './browser.js';
import { installed, ROOT } from './folders.js';
import { markers, property } from './maps.js';
import { startProgram } from './process.js';
import { startServer } from './tilewright.js';
import { Walker } from './walker.js';

export const SERVE = path.join(ROOT, 'examples/phaser/serve.js');
export const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };

/** @param {string[]} flags */
export const startGame = (...flags) =>
  startProgram(process.execPath, [SERVE, '--port', '0', ...flags], /Play at (\S+)\s/);

/**
 * Keeps the game and a browser for the tests of a file. `open` gives a page, and `play` waits for the hero too. The page
 * closes with the test `t`, which fails if the page has made any complaint but the `expected`.
 * @param {{ backForwardCache?: boolean, fromService?: boolean }} [options] Without a service, the page makes its maps.
 */
export function useGame({ fromService, ...browserOptions } = {}) {
  let [browser, site, service] = [];
  before(async () => {
    service = fromService ? await startServer() : undefined;
    const flags = service ? ['--service', service.url] : [];
    [browser, site] = await Promise.all([launchBrowser({ webgl: true, ...browserOptions }), startGame(...flags)]);
  });
  after(() => Promise.all([browser?.close(), site?.stop(), service?.stop()]));

  /** @param {{ url?: string, device?: object, expected?: RegExp, prepare?: (page: object) => unknown }} [options] */
  async function open(t, query, { url = site.url, device, expected, prepare } = {}) {
    const { page, complaints } = await openPage(browser, { viewport: { width: 960, height: 588 }, ...device });
    page.setDefaultTimeout(90_000);
    t.after(() => closePage(page).then(() => assert.deepEqual(complaints.filter((text) => !expected?.test(text)), [])));
    await prepare?.(page);
    await page.goto(`${url}?${query}`, { waitUntil: 'commit' });
    return page;
  }

  async function play(t, query, options) {
    const page = await open(t, query, options);
    const walker = new Walker(page);
    await walker.arrive();
    return { page, walker };
  }

  return { open, play };
}

/** A `prepare` that gives the page Phaser 3 or 4. @param {number} major */
export const withPhaser = (major) => (page) =>
  page.route('**/phaser.esm.min.js', (route) => route.fulfill({ path: installed(`phaser${major}/dist/phaser.esm.min.js`) }));

/** @param {object} map @param {string} name */
export const doorTo = (map, name) => markers(map, 'door').find((door) => property(door, 'map') === name);

/** @param {object} map @param {string} name */
export const arrivalFrom = (map, name) => markers(map, 'arrival').find((arrival) => property(arrival, 'from') === name);

/** Waits for the question with this title: `{ text, answers }`. @param {object} page @param {string} title */
export async function question(page, title) {
  const dialog = page.getByRole('dialog', { name: title, exact: true });
  return dialog.evaluate((element) => ({
    text: element.querySelector('p').textContent,
    answers: [...element.querySelectorAll('button')].map((button) => button.textContent),
  }));
}

/** @param {object} page @param {string} name */
export const answer = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The last remark, brought back if it has faded by now. @param {object} page */
export const remark = (page) => page.getByRole('status').evaluate((line) => {
  for (const animation of line.getAnimations()) animation.currentTime = 0;
  return line.checkVisibility({ opacityProperty: true }) ? line.textContent : '';
});
