// What differs between a browser and Node. These are a browser's ways, and `node/platform.js` puts in Node's.

import { badArgument, TilewrightError } from './error.js';

/** @import { Source } from './sources.js' */

/** Bundlers find the files of a package only by this very form. */
const OWN_FILES = {
  'engine.wasm': () => new URL('./engine.wasm', import.meta.url),
  'engine-rest.wasm': () => new URL('./engine-rest.wasm', import.meta.url),
  'words.txt': () => new URL('./words.txt', import.meta.url),
};

/** @typedef {keyof typeof OWN_FILES} OwnFile */

/** Nothing if there is no such file. @param {URL} url @param {AbortSignal} [signal] */
export async function download(url, signal) {
  const response = await fetch(url, { signal });
  // Servers for single-page apps answer every unknown path with their page.
  if (response.status === 404 || (response.ok && response.headers.get('Content-Type')?.startsWith('text/html'))) return undefined;
  if (!response.ok) throw new Error(`${url} gave the status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @typedef {object} Platform
 * @property {boolean} hasFilesAtHand Whether the whole engine is loaded at once.
 * @property {(name: OwnFile) => Promise<Uint8Array>} ownFile
 * @property {(folder: string | URL) => Source | URL} folder One that can be read at once, or else its URL.
 * @property {(folder: string | URL, files: Map<string, Uint8Array>, inputs: Set<string>) => Promise<void>} write
 */

/** @type {Platform} */
export const platform = {
  hasFilesAtHand: false,

  async ownFile(name) {
    const url = OWN_FILES[name]();
    const bytes = await download(url);
    if (!bytes) throw new Error(`${url} is not there`);
    return bytes;
  },

  folder(folder) {
    if (!URL.canParse(folder, globalThis.location?.href)) throw badArgument(`"${folder}" is not the URL of a folder`);
    return new URL(folder, globalThis.location?.href);
  },

  async write() {
    throw new TilewrightError({ code: 'unwritable-file', message: 'only Node can write to a folder', hint: 'take the bytes from `file(name)`' });
  },
};
