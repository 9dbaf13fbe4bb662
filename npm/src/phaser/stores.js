// Where the files of a world come from.

import { configBytes } from '../arguments.js';
import { reasonOf, TilewrightError } from '../error.js';
import { download } from '../platform.js';
import { decode } from '../text.js';
import { generateInBackground } from './background.js';

/** @import { Config, Files, Widened } from '../types.js' */
/** @typedef {{ file(name: string, signal?: AbortSignal): Uint8Array | Promise<Uint8Array> }} Store A bundle is one. */

/** A folder that the command wrote, or one of the service. @param {string | URL} url @returns {Store} */
export function storeAt(url) {
  const folder = new URL(url, location.href);
  folder.pathname = folder.pathname.replace(/\/?$/, '/');
  return {
    async file(name, signal) {
      const address = new URL(encodeURIComponent(name), folder);
      const bytes = await download(address, signal).catch((cause) => {
        signal?.throwIfAborted();
        throw new TilewrightError({ code: 'unreadable-file', message: reasonOf(cause), file: address.href }, { cause });
      });
      if (bytes) return bytes;
      const hint = "a text stands for the URL of a folder of maps; to generate, give a config such as { preset: 'village' }";
      throw new TilewrightError({ code: 'missing-file', message: 'there is no such file', file: address.href, hint });
    },
  };
}

/** Of an endless world, it makes each further chunk or interior when that is asked for. @param {Widened<Config>} config @param {Files} [files] @returns {Promise<Store>} */
export async function storeOf(config, files) {
  const own = JSON.parse(decode(configBytes(config)));
  const first = await generateInBackground(own, files, {});
  return {
    async file(name) {
      if (!first.manifest.endless || first.fileNames.includes(name)) return first.file(name);
      return (await generateInBackground({ ...own, seed: first.seed }, files, { onlyMap: name.replace(/\.json$/, '') })).file(name);
    },
  };
}
