import fs from 'node:fs';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** Headless Chromium that fetches nothing in the background. WebGL is drawn in software, which slows every page. */
export function launchBrowser({ webgl = false, backForwardCache = false } = {}) {
  const graphics = webgl ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'] : ['--disable-gpu'];
  return chromium.launch({
    executablePath: findOnPath(process.env.CHROMIUM ?? 'chromium'),
    args: ['--disable-quic', '--disable-background-networking', ...graphics],
    ignoreDefaultArgs: backForwardCache ? ['--disable-back-forward-cache'] : [],
  });
}

/** The system's own Firefox, which Playwright drives by WebDriver BiDi. */
export const launchFirefox = () => firefox.launch({ channel: 'moz-firefox', executablePath: findOnPath(process.env.FIREFOX ?? 'firefox-esr') });

/** A page in a context of its own: `{ page, complaints }`, the latter a growing list of its warnings and errors. */
export async function openPage(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 850 }, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The software driver remarks on its own speed whenever pixels are read back.
    const fromDriver = message.text().includes('GL Driver Message (OpenGL, Performance');
    if (['warning', 'error'].includes(message.type()) && !fromDriver) complaints.push(message.text());
  });
  return { page, complaints };
}

/** Closing a page in the midst of a navigation may never end, but closing its context does. */
export const closePage = (page) => page.context().close();

/** Saves `NAME.png` in the folder that TILEWRIGHT_SCREENSHOTS names, if it is set. */
export async function keepScreenshot(page, name) {
  const folder = process.env.TILEWRIGHT_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

function findOnPath(program) {
  const found = process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, program)).find(fs.existsSync);
  if (!found) throw new Error(`${program} is not on PATH: install it, or name a browser in CHROMIUM or FIREFOX`);
  return found;
}
