// Uses the playground as a person would.

import assert from 'node:assert/strict';
import path from 'node:path';
import { closePage, openPage } from './browser.js';

/** Opens the page on a config. The page closes with the test `t`, which fails if the page has complained. */
export async function openPlayground(t, browser, serviceUrl, { preset, seed, ...rest }, options) {
  const { page, complaints } = await openPage(browser, { permissions: ['clipboard-read', 'clipboard-write'], ...options });
  page.setDefaultTimeout(20_000);
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== serviceUrl) complaints.push(`an outside request: ${request.url()}`);
  });
  const folder = process.env.TILEWRIGHT_PLAYGROUND;
  if (folder) {
    await page.route(({ pathname }) => pathname === '/' || pathname.startsWith('/playground/'), (route) =>
      route.fulfill({ path: path.join(folder, path.basename(new URL(route.request().url()).pathname) || 'index.html') }));
  }
  t.after(async () => {
    await closePage(page);
    // The browser logs every refused request, and some tests ask for a refusal.
    assert.deepEqual(complaints.filter((text) => !/status of 4(04|22)/.test(text)), []);
  });
  await page.goto(`${serviceUrl}/#${new URLSearchParams({ preset, seed, config: JSON.stringify(rest) })}`);
  await settled(page);
  return page;
}

/** Waits until the last change has been answered and drawn. */
export async function settled(page) {
  await page.locator('#stage[aria-busy=false]').waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

export const drawing = (page) => page.locator('#map').evaluate((canvas) => canvas.toDataURL());

/** The config as the page holds it, on screen or not. */
export const configOf = async (page) => JSON.parse(await page.locator('#config-text').inputValue());

/** Clicks a cell of `map`, which is on show and fitted to the view. */
export async function clickCell(page, map, { x, y }) {
  const box = await page.locator('#map').boundingBox();
  const scale = parseInt(await page.locator('#zoom').textContent()) / 100;
  await page.locator('#map').click({
    position: {
      x: box.width / 2 + (x + 0.5 - map.width / 2) * map.tilewidth * scale,
      y: box.height / 2 + (y + 0.5 - map.height / 2) * map.tileheight * scale,
    },
  });
  await settled(page);
}

/** Asks the service directly: the first map, or the JSON file named. */
export async function fetchJson(serviceUrl, config, file) {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(config) };
  const response = await fetch(`${serviceUrl}/v1/maps${file ? `?file=${file}` : ''}`, request);
  assert.equal(response.status, 200, await response.clone().text());
  return response.json();
}

/** All that can be read off the screen: the address, the title, the text and the fields. */
export const onScreen = (page) => page.evaluate(() => [
  location.href,
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll('input, textarea')].filter((field) => field.checkVisibility()).map((field) => field.value),
].join('\n'));
