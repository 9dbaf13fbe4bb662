// Uses the playground as a person would.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, describe } from 'node:test';
import { closePage, launchBrowser, launchFirefox, openPage } from './browser.js';
import { tempFolder } from './folders.js';
import { markers, property } from './maps.js';
import { mustRun } from './process.js';
import { generateFolder, readBundle, startServer } from './tilewright.js';

const SCREENS = {
  Chromium: { launch: launchBrowser, options: { permissions: ['clipboard-read', 'clipboard-write'] } },
  Firefox: { launch: launchFirefox, options: {} },
  'a phone': { launch: launchBrowser, options: { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true } },
};
/** The browser logs every refused request, and tests ask for refusals and failures. */
const EXPECTED = /status of [45]\d\d|net::ERR_/;

/**
 * Keeps a browser and a site for the tests of a file or a suite. `open` gives a page on a config, or on any address. The
 * page closes with the test `t`, which fails if it has complained or asked anything of another host.
 */
export function usePlayground(screen = 'Chromium', startSite = startServer) {
  const { launch, options } = SCREENS[screen];
  let [browser, site] = [];
  before(async () => ([browser, site] = await Promise.all([launch(), startSite()])));
  after(() => Promise.all([browser?.close(), site?.stop()]));

  async function open(t, config) {
    const { page, complaints } = await openPage(browser, options);
    const { origin } = new URL(site.url);
    page.setDefaultTimeout(Number(process.env.TILEWRIGHT_PATIENCE_MS ?? 60_000));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) complaints.push(`an outside request: ${request.url()}`);
    });
    const folder = process.env.TILEWRIGHT_PLAYGROUND;
    if (folder && startSite === startServer) {
      await page.context().route(({ pathname }) => pathname === '/' || pathname.startsWith('/playground/'), (route) =>
        route.fulfill({ path: path.join(folder, new URL(route.request().url()).pathname.replace('/playground', '').replace(/\/$/, 'index.html')) }));
    }
    t.after(async () => {
      await closePage(page);
      assert.deepEqual(complaints.filter((text) => !EXPECTED.test(text)), []);
    });
    if (!process.env.TILEWRIGHT_SWEEP) await page.addInitScript(fixChance);
    await page.goto(`${origin}/${typeof config === 'string' ? config : hashOf(config)}`);
    await settled(page);
    return page;
  }

  /** Asks the service directly: the first map, or the JSON file named. */
  async function fetchJson(config, file) {
    const response = await fetch(`${site.url}/v1/maps${file ? `?file=${file}` : ''}`, { method: 'POST', body: JSON.stringify(config) });
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  }

  return { open, fetchJson, site: () => site };
}

/** Runs in the page, so that it rolls the same seeds and fleets each time. */
function fixChance() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer);
    bytes.forEach((_, at) => (bytes[at] = Math.random() * 256));
    return array;
  };
}

/** The same tests on each of `screens`. */
export function onScreens(screens, define) {
  for (const screen of screens) describe(`on ${screen}`, () => define(usePlayground(screen), screen));
}

export const ALL_SCREENS = Object.keys(SCREENS);

/** In the form that the first release wrote, which must go on working. */
const hashOf = ({ preset, seed, ...rest }) => `#${new URLSearchParams({ ...(preset && { preset }), seed, config: JSON.stringify(rest) })}`;

/** Waits until the last change has been answered and drawn. */
export const settled = (page) => page.waitForFunction(async () => {
  const isBusy = () => [...document.querySelectorAll('[aria-busy=true]')].some((part) => part.id === 'stage' || part.checkVisibility());
  for (let calmFrames = 0; calmFrames < 3; calmFrames = isBusy() ? 0 : calmFrames + 1) await new Promise(requestAnimationFrame);
  return true;
});

export const buttonOf = (owner, name) => owner.getByRole('button', { name, exact: true });

export async function press(page, name) {
  await buttonOf(page, name).click();
  await settled(page);
}

export const showTab = (page, name) => page.getByRole('tab', { name }).click();

export async function typeConfig(page, text) {
  await showTab(page, 'Config');
  await page.getByLabel('Config as JSON').fill(text);
  await settled(page);
}

export async function choose(page, label, option) {
  await page.getByLabel(label, { exact: true }).selectOption(option);
  await settled(page);
}

export const drawing = (page) => page.locator('#map').evaluate((canvas) => canvas.toDataURL());

/** The config as the page holds it, on screen or not. */
export const configOf = (page) => page.evaluate(() => history.state.work.config);

export const textOf = (page, selector) => page.locator(selector).innerText();

export async function onMap(page, name) {
  await page.waitForFunction((wanted) => document.querySelector('#map-choice').value === wanted, name);
  await settled(page);
}

/** Where a cell of `map` is on the page, while that is on show and fitted to the view. */
export async function pointOf(page, map, { x, y }) {
  const box = await page.locator('#map').boundingBox();
  const scale = parseInt(await page.locator('#zoom').textContent()) / 100;
  return [box.x + box.width / 2 + (x + 0.5 - map.width / 2) * map.tilewidth * scale, box.y + box.height / 2 + (y + 0.5 - map.height / 2) * map.tileheight * scale];
}

export const cellAt = (map, index) => ({ x: index % map.width, y: Math.floor(index / map.width) });

export async function clickCell(page, map, cell) {
  await page.mouse.click(...await pointOf(page, map, cell));
  await settled(page);
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

/** Clicks the door of a link on `from`, and checks that the cursor lands on its arrival. */
export async function followLink(page, maps, from, to) {
  const door = markers(maps.get(from), 'door').find((marker) => property(marker, 'map') === to);
  const arrival = markers(maps.get(to), 'arrival').find((marker) => property(marker, 'link') === property(door, 'link'));
  await choose(page, 'Map', from);
  await press(page, 'Fit');
  await clickCell(page, maps.get(from), cellAt(maps.get(from), door.cells[0]));
  await onMap(page, to);
  const { x, y } = cellAt(maps.get(to), arrival.cells[0]);
  assert.match(await textOf(page, '#cell-facts'), new RegExp(`^${x}, ${y} · `));
}

/** Asserts that the page's zip, and that of its curl call when run in `folder`, are the same bytes. */
export async function assertCurlMatchesDownload(page, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download zip')]);
  await showTab(page, 'Config');
  await press(page, 'Copy curl');
  await page.getByText('Copied.').waitFor();
  await mustRun('sh', ['-c', await page.evaluate(() => navigator.clipboard.readText())], { cwd: folder });
  assert.ok(fs.readFileSync(await download.path()).equals(fs.readFileSync(path.join(folder, download.suggestedFilename()))));
  await press(page, 'Close');
}

/** Asserts that the command makes of the page's config, when that lies in `folder`, the files that the page gives. */
export async function assertCommandMatchesDownload(page, folder = tempFolder()) {
  const file = path.join(folder, 'from-the-page.json');
  fs.writeFileSync(file, JSON.stringify(await configOf(page)));
  const [own, commands] = await Promise.all([downloadFolder(page), generateFolder(file)]);
  assertSameFiles(own, commands);
  return readBundle(own);
}

/** The zip that a button gives, unpacked by Python: the folder. */
export async function downloadFolder(page, name = 'Download zip') {
  // Playwright cannot take Firefox's downloads, so the file is read where the page hands it over.
  const handed = page.evaluate(() => new Promise((resolve) => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      URL.createObjectURL = createObjectURL;
      Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result.split(',')[1]) }).readAsDataURL(blob);
      return 'about:blank';
    };
    HTMLAnchorElement.prototype.click = () => {};
  }));
  await settled(page);
  await buttonOf(page, name).click();
  const [zip, folder] = [path.join(tempFolder(), 'download.zip'), tempFolder()];
  fs.writeFileSync(zip, await handed, 'base64');
  await mustRun('python3', ['-m', 'zipfile', '--extract', zip, folder]);
  return folder;
}

export const downloadBundle = async (page) => readBundle(await downloadFolder(page));

/** The files at the top of a folder, by name, but for hidden ones. */
export const filesIn = (folder) => Object.fromEntries(fs.readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isFile() && !entry.name.startsWith('.')).map(({ name }) => [name, fs.readFileSync(path.join(folder, name))]));

export function assertSameFiles(folder, other, what = '') {
  const [own, others] = [filesIn(folder), filesIn(other)];
  assert.deepEqual(Object.keys({ ...own, ...others }).filter((name) => !others[name] || !own[name]?.equals(others[name])), [], what);
}

/** Drops files that are given by their contents, and waits for what the page says or asks. */
export async function dropContents(page, contents) {
  const files = Object.entries(contents).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  await afterIntake(page, () => page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of encoded) dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files));
}

/** A real drop of files or folders on disk, which only Chromium can be made to do. */
export async function dropPaths(page, ...files) {
  const session = await page.context().newCDPSession(page);
  await afterIntake(page, async () => {
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
    }
  });
}

export const chooseFolder = (page, folder) => afterIntake(page, () => page.locator('#pick-folder').setInputFiles(folder));

async function afterIntake(page, give) {
  await page.evaluate(() => document.querySelector('#notice [aria-label=Dismiss]')?.click());
  await give();
  await page.locator('#notice:not([hidden]), dialog').first().waitFor();
  await settled(page);
}

/** Asserts that all of an element is on the screen, with nothing over its middle. */
export async function assertInSight(locator) {
  assert.ok(await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }), `${locator} is in sight`);
}

/** All that can be read off the screen: the address, the title, the text and the fields. */
export const onScreen = (page) => page.evaluate(() => [
  location.href,
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll('input, textarea')].filter((field) => field.checkVisibility()).map((field) => field.value),
].join('\n'));
